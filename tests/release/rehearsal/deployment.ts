import { randomUUID } from "node:crypto";
import { gunzipSync } from "node:zlib";
import { CreateTableCommand, waitUntilTableExists } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { onTestFinished } from "vitest";
import { listen } from "../../../infra/local/loopback.ts";
import { Client } from "../../support/client.ts";
import { openTable } from "../../support/table.ts";
import { ACCOUNT } from "../cdk-command.ts";
import { startEndpoint } from "./endpoint.ts";
import { startLambda } from "./lambda.ts";

export const PLAYER_ADDRESS = "192.0.2.1";

/** Payload format 2.0, from the $default route of the $default stage. */
function httpApiEvent({ method, url, headers, body }) {
  const [path, rawQueryString = ""] = url.split("?");
  // An HTTP API decodes the path, whatever the field's name says.
  const rawPath = decodeURIComponent(path);
  return {
    version: "2.0",
    routeKey: "$default",
    rawPath,
    rawQueryString,
    headers: { ...headers, "x-forwarded-for": PLAYER_ADDRESS, "x-forwarded-proto": "https" },
    requestContext: {
      accountId: ACCOUNT,
      requestId: randomUUID(),
      routeKey: "$default",
      stage: "$default",
      http: { method, path: rawPath, protocol: "HTTP/1.1", sourceIp: PLAYER_ADDRESS },
    },
    body,
    isBase64Encoded: false,
  };
}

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
  const guest = new Client(async (request) => {
    const { statusCode, headers, body = "", isBase64Encoded } = await api.invoke(httpApiEvent(request));
    const bytes = Buffer.from(body, isBase64Encoded ? "base64" : "utf8");
    const text = (headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes).toString();
    return { status: statusCode, headers, text };
  });
  return { table, endpoint, api, guest };
}
