import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { paginateScan } from "@aws-sdk/client-dynamodb";
import { onTestFinished } from "vitest";
import { LOCAL_TABLE } from "../../infra/local/database.ts";
import { runCli } from "../support/cli.ts";
import { Client, viaHttp } from "../support/client.ts";
import { openTable } from "../support/table.ts";

export function newFolder() {
  const dir = mkdtempSync(join(tmpdir(), "worderly-test-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

/** The built command on a data folder, for the length of a test. */
export async function serveFolder(data, ...flags) {
  const run = await runCli(["--port", "0", "--data", data, ...flags]);
  onTestFinished(() => run.stop());
  if (!run.url) return run;
  const table = openTable(readFileSync(join(data, "database-url"), "utf8"));
  return Object.assign(run, { table, guest: new Client(viaHttp(run.url)) });
}

/** LevelDB's files by name, without its lock and its notes, which hold no data. */
export function filesOf(data) {
  const names = readdirSync(join(data, "table")).filter((name) => !name.startsWith("LO"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(data, "table", name), "latin1")]));
}

/** What the index holds, and what the items say that it should. */
export async function rowsOf({ client, scan }) {
  const rows = [];
  for await (const page of paginateScan({ client }, { TableName: LOCAL_TABLE, IndexName: "lists" })) {
    rows.push(...page.Items);
  }
  const describe = (items) =>
    items.map(({ pk, list, order, label }) => [pk.S, list.S, order.S, label?.S].join()).sort();
  return { indexed: describe(rows), due: describe((await scan()).filter((item) => item.list)) };
}
