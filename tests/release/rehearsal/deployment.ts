import { CreateTableCommand, waitUntilTableExists } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { onTestFinished } from "vitest";
import { listen } from "../../../infra/local/loopback.ts";
import { Client } from "../../support/client.ts";
import { openTable } from "../../support/table.ts";
import { createEdge } from "./edge.ts";
import { startEndpoint } from "./endpoint.ts";
import { startLambda } from "./lambda.ts";

export const PLAYER_ADDRESS = "192.0.2.1";

async function closedAfterTest(starting) {
  const running = await starting;
  onTestFinished(() => running.close());
  return running;
}

async function createTable(
  url,
  { id: TableName, KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode },
) {
  const table = openTable(url, TableName);
  onTestFinished(() => table.client.destroy());
  const input = { TableName, KeySchema, AttributeDefinitions, GlobalSecondaryIndexes, BillingMode };
  await table.client.send(new CreateTableCommand(input));
  await waitUntilTableExists({ client: table.client, minDelay: 0.02, maxDelay: 0.2, maxWaitTime: 20 }, { TableName });
  return table;
}

/** Sets up what an assembly describes, for the length of one test. */
export async function deploy(assembly) {
  const database = await closedAfterTest(listen(dynalite({ createTableMs: 0 })));
  const table = await createTable(database.url, assembly.table);
  const definitions = [assembly.grid, assembly.api];
  const lambdas = {};
  const invoke = (name, event) => lambdas[name].invoke(event);
  const endpoint = await closedAfterTest(startEndpoint(definitions, database.url, invoke));
  for (const definition of definitions) {
    lambdas[definition.name] = await closedAfterTest(startLambda(definition, endpoint.url));
  }
  const api = lambdas[assembly.api.name];
  const edge = createEdge(assembly, api);
  return { table, endpoint, api, edge, guest: new Client(edge.from(PLAYER_ADDRESS)) };
}
