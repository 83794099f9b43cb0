import type { GraphQLSchema } from "graphql";
import { DESCRIPTIONS } from "../generated/descriptions.ts";
import { describedParts } from "./descriptions.ts";

/** Descriptions are half of the schema, so a cold start leaves them out until something asks for them. */
export function describeSchema(schema: GraphQLSchema): void {
  if (schema.description) return;
  for (const [coordinate, part] of describedParts(schema)) part.description ??= DESCRIPTIONS[coordinate];
}
