import { expect, test } from "vitest";
import { addDays, dateOf } from "../../functions/engine/time.ts";
import { GAMES, loseGame, winGame } from "../support/games.ts";
import { pkOf } from "../support/table.ts";
import { useBackend } from "../support/use-backend.ts";

const backend = await useBackend();
const DAY = 86_400_000;
const recordOf = async (player, game) => (await player.call("session")).records.find((record) => record.game === game);

test("games that are all started before any is finished all count, once", async () => {
  const player = await backend.player();
  const ids = [];
  for (let back = 0; back < 12; back++)
    ids.push((await player.call("worderlyDaily", { date: addDays(dateOf(Date.now()), -back) })).id);
  for (const gameId of ids) await player.call("worderlyGiveUp", { gameId });
  for (const _ of [1, 2]) {
    expect(await recordOf(player, "WORDERLY")).toMatchObject({ played: 12, won: 0 });
    await player.call("hangmanStart");
  }
});

test("a nameless streak and a late finish still count after 400 days", async () => {
  const player = await backend.player();
  await backend.win(player, await player.call("worderlyStart"));
  await player.call("worderlyStart");
  const round = await player.call("songStart");
  backend.time = Date.now() + 300 * DAY;
  await player.call("hangmanStart");
  await winGame(backend, player, GAMES.songs, round.id);
  backend.time += 100 * DAY;
  for (const _ of [1, 2]) {
    expect(await recordOf(player, "WORDERLY")).toMatchObject({ played: 1, won: 1, bestStreak: 1 });
    expect(await recordOf(player, "SONGS")).toMatchObject({ played: 1, won: 1 });
    await player.call("hangmanStart");
  }
});

test("a player's games come a page at a time, each once, and can be loaded", async () => {
  backend.time = Date.now();
  const player = await backend.player();
  const start = (field) => {
    backend.time += 1000;
    return player.call(field);
  };
  const ids = [];
  for (const _ of [1, 2]) ids.push((await backend.win(player, await start("worderlyStart"))).game.id);
  await start("hangmanStart");
  for (const _ of [1, 2]) ids.push((await loseGame(player, GAMES.hangman, (await start("hangmanStart")).id)).id);
  for (const field of ["songDaily", "worderlyStart"]) ids.push((await start(field)).id);

  const listed = [];
  let page = { next: undefined };
  while (page.next !== null) {
    page = await player.call("myGames", { first: 2, after: page.next });
    listed.push(...page.games);
  }
  expect(listed.map(({ id }) => id)).toEqual(ids.toReversed());
  for (const { game, id, status } of listed)
    expect((await player.call(GAMES[game.toLowerCase()].read, { id })).status).toBe(status);
  expect((await player.call("myGames", { running: true })).games).toMatchObject([
    { game: "WORDERLY", about: "Simple Scroll", occasion: { kind: "SOLO" } },
    { game: "SONGS", occasion: { kind: "DAILY", date: dateOf(backend.time) } },
  ]);
  expect((await player.call("myGames", { running: false })).games).toHaveLength(4);
});

test.each([
  ["worderlyDaily", {}],
  ["hangmanStart", {}],
  ["wordListCreate", { name: "Mine", text: "apple" }],
  ["roomCreate", { input: { game: "SONGS" } }],
  ["roomJoin", { playerName: "Ada" }],
])("a session that is deleted at any point of %s leaves nothing", async (field, args) => {
  const host = await backend.player();
  const { code } = await host.call("roomCreate", { input: { game: "SONGS" } });
  for (let writesFirst = 0, isDone = false; !isDone; writesFirst++) {
    const player = await backend.player("Ada");
    let writes = 0;
    backend.proxy.fault = async ({ action }) => {
      if (/Put|Update/.test(action) && writes++ === writesFirst) await player.call("sessionDelete");
      return null;
    };
    const outcome = await player.call(field, { code, ...args }).catch((error) => error.code);
    backend.proxy.fault = () => null;
    isDone = writes <= writesFirst;
    if (isDone) await player.call("sessionDelete");
    else expect(outcome).toBe("UNAUTHENTICATED");
    const left = (await backend.table.scan()).filter((item) => JSON.stringify(item).includes(pkOf(player.token)));
    expect(
      left.map(({ pk, sk }) => pk.S + sk.S),
      `before write ${writesFirst}`,
    ).toEqual([]);
  }
});
