import { Construct } from "constructs";
import { mailAlarms } from "./alarm-mail.ts";
import { Backend } from "./backend.ts";
import { createBudget } from "./budget.ts";
import { checkProps } from "./check-props.ts";
import { stageCode } from "./code.ts";
import { Gateway } from "./gateway.ts";
import { Monitoring } from "./monitoring.ts";
import type { WorderlyPlaceProps } from "./props.ts";
import { Site } from "./site.ts";
import { createTable } from "./table.ts";

/** The games with their site, API, table and alarms. Its id is part of the table's: keep it once deployed. */
export class WorderlyPlace extends Construct {
  readonly siteUrl: string;
  readonly graphqlUrl: string;
  readonly restUrl: string;
  /** What `worderly admin --table` takes. */
  readonly tableName: string;
  /** CloudFront's own name for the site, for the DNS record of `domain` to point to. */
  readonly dnsTarget: string;

  constructor(scope: Construct, id: string, props: WorderlyPlaceProps = {}) {
    checkProps(props);
    super(scope, id);
    const table = createTable(this, props);
    const staged = stageCode(this, props);
    const backend = new Backend(this, "Backend", table, staged, props);
    const gateway = new Gateway(this, "Gateway", backend.api, props);
    const site = new Site(this, "Site", { siteDir: staged.site, backend, gateway }, props);
    // A new account may be refused either of these, and the rollback would leave a protected table behind.
    table.node.addDependency(backend.grid, site.distribution);
    const monitoring = new Monitoring(this, "Monitoring", { table, backend, gateway });
    if (props.alarmEmail) mailAlarms(this, monitoring.alarms, props.alarmEmail);
    if (props.alarmEmail && props.monthlyBudget) createBudget(this, props.monthlyBudget, props.alarmEmail);

    this.dnsTarget = site.distribution.distributionDomainName;
    this.siteUrl = `https://${props.domain ?? this.dnsTarget}`;
    this.graphqlUrl = `${this.siteUrl}/graphql`;
    this.restUrl = `${this.siteUrl}/api`;
    this.tableName = table.tableName;
  }
}
