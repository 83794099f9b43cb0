import { Aws, Stack } from "aws-cdk-lib";
import { expect, test } from "vitest";
import { Refusal } from "../../functions/engine/refusal.ts";
import { optionsFrom } from "../../infra/cdk/context.ts";
import { WorderlyPlace } from "../../infra/cdk/index.ts";
import { CERTIFICATE, EVERY_EXTRA, propertiesOf, stackFor, templateFor, templateOf, WEB_ACL } from "./synthesize.ts";

test("every extra reaches the template", () => {
  const template = templateFor(EVERY_EXTRA);
  template.hasResourceProperties("AWS::CloudFront::Distribution", {
    DistributionConfig: { Aliases: ["play.example.org"], ViewerCertificate: { AcmCertificateArn: CERTIFICATE } },
  });
  template.hasOutput("GraphqlUrl", { Value: "https://play.example.org/graphql" });
  template.hasOutput("DnsTarget", {});
  template.hasResourceProperties("AWS::SNS::Subscription", { Protocol: "email", Endpoint: "host@example.org" });
  for (const alarm of propertiesOf(template, "AWS::CloudWatch::Alarm")) expect(alarm.AlarmActions).toHaveLength(1);
  expect(propertiesOf(template, "AWS::SNS::TopicPolicy")[0].PolicyDocument.Statement).toContainEqual(
    expect.objectContaining({ Effect: "Allow", Principal: { Service: "cloudwatch.amazonaws.com" } }),
  );
  template.hasResourceProperties("AWS::Budgets::Budget", { Budget: { BudgetLimit: { Amount: 5, Unit: "USD" } } });
  template.hasResourceProperties("AWS::ApiGatewayV2::Stage", { DefaultRouteSettings: { ThrottlingRateLimit: 7 } });
  template.hasResourceProperties("AWS::Lambda::Function", { Environment: { Variables: { UPLOADS: "off" } } });
  template.hasResourceProperties("AWS::CloudFront::Distribution", { DistributionConfig: { WebACLId: WEB_ACL } });
  for (const { MemorySize } of propertiesOf(template, "AWS::Lambda::Function")) expect(MemorySize).toBeLessThan(513);
});

test("a throwaway stack has a name of its own, and leaves nothing behind", () => {
  const stack = stackFor({ throwaway: "true" });
  const template = templateOf(stack);
  expect(stack.stackName).toBe("WorderlyThrowaway");
  for (const { DeletionPolicy = "Delete" } of Object.values(template.toJSON().Resources)) {
    expect(DeletionPolicy).toBe("Delete");
  }
  template.hasResourceProperties("AWS::DynamoDB::Table", {
    DeletionProtectionEnabled: false,
    PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: false },
  });
  template.resourceCountIs("Custom::S3AutoDeleteObjects", 1);
});

test("an existing table takes the place of the stack's own", () => {
  const template = templateFor({ existingTable: "restored" });
  template.resourceCountIs("AWS::DynamoDB::Table", 0);
  template.hasResourceProperties("AWS::Lambda::Function", { Environment: { Variables: { TABLE_NAME: "restored" } } });
  expect(JSON.stringify(template.findResources("AWS::IAM::Policy"))).toContain(":table/restored/index/lists");
});

test("values may be typed, as in a JSON file, beside other tools' keys", () => {
  const others = { "acknowledged-issue-numbers": [1], "cli-telemetry": false, env: "dev", stage: "a", region: "b" };
  expect(optionsFrom({ throttle: 9, uploads: false, stackName: "Class7", ...others })).toMatchObject({
    throttle: 9,
    uploads: false,
    stackName: "Class7",
  });
});

test.each([
  [{ domain: "https://play.example.org", certificateArn: CERTIFICATE }, "domain must be a host name"],
  [{ domain: "play.example.org" }, "domain needs certificateArn"],
  [{ certificateArn: CERTIFICATE }, "certificateArn needs domain"],
  [{ ...EVERY_EXTRA, certificateArn: CERTIFICATE.replace("us-east-1", "eu-west-1") }, "certificate in us-east-1"],
  [{ alarmEmail: "a@example.org,b@example.org" }, "alarmEmail must be one email address"],
  [{ monthlyBudget: "5" }, "monthlyBudget needs alarmEmail"],
  [{ ...EVERY_EXTRA, monthlyBudget: "$5" }, "monthlyBudget must be a whole number"],
  [{ throttle: "0" }, "throttle must be a whole number"],
  [{ throttle: 2.5 }, "throttle must be a whole number"],
  [{ throttle: "2501" }, "throttle must be a whole number"],
  [{ uploads: "maybe" }, 'uploads must be true or false, not "maybe".'],
  [{ throwaway: "" }, "throwaway must be true or false"],
  [{ throwaway: "true", existingTable: "restored" }, "throwaway cannot go with existingTable"],
  [{ existingTable: "arn:aws:dynamodb" }, "existingTable must be the name"],
  [{ stackName: "my stack" }, "stackName must be"],
  [{ lexicon: "" }, "lexicon must be the path of a file"],
  [{ lexicon: "missing.txt" }, "Cannot use missing.txt. It does not exist."],
  [{ songs: "missing" }, "Cannot use missing. It does not exist."],
  [{ memory: "128" }, "memory must be a whole number of MB from 512"],
  [{ webAclArn: WEB_ACL.replace("global", "regional") }, "webAclArn must be the ARN of a WAF web ACL for CloudFront"],
  [{ siteName: " " }, "siteName must be one line"],
  [{ addLists: ["words.txt", 7] }, "addLists must be the path of a file or folder, or several"],
  [{ "site-name": "Club" }, "Did you mean siteName?"],
  [{ addSong: "songs" }, "Did you mean addSongs?"],
  [{ blockedWords: "rude.txt" }, "Did you mean blockWords?"],
  [{ memorySize: "512" }, "Did you mean memory?"],
  [{ lexcon: "words.txt" }, "Did you mean lexicon?"],
  [{ "alarm-email": "a@example.org" }, "Did you mean alarmEmail?"],
  [{ budget: "5" }, "Did you mean monthlyBudget?"],
  [{ domainName: "play.example.org" }, "Did you mean domain?"],
])("%j is refused", (context, message) => {
  expect(() => stackFor(context)).toThrow(expect.any(Refusal));
  expect(() => stackFor(context)).toThrow(message);
});

test("a construct's misspelt prop is named, and a name that is known only later is refused", () => {
  const place = (props) => () => new WorderlyPlace(new Stack(), "Games", props);
  expect(place({ sitename: "Club" })).toThrow("Did you mean siteName?");
  expect(place({ siteName: Aws.STACK_NAME })).toThrow("cannot be a token");
});

test("a budget is refused in a region from which CloudFormation cannot make one", () => {
  expect(() => stackFor(EVERY_EXTRA, "eu-north-1")).toThrow("CloudFormation has no budgets in eu-north-1.");
});
