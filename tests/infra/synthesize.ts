import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App } from "aws-cdk-lib";
import { Template } from "aws-cdk-lib/assertions";
import { afterAll, vi } from "vitest";
import { optionsFrom } from "../../infra/cdk/context.ts";
import { WorderlyStack } from "../../infra/cdk/stack.ts";

export const CERTIFICATE = "arn:aws:acm:us-east-1:123456789012:certificate/0a1b2c3d-0000-4000-8000-123456789abc";

export const WEB_ACL = "arn:aws:wafv2:us-east-1:123456789012:global/webacl/club/0a1b2c3d-0000-4000-8000-123456789abc";

export const EVERY_EXTRA = {
  domain: "play.example.org",
  certificateArn: CERTIFICATE,
  alarmEmail: "host@example.org",
  monthlyBudget: "5",
  throttle: "7",
  uploads: "off",
  memory: "512",
  webAclArn: WEB_ACL,
};

// One folder for a whole test file, so that each asset is copied once.
const outdir = mkdtempSync(join(tmpdir(), "worderly-cdk-"));
afterAll(() => rmSync(outdir, { recursive: true }));

export function newApp(context = {}) {
  return new App({ outdir, context: { ...JSON.parse(readFileSync("cdk.json", "utf8")).context, ...context } });
}

/** The stack as `cdk synth -c …` makes it. */
export function stackFor(context = {}, region = undefined) {
  const app = newApp(context);
  return new WorderlyStack(app, optionsFrom(app.node.getAllContext()), region);
}

/** Without the template validator, which is slow to start and has its turn among the release tests. */
export function templateOf(stack) {
  vi.stubEnv("CDK_VALIDATION", "false");
  return Template.fromStack(stack);
}

export const templateFor = (context) => templateOf(stackFor(context));

export const propertiesOf = (template, type) =>
  Object.values(template.findResources(type)).map((resource) => resource.Properties);
