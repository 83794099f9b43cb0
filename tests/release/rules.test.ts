import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CfnResource, Stack, Validations } from "aws-cdk-lib";
import { Bucket } from "aws-cdk-lib/aws-s3";
import recommendedFlags from "aws-cdk-lib/recommended-feature-flags.json" with { type: "json" };
import { RegionInfo } from "aws-cdk-lib/region-info";
import { AwsSolutionsChecks } from "cdk-nag";
import { expect, test } from "vitest";
import { BUDGET_REGIONS } from "../../infra/cdk/budget.ts";
import { WorderlyPlace } from "../../infra/cdk/index.ts";
import { WorderlyStack } from "../../infra/cdk/stack.ts";
import { EVERY_EXTRA, newApp, stackFor } from "../infra/synthesize.ts";

/** The rules of cdk-nag and of CDK's template validator that the app breaks. Warnings count too. */
function brokenRules(app) {
  const report = join(app.outdir, "validation-report.json");
  rmSync(report, { force: true });
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app));
  try {
    app.synth();
  } catch (error) {
    if (error.name !== "ValidationFailed") throw error;
  }
  const { pluginReports = [] } = existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : {};
  return pluginReports.flatMap(({ violations }) => violations.map(({ ruleName }) => ruleName));
}

test.each([
  ["no options", {}],
  ["every extra", EVERY_EXTRA],
  ["throwaway", { throwaway: "true" }],
  ["an existing table", { existingTable: "restored" }],
])("the stack with %s breaks no rule", (_, context) => {
  expect(brokenRules(stackFor(context).node.root)).toEqual([]);
});

test("the stack is valid in every commercial region, with a budget wherever one is accepted", {
  timeout: 180_000,
}, () => {
  const app = newApp();
  for (const { name } of RegionInfo.regions.filter(({ partition }) => partition === "aws")) {
    const monthlyBudget = BUDGET_REGIONS.includes(name) ? 5 : undefined;
    new WorderlyStack(app, { stackName: name, alarmEmail: "host@example.org", monthlyBudget }, name);
  }
  expect(brokenRules(app)).toEqual([]);
});

test("two of the construct fit in one stack of an app with CDK's recommended flags", () => {
  const app = newApp(recommendedFlags);
  const stack = new Stack(app, "School");
  for (const id of ["Juniors", "Seniors"]) new WorderlyPlace(stack, id);
  expect(brokenRules(app)).toEqual([]);
});

test("both checkers are really running", () => {
  const stack = stackFor();
  new Bucket(stack, "Careless");
  new CfnResource(stack, "Misspelt", { type: "AWS::SQS::Queue", properties: { DelaySecond: 1 } });
  expect(brokenRules(stack.node.root)).toEqual(expect.arrayContaining(["AwsSolutions-S10", "F3002"]));
});
