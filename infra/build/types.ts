import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import * as typescriptResolvers from "@graphql-codegen/typescript-resolvers";
import { assertValidSchema, buildSchema, type GraphQLSchema, parse } from "graphql";
import { describedParts } from "../../functions/api/descriptions.ts";

const COMMON = { enumsAsTypes: true, immutableTypes: true, skipTypename: true, useTypeImports: true };

/** Several folders add fields to these types, so each is resolved from something else. All the others are views. */
const mappers = {
  Session: "../play/context.ts#Player",
  Site: "../play/view.ts#SiteParent",
  DailyPreview: "../play/view.ts#DateParent",
};
const PARENTS = { mappers, defaultMapper: "../play/view.ts#View<{T}>" };

function write(folder: string, name: string, text: string): void {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${name}`, `// Generated from schema.graphql by \`npm run build\`.\n${text}`);
}

/** Parsed here and kept as JSON, which a cold start reads several times faster than GraphQL. */
function documentModule(source: string): string {
  const isNeeded = (key: string, value: unknown): boolean =>
    key !== "block" && key !== "description" && !(Array.isArray(value) && !value.length);
  const json = JSON.stringify(parse(source, { noLocation: true }), (key, value) =>
    isNeeded(key, value) ? value : undefined,
  );
  return `import type { DocumentNode } from "graphql";
export const SCHEMA_DOCUMENT: DocumentNode = JSON.parse(${JSON.stringify(json)});
`;
}

function descriptionsModule(schema: GraphQLSchema): string {
  const all = Object.fromEntries(
    describedParts(schema).map(([coordinate, { description }]) => [coordinate, description]),
  );
  return `export const DESCRIPTIONS: Record<string, string> = JSON.parse(${JSON.stringify(JSON.stringify(all))});\n`;
}

/** Writes the schema's types for the resolvers, and the schema itself for the API Lambda. */
export async function buildTypes(): Promise<void> {
  const source = readFileSync("schema.graphql", "utf8");
  const schema = buildSchema(source);
  assertValidSchema(schema);
  const input = { schema: parse(source), documents: [], filename: "types.ts" };
  const resolverTypes = await codegen({
    ...input,
    config: { ...COMMON, ...PARENTS, contextType: "unknown", avoidOptionals: { defaultValue: true } },
    plugins: [{ typescript: {} }, { typescriptResolvers: {} }],
    pluginMap: { typescript, typescriptResolvers },
  });
  write("functions/generated", "types.ts", resolverTypes);
  write("functions/generated", "schema.ts", documentModule(source));
  write("functions/generated", "descriptions.ts", descriptionsModule(schema));
}
