import { Stack } from "aws-cdk-lib";
import { AccessLogFormat } from "aws-cdk-lib/aws-apigateway";
import { type CfnStage, HttpApi, HttpMethod, LogGroupLogDestination } from "aws-cdk-lib/aws-apigatewayv2";
import { HttpLambdaIntegration } from "aws-cdk-lib/aws-apigatewayv2-integrations";
import type { IFunction } from "aws-cdk-lib/aws-lambda";
import type { LogGroup } from "aws-cdk-lib/aws-logs";
import { Construct } from "constructs";
import { exempt } from "./exempt.ts";
import { createLogGroup } from "./logging.ts";
import type { WorderlyPlaceProps } from "./props.ts";

/** Enough for three classes of 30 to play, and again for them to watch if CloudFront cached nothing. */
const DEFAULT_THROTTLE = 100;

/** A room's public snapshot, which everyone in the room polls. */
export const LIVE_PATH = "/api/rooms/{code}/live";

/** The burst quota of the regions that have the smallest. */
const MAX_BURST = 1250;

/** No address, header or path: a path can hold the id of a private list. */
const ACCESS_LOG = {
  requestId: "$context.requestId",
  method: "$context.httpMethod",
  status: "$context.status",
  ms: "$context.responseLatency",
  error: "$context.integrationErrorMessage",
};

/** The HTTP API. It hands every request to the Lambda, preflights too, so the replies are those of `npm start`. */
export class Gateway extends Construct {
  readonly httpApi: HttpApi;
  readonly accessLogs: LogGroup;
  readonly hostName: string;

  constructor(scope: Construct, id: string, api: IFunction, { throttle = DEFAULT_THROTTLE }: WorderlyPlaceProps) {
    super(scope, id);
    const { stackName, region, urlSuffix } = Stack.of(this);
    this.accessLogs = createLogGroup(this, "AccessLogs");
    const integration = new HttpLambdaIntegration("Api", api);
    this.httpApi = new HttpApi(this, "HttpApi", {
      apiName: stackName,
      defaultIntegration: integration,
      createDefaultStage: false,
    });
    const burstLimit = Math.min(2 * throttle, MAX_BURST);
    const stage = this.httpApi.addStage("Stage", {
      stageName: "$default",
      autoDeploy: true,
      throttle: { rateLimit: throttle, burstLimit },
      accessLogSettings: {
        destination: new LogGroupLogDestination(this.accessLogs),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    // A route with a throttle of its own, so that watching cannot starve moves. A stage can only name one that exists.
    stage.node.addDependency(...this.httpApi.addRoutes({ path: LIVE_PATH, methods: [HttpMethod.GET], integration }));
    (stage.node.defaultChild as CfnStage).routeSettings = {
      [`GET ${LIVE_PATH}`]: { ThrottlingRateLimit: throttle, ThrottlingBurstLimit: burstLimit },
    };
    this.hostName = `${this.httpApi.apiId}.execute-api.${region}.${urlSuffix}`;
    exempt(this.httpApi, { APIG4: "Play is anonymous. The Lambda itself checks a session's bearer token." });
  }
}
