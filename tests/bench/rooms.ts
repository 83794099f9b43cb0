import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client as Library } from "../../client/client.ts";
import { Rooms } from "../../client/rooms.ts";
import { memoryStorage } from "../../client/storage.ts";
import { databaseNote } from "../../infra/local/server.ts";
import { runCli } from "../support/cli.ts";
import { Client, viaHttp } from "../support/client.ts";
import { openTable } from "../support/table.ts";
import { ms, percentile, printTable } from "./figures.ts";
import { GUESS } from "./rig.ts";

const PLAYERS = 100;
const MOVES = 15;
const PAUSE_MS = 3000;

/** Watches the room with the clients' own code, and notes when one other player's score first shows. */
async function watch(url, code, playerName, failures) {
  const counting = async (...request) => {
    const reply = await fetch(...request).catch(() => null);
    if (!reply || reply.status >= 400) failures.push(reply?.status);
    return reply;
  };
  const server = { url, fetch: counting };
  const client = new Library({ ...server, storage: memoryStorage() });
  const room = await new Rooms(client, server).find(code);
  const sightings = [];
  room.state.subscribe(() => {
    const { score } = room.state.get().room.players.find((row) => row.playerName === playerName);
    sightings.push({ score, at: performance.now() });
  });
  return { sightings, stop: room.watch() };
}

async function playIn(url, table, mode) {
  const guest = new Client(viaHttp(url));
  const host = await guest.signUp();
  const { code } = await host.call("roomCreate", {
    input: { game: "WORDERLY", mode, difficulty: "GREAT_BIBLIOTHECA" },
  });
  const players = [];
  for (let at = 0; at < PLAYERS; at++) {
    const client = await guest.signUp();
    await client.graphql(`mutation { roomJoin(code: "${code}", playerName: "P${at}") { code } }`);
    players.push({
      client,
      name: `P${at}`,
      gameId: (await client.call("roomPlay", { code })).gameId,
      moves: [],
      score: 0,
    });
  }
  const words = await table.secretOf(players[0].client.token, players[0].gameId);
  const failures = [];
  const times = [];
  await Promise.all(
    players.map(async (player, at) => {
      await sleep((at * PAUSE_MS) / PLAYERS);
      player.watcher = await watch(url, code, player.name, failures);
      const started = performance.now();
      for (let move = 0; move < MOVES; move++) {
        await sleep(started + (move + 1) * PAUSE_MS - performance.now());
        // Together there are fewer words than moves, so most moves there are free misses.
        const word = mode === "RACE" ? words[move] : move % 8 === at % 8 ? words[(move >> 3) * PLAYERS + at] : "zzz";
        const sent = performance.now();
        const { data, errors } = await player.client.graphql(GUESS, { gameId: player.gameId, word, moveId: `${move}` });
        times.push(performance.now() - sent);
        assert.equal(errors, undefined);
        const { pointsEarned, completedWords } = data.worderlyGuess;
        const gain = mode === "RACE" ? pointsEarned : completedWords.length;
        player.score += gain;
        if (gain > 0) player.moves.push({ sent, score: player.score });
      }
      await sleep(PAUSE_MS);
      player.watcher.stop();
    }),
  );
  const { players: rows } = await host.call("roomClose", { code });
  assert.deepEqual(failures, []);
  assert.deepEqual(
    new Map(rows.map(({ playerName, score }) => [playerName, score])),
    new Map(players.map(({ name, score }) => [name, score])),
  );
  const delays = players.flatMap(({ moves, watcher }) =>
    moves.map(({ sent, score }) => watcher.sightings.find((seen) => seen.score >= score).at - sent),
  );
  return [
    mode,
    times.length,
    ...[times, delays].flatMap((values) => [0.5, 0.95].map((share) => ms(percentile(values, share)))),
  ];
}

/** Against `npm start`'s server. Any error, or a final score that is not the sum of the replies, throws. */
export async function rooms() {
  const data = mkdtempSync(join(tmpdir(), "worderly-rooms-"));
  const server = await runCli(["--port", "0", "--data", data]);
  try {
    const table = openTable(readFileSync(databaseNote(data), "utf8"));
    const rows = [];
    for (const mode of ["RACE", "TOGETHER"]) rows.push(await playIn(server.url, table, mode));
    printTable(`${PLAYERS} players on the Bibliotheca, each moving every 3 s and polling: no error, exact results`, [
      ["Mode", "Moves", "Reply, p50", "p95", "From sending until another sees it, p50", "p95"],
      ...rows,
    ]);
  } finally {
    await server.stop();
    rmSync(data, { recursive: true });
  }
}
