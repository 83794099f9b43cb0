import { type App, CfnOutput, CfnResource, Stack } from "aws-cdk-lib";
import type { StackOptions } from "./context.ts";
import { createLogGroup } from "./logging.ts";
import { WorderlyPlace } from "./worderly-place.ts";

/** The stack of `cdk deploy`. It names no account, and so can make no look-up. */
export class WorderlyStack extends Stack {
  constructor(app: App, { stackName, ...props }: StackOptions, region?: string) {
    super(app, stackName, { description: "Worderly Place: word games", env: { region } });
    const place = new WorderlyPlace(this, "Place", props);
    this.adoptBucketCleanerLogs();

    new CfnOutput(this, "SiteUrl", { value: place.siteUrl });
    new CfnOutput(this, "GraphqlUrl", { value: place.graphqlUrl });
    new CfnOutput(this, "RestUrl", { value: place.restUrl });
    new CfnOutput(this, "TableName", { value: place.tableName });
    if (props.domain) new CfnOutput(this, "DnsTarget", { value: place.dnsTarget });
  }

  /**
   * CDK's function that empties the bucket would make a log group that never expires and outlives the stack.
   * All of a stack's buckets share that function, so the construct leaves it alone in a host's own.
   */
  private adoptBucketCleanerLogs(): void {
    const cleaner = this.node.findChild("Custom::S3AutoDeleteObjectsCustomResourceProvider").node.findChild("Handler");
    if (!CfnResource.isCfnResource(cleaner)) throw new Error("CDK's bucket cleaner is no longer a resource.");
    cleaner.addPropertyOverride("LoggingConfig.LogGroup", createLogGroup(this, "BucketCleanerLogs").logGroupName);
  }
}
