declare module "dynalite/db/index.js" {
  import type { AttributeValue, TableDescription } from "@aws-sdk/client-dynamodb";

  type Item = Record<string, AttributeValue>;

  export function getIndexActions(
    indexes: TableDescription["GlobalSecondaryIndexes"],
    before: Item | undefined,
    after: Item | undefined,
    table: TableDescription,
  ): { puts: { key: string; item: Item }[]; deletes: { key: string }[] };
}

declare module "dynalite/validations/index.js" {
  export function checkTypes(input: unknown, types: unknown): unknown;
  export function checkValidations(input: unknown, types: unknown, custom: unknown, store: object): void;
  export function toLowerFirst(name: string): string;
}
