import { execFileSync, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CreateTableCommand, DeleteItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { Level } from "level";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../functions/engine/random.ts";
import { findDamage } from "../../infra/local/data/damage.ts";
import { DESCRIPTION, ITEMS, ROWS } from "../../infra/local/data/table.ts";
import { LOCAL_TABLE, startDatabase } from "../../infra/local/database.ts";
import { listen } from "../../infra/local/loopback.ts";
import { Client } from "../support/client.ts";
import { openTable } from "../support/table.ts";
import { filesOf, newFolder, rowsOf, serveFolder } from "./folder.ts";

const keyOf = (name) => ({ pk: { S: name }, sk: { S: "item" } });
const put = ({ client }, name, more = {}) =>
  client.send(new PutItemCommand({ TableName: LOCAL_TABLE, Item: { ...keyOf(name), ...more } }));
const listed = (order) => ({ list: { S: "best" }, order: { S: `${order}` }, label: { S: "Ada" } });
const noise = () => randomBytes(600).toString("hex");

/** Runs plain dynalite on the folder, as release 1.0.0 did. What the run before wrote moves from the log to a table. */
async function asReleased(data, act) {
  const server = await listen(dynalite({ path: join(data, "table"), createTableMs: 0 }));
  const table = openTable(server.url);
  await table.client.send(new CreateTableCommand({ ...DESCRIPTION, BillingMode: "PAY_PER_REQUEST" })).catch(() => {});
  await expect.poll(() => table.scan()).toBeDefined();
  const result = await act(table);
  await server.close();
  return result;
}

async function releasedFolder() {
  const data = newFolder();
  const fill = (run) => async (table) => {
    for (let n = 0; n < 40; n++) await put(table, `${run}${n}`, { ...listed(n), json: { S: noise() } });
    return table.scan();
  };
  await asReleased(data, fill("early"));
  return { data, items: await asReleased(data, fill("late")) };
}

const fileOf = (data, kind) =>
  join(
    data,
    "table",
    readdirSync(join(data, "table")).find((name) => name.includes(kind)),
  );

function flip(path, at) {
  const bytes = readFileSync(path);
  bytes[at ?? bytes.length >> 1] ^= 0x10;
  writeFileSync(path, bytes);
}

describe("a folder of release 1.0.0", () => {
  test("opens whole, and that release can open it again", async () => {
    const { data, items } = await releasedFolder();
    const server = await serveFolder(data);
    expect([items.length, await server.table.scan()]).toEqual([80, items]);
    await server.stop();
    expect(await asReleased(data, (table) => table.scan())).toEqual(items);
  });

  test("has its index mended", async () => {
    const { data } = await releasedFolder();
    const level = new Level(join(data, "table"));
    for (const gt of [ITEMS, ROWS]) await level.clear({ gt, limit: 5 });
    await level.close();
    const before = await asReleased(data, rowsOf);
    expect(before.indexed).not.toEqual(before.due);
    expect(await rowsOf((await serveFolder(data)).table)).toEqual({ indexed: before.due, due: before.due });
  });
});

describe("damage", () => {
  const halve = (path) => truncateSync(path, statSync(path).size >> 1);
  const zero = (path) => writeFileSync(path, Buffer.alloc(statSync(path).size));

  test("to any file stops the start, and no file is touched", async () => {
    const { data: sound } = await releasedFolder();
    for (const kind of ["CURRENT", "MANIFEST", ".ldb", ".log"]) {
      // A log that is cut short cannot be told from one whose server was killed.
      for (const harm of kind === ".log" ? [rmSync, flip, zero] : [rmSync, flip, zero, halve]) {
        const data = newFolder();
        cpSync(sound, data, { recursive: true });
        harm(fileOf(data, kind));
        const before = filesOf(data);
        await expect(startDatabase(data), `${harm.name} ${kind}`).rejects.toThrow(/is (missing|damaged)\. .*backup/);
        expect(filesOf(data)).toEqual(before);
      }
    }
  });

  test("to any one byte of a log or a table's blocks is found", async () => {
    const { data } = await releasedFolder();
    const random = seededRandom(1);
    for (const path of [fileOf(data, ".log"), fileOf(data, ".ldb")]) {
      // The fifth and sixth bytes of a log are its first record's length.
      for (const at of [4, 5, ...Array.from({ length: 60 }, () => random(32_000))]) {
        flip(path, at);
        expect(findDamage(join(data, "table")), `${path} ${at}`).toContain("is damaged");
        flip(path, at);
      }
    }
  });

  test("is told in one line, by the server and by admin", async () => {
    const { data } = await releasedFolder();
    rmSync(fileOf(data, "CURRENT"));
    const line = `Cannot use the data folder ${data}: CURRENT is missing. No data was deleted. Put a backup in its place, or choose another with --data.\n`;
    expect(await serveFolder(data)).toMatchObject({ code: 1, stderr: line });
    expect(String(spawnSync(process.execPath, ["dist/cli.js", "admin", "leaderboard", "--data", data]).stderr)).toBe(
      line,
    );
  });

  test("is not seen in a log that ends anywhere, as a kill may leave it", async () => {
    const { data } = await releasedFolder();
    const log = fileOf(data, ".log");
    for (let size = statSync(log).size; size >= 0; size -= 331) {
      truncateSync(log, size);
      expect(findDamage(join(data, "table")), `${size}`).toBeUndefined();
    }
  });
});

test("after kills in the middle of writes, every answered write is there and the index agrees", async () => {
  const data = newFolder();
  const answered = new Map();
  let order = 100_000;
  for (let kills = 0; ; kills++) {
    const { table, stop } = await serveFolder(data);
    const { indexed, due } = await rowsOf(table);
    expect(indexed).toEqual(due);
    const stored = new Map((await table.scan()).map((item) => [item.pk.S, Number(item.order.S)]));
    for (const [name, last] of answered) expect(stored.get(name)).toBeGreaterThanOrEqual(last);
    if (kills === 3) break;
    const writers = Array.from({ length: 20 }, async (_, player) => {
      for (let next = order++; await put(table, `${player}`, listed(next)).catch(() => null); next = order++) {
        answered.set(`${player}`, next);
      }
    });
    const enough = order + 150;
    while (order < enough) await sleep(5);
    await Promise.all([stop("SIGKILL"), ...writers]);
  }
  expect(answered.size).toBe(20);
});

const canLimitFiles = !spawnSync("prlimit", ["--version"]).error;

test.runIf(canLimitFiles)("a disk that refuses writes gives 503s, and nothing is lost before or after", async () => {
  const data = newFolder();
  const first = await serveFolder(data);
  const limitFiles = (bytes) => execFileSync("prlimit", ["--pid", `${first.pid}`, `--fsize=${bytes}:`]);
  const early = await first.guest.signUp("Early");
  // The next write stops halfway.
  limitFiles(statSync(fileOf(data, ".log")).size + 20);
  expect((await first.guest.rest("POST", "/api/sessions", {})).status).toBe(503);
  expect(first.stderr).toContain(`Cannot write to ${data}`);

  limitFiles("unlimited");
  await expect.poll(() => first.stderr, { timeout: 10_000 }).toContain("can be written to again");
  const late = await first.guest.signUp("Late");
  await first.stop("SIGKILL");
  const { guest } = await serveFolder(data);
  const sessions = await Promise.all([early, late].map(({ token }) => new Client(guest.send, token).call("session")));
  expect(sessions.map(({ playerName }) => playerName)).toEqual(["Early", "Late"]);
});

test("what has expired or was deleted leaves the table, the index and the files", async () => {
  const data = newFolder();
  const database = await startDatabase(data);
  const table = openTable(database.url);
  const [expired, deleted, live, lasting] = Array.from({ length: 4 }, noise);
  await put(table, "expired", { ...listed(1), json: { S: expired }, expiresAt: { N: "1000" } });
  await put(table, "deleted", { json: { S: deleted } });
  await put(table, "live", { json: { S: live }, expiresAt: { N: "1001" } });
  await put(table, "lasting", { json: { S: lasting } });
  await table.client.send(new DeleteItemCommand({ TableName: LOCAL_TABLE, Key: keyOf("deleted") }));
  await database.keepSwept(() => 1_000_000);
  expect((await table.scan()).map(({ pk }) => pk.S).sort()).toEqual(["lasting", "live"]);
  expect((await rowsOf(table)).indexed).toEqual([]);

  // Compression may break a text up, but not each of its pieces.
  const files = Object.values(filesOf(data)).join();
  const isOnDisk = (text) => text.match(/.{12}/g).some((piece) => files.includes(piece));
  expect([expired, deleted, live, lasting].map(isOnDisk)).toEqual([false, false, true, true]);
  await database.close();
});
