import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { DynamoDBClientConfig } from "@aws-sdk/client-dynamodb";
import { Refusal } from "../../functions/engine/refusal.ts";
import { DataInUse } from "./data/folder.ts";
import { LOCAL_TABLE, startDatabase } from "./database.ts";
import { typedPath } from "./flags.ts";
import { loopbackClient, type Running } from "./loopback.ts";
import { PATIENT } from "./patience.ts";
import { DEFAULT_DATA } from "./serve-command.ts";
import { databaseNote } from "./server.ts";
import { UserError } from "./user-error.ts";

export interface TableChoice {
  readonly data?: string | undefined;
  readonly table?: string | undefined;
  readonly region?: string | undefined;
}

export type TableAction = (dynamo: DynamoDBClientConfig, tableName: string) => Promise<void>;

/** Only one process can open a data folder, so a running server's database is used where there is one. */
async function reachDatabase(dataDir: string): Promise<Running> {
  if (!existsSync(join(dataDir, "table"))) {
    throw new UserError(`There are no games in ${dataDir}. Name a folder with --data, or a deployment with --table.`);
  }
  try {
    return await startDatabase(dataDir);
  } catch (error) {
    if (!(error instanceof DataInUse) || !existsSync(databaseNote(dataDir))) throw error;
    return { url: readFileSync(databaseNote(dataDir), "utf8"), close: async () => {} };
  }
}

/** A player is told only that the database is down. The host needs the cause: credentials, region or name. */
function explain(where: string, error: unknown): never {
  if (!(error instanceof Refusal && error.cause instanceof Error)) throw error;
  throw new UserError(`Cannot use ${where}: ${error.cause.message || error.cause.name}`);
}

export async function withTable(choice: TableChoice, act: TableAction): Promise<void> {
  const { data, table, region } = choice;
  if (table !== undefined && data !== undefined) throw new UserError("Give --data or --table, not both.");
  if (table === undefined && region !== undefined) throw new UserError("--region goes with --table.");
  if (table !== undefined) {
    return act({ ...PATIENT, region }, table).catch((error) => explain(`the table ${table}`, error));
  }
  const dataDir = data === undefined ? resolve(DEFAULT_DATA) : typedPath(data);
  const database = await reachDatabase(dataDir);
  await act(loopbackClient(database.url), LOCAL_TABLE)
    .catch((error) => explain(`the data in ${dataDir}`, error))
    .finally(database.close);
}
