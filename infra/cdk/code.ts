import { cpSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { Stage } from "aws-cdk-lib";
import { Code } from "aws-cdk-lib/aws-lambda";
import type { Construct } from "constructs";
import { BUILT } from "../built.ts";
import { type HostContent, siteFolder, writeHostContent } from "../content/host-content.ts";

export interface Staged {
  readonly api: Code;
  readonly grid: Code;
  /** The folder of the site's files. */
  readonly site: string;
}

/** Puts each built bundle together with its content: the built-in words and songs, or the host's. */
export function stageCode(scope: Construct, host: HostContent): Staged {
  const staged = resolve(Stage.of(scope)?.outdir ?? "cdk.out", `worderly.${scope.node.addr}`);
  const content = join(staged, "content");
  rmSync(staged, { recursive: true, force: true });
  // Standard output is for the template.
  for (const line of writeHostContent(host, content)) console.error(line);

  function assemble(name: "api" | "grid"): Code {
    cpSync(join(BUILT.lambda, name), join(staged, name), { recursive: true });
    renameSync(join(content, name), join(staged, name, "content"));
    return Code.fromAsset(join(staged, name));
  }
  return { api: assemble("api"), grid: assemble("grid"), site: siteFolder(host, content) };
}
