import { Duration } from "aws-cdk-lib";
import {
  type Alarm,
  AlarmStatusWidget,
  Dashboard,
  GraphWidget,
  type Metric,
  TreatMissingData,
} from "aws-cdk-lib/aws-cloudwatch";
import type { ITable } from "aws-cdk-lib/aws-dynamodb";
import { FilterPattern, type IFilterPattern, type ILogGroup, MetricFilter } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { TABLE } from "../../functions/storage/table.ts";
import type { Backend } from "./backend.ts";
import type { Gateway } from "./gateway.ts";

interface Watched {
  readonly table: ITable;
  readonly backend: Backend;
  readonly gateway: Gateway;
}

/** A count that should stay at zero, and what it means if it does not. */
type Symptoms = Readonly<Record<string, readonly [Metric, string]>>;

const SUM = { statistic: "Sum", period: Duration.minutes(5) };

/** GraphQL answers an outage with HTTP 200, so only the log shows it. */
const FAILED_REQUEST = FilterPattern.stringValue("$.level", "=", "ERROR");

function graph(title: string, left: Metric[]): GraphWidget {
  return new GraphWidget({ title, left, width: 12 });
}

function labelled(symptoms: Symptoms): Metric[] {
  return Object.entries(symptoms).map(([label, [metric]]) => metric.with({ label }));
}

/** Ten alarms of one metric each, and one dashboard: all within CloudWatch's free tier. */
export class Monitoring extends Construct {
  readonly alarms: readonly Alarm[];

  constructor(scope: Construct, id: string, { table, backend: { api, grid }, gateway }: Watched) {
    super(scope, id);
    const { httpApi, accessLogs } = gateway;
    const countLines = (metricName: string, logGroup: ILogGroup, filterPattern: IFilterPattern): Metric => {
      const metricNamespace = `Worderly/${httpApi.apiId}`;
      return new MetricFilter(this, `${metricName}Filter`, {
        logGroup,
        filterPattern,
        metricNamespace,
        metricName,
      }).metric(SUM);
    };
    // GraphQL answers a failure with HTTP 200, and an HTTP API has no metric for its 429s: only the logs show them.
    const faults = countLines("Faults", api.logGroup, FAILED_REQUEST);
    const refused = countLines("Throttled", accessLogs, FilterPattern.stringValue("$.status", "=", "429"));
    const inIndex = { TableName: table.tableName, GlobalSecondaryIndexName: TABLE.index.name };

    const errors: Symptoms = {
      RequestFaults: [faults, "A request met a bug, or a database or grid function that did not answer."],
      GatewayErrors: [httpApi.metricServerError(SUM), "The HTTP API answered with a 5xx status."],
      ApiErrors: [api.metricErrors(SUM), "The API function crashed or timed out."],
      GridErrors: [grid.metricErrors(SUM), "The grid function crashed or timed out."],
    };
    const throttles: Symptoms = {
      GatewayThrottles: [
        refused,
        "Requests were answered with 429. Unless one address met its limit, raise `throttle`.",
      ],
      ApiThrottles: [api.metricThrottles(SUM), "The API function met the account's concurrency quota."],
      GridThrottles: [grid.metricThrottles(SUM), "The grid function met the account's concurrency quota."],
      ReadThrottles: [table.metric("ReadThrottleEvents", SUM), "DynamoDB refused reads."],
      WriteThrottles: [table.metric("WriteThrottleEvents", SUM), "DynamoDB refused writes."],
      IndexThrottles: [
        table.metric("WriteThrottleEvents", SUM).with({ dimensionsMap: inIndex }),
        "DynamoDB refused writes to the leaderboard's index.",
      ],
    };
    this.alarms = Object.entries({ ...errors, ...throttles }).map(([name, [metric, alarmDescription]]) =>
      metric.createAlarm(this, name, {
        alarmDescription,
        threshold: 1,
        evaluationPeriods: 1,
        treatMissingData: TreatMissingData.NOT_BREACHING,
      }),
    );

    const latency = ["p50", "p99"].map((statistic) => httpApi.metricLatency({ statistic, label: statistic }));
    const capacity = [table.metricConsumedReadCapacityUnits(SUM), table.metricConsumedWriteCapacityUnits(SUM)];
    const durations = Object.entries({ api, grid }).map(([label, fn]) =>
      fn.metricDuration({ statistic: "p99", label }),
    );
    new Dashboard(this, "Dashboard", {
      widgets: [
        [new AlarmStatusWidget({ title: "Alarms", alarms: [...this.alarms], width: 24 })],
        [graph("Requests", [httpApi.metricCount(SUM)]), graph("Latency", latency)],
        [graph("Errors", labelled(errors)), graph("Throttles", labelled(throttles))],
        [graph("Function time, p99", durations), graph("Table units", capacity)],
      ],
    });
  }
}
