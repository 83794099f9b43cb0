import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import { parse } from "graphql";

export async function buildOperations(): Promise<void> {
  const siteTypes = await codegen({
    schema: parse(readFileSync("schema.graphql", "utf8")),
    documents: [],
    filename: "types.ts",
    config: { enumsAsTypes: true, immutableTypes: true, skipTypename: true, avoidOptionals: { field: true } },
    plugins: [{ typescript: {} }],
    pluginMap: { typescript },
  });
  mkdirSync("web/generated", { recursive: true });
  writeFileSync("web/generated/types.ts", siteTypes);
}
