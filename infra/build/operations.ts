import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codegen } from "@graphql-codegen/core";
import * as typescript from "@graphql-codegen/typescript";
import * as operations from "@graphql-codegen/typescript-operations";
import { buildSchema, concatAST, type DocumentNode, GraphQLError, Kind, parse, Source, validate, visit } from "graphql";
import { operationFiles } from "./operation-files.ts";

const OUTPUT = "client/generated";
const CALL = /\bgraphql\(\s*`([^`]*)`/g;
const CONFIG = { enumsAsTypes: true, immutableTypes: true, skipTypename: true, namingConvention: "keep" };

interface Written {
  readonly text: string;
  readonly document: DocumentNode;
}

/** The text of every `graphql()` call in a file. An error in one is reported at its line of that file. */
export function writtenIn(file: string, code: string): Written[] {
  return Array.from(code.replaceAll("\r\n", "\n").matchAll(CALL), ({ 0: call, 1: text = "", index, input }) => {
    const line = input.slice(0, index + call.indexOf("`")).split("\n").length;
    return { text, document: parse(new Source(text, file, { line, column: 1 })) };
  });
}

function entryFor({ text, document: { definitions } }: Written): string {
  const [definition, another] = definitions;
  if (!definition || another || !("selectionSet" in definition) || !definition.name) {
    throw new GraphQLError("Give graphql() one operation or fragment, with a name.", { nodes: definitions });
  }
  const spread = new Set<string>();
  visit(definition, { FragmentSpread: ({ name }) => void spread.add(name.value) });
  const fragments = [...spread].map((name) => `Fragment<${name}Fragment>`).join(", ");
  const isFragment = definition.kind === Kind.FRAGMENT_DEFINITION;
  const suffix = isFragment ? "Fragment" : definition.operation === "query" ? "Query" : "Mutation";
  const data = definition.name.value + suffix;
  const variables = isFragment ? "never" : `${data}Variables`;
  return `  ${JSON.stringify(text)}: { data: ${data}; variables: ${variables}; fragments: [${fragments}] };`;
}

/** Checks the operations against the schema, and gives the module that maps each text to its types. */
export async function typesOf(schema: string, written: readonly Written[]): Promise<string> {
  const entries = written.map(entryFor);
  const document = concatAST(written.map((each) => each.document));
  const [mistake] = validate(buildSchema(schema), document);
  if (mistake) throw mistake;
  const types = await codegen({
    schema: parse(schema),
    documents: [{ document }],
    filename: "operations.ts",
    config: { ...CONFIG, scalars: { ID: "string" } },
    plugins: [{ operations: {} }],
    pluginMap: { operations },
  });
  return `${types}
interface Fragment<Data> { readonly parts: readonly string[]; readonly types?: (variables: never) => Data }
export interface Documents {\n${entries.join("\n")}\n}\n`;
}

async function generate(): Promise<void> {
  const schema = readFileSync("schema.graphql", "utf8");
  const written = operationFiles().flatMap((file) => writtenIn(file, readFileSync(file, "utf8")));
  const schemaTypes = await codegen({
    schema: parse(schema),
    documents: [],
    filename: "types.ts",
    config: { ...CONFIG, namingConvention: undefined, avoidOptionals: { field: true } },
    plugins: [{ typescript: {} }],
    pluginMap: { typescript },
  });
  mkdirSync(OUTPUT, { recursive: true });
  writeFileSync(join(OUTPUT, "types.ts"), schemaTypes);
  writeFileSync(join(OUTPUT, "operations.ts"), await typesOf(schema, written));
}

export async function buildOperations(): Promise<void> {
  await generate().catch((error) => {
    // Only its long form says where the mistake is.
    throw error instanceof GraphQLError ? new Error(error.toString()) : error;
  });
}
