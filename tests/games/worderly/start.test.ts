import { describe, expect, test } from "vitest";
import { withBits } from "../../../functions/engine/bitmap.ts";
import { seededRandom } from "../../../functions/engine/random.ts";
import { encodeItem } from "../../../functions/storage/items.ts";
import { billedBytes, bodyOf } from "../../support/table.ts";
import { useBackend } from "../../support/use-backend.ts";

const backend = await useBackend();

test.each([
  [{}, "CLASSIC", "SIMPLE_SCROLL", undefined],
  [{ mode: "CLASSIC", difficulty: "SIMPLE_SCROLL" }, "CLASSIC", "SIMPLE_SCROLL", undefined],
  [{ mode: "HEART_POINTS" }, "HEART_POINTS", "SIMPLE_SCROLL", "OLDSPELLA"],
  [{ difficulty: "GRAND_TOME" }, "HEART_POINTS", "GRAND_TOME", "OLDSPELLA"],
  [{ wizard: "STREAMBINDER", mode: null }, "HEART_POINTS", "SIMPLE_SCROLL", "STREAMBINDER"],
])("%j starts %s", async (args, ...expected) => {
  const { mode, difficulty, wizard } = await (await backend.player()).call("worderlyStart", args);
  expect([mode, difficulty.id, wizard?.id]).toEqual(expected);
});

test.each([{ wizard: "OLDSPELLA" }, { difficulty: "SPELLBOOK" }])("Classic with %j is bad input", async (args) => {
  const player = await backend.player();
  expect((await player.refusal("worderlyStart", { mode: "CLASSIC", ...args })).code).toBe("BAD_USER_INPUT");
  expect((await player.call("session")).worderly).toBeNull();
});

test("every book gives a hidden board of its size, which can be resumed", async () => {
  for (const book of await backend.guest.call("difficulties")) {
    const player = await backend.player();
    const game = await player.call("worderlyStart", { difficulty: book.id });
    expect(game.grid.map((row) => row.length)).toEqual(Array(book.rows).fill(book.columns));
    expect(game.grid.join("")).toMatch(/^[.#]+$/);
    expect(game.letters).toMatch(new RegExp(`^[A-Z]{${book.rackSize}}$`));
    expect(game.slots.length).toBeGreaterThanOrEqual(book.minWords);
    expect(game.slots.length).toBeLessThanOrEqual(book.maxWords);
    expect((await backend.cold(player).call("session")).worderly).toEqual(game);
  }
});

test("a bad board cannot be skipped, but the other rules have their own game", async () => {
  const player = await backend.player();
  const { id } = await player.call("worderlyStart");
  expect(await player.refusal("worderlyStart", { wizard: "FYASPELLA" })).toMatchObject({
    code: "GAME_IN_PROGRESS",
    gameId: id,
  });
  expect((await player.call("worderlyStart", { rules: "FORGIVING" })).status).toBe("PLAYING");
});

test("a power-up without a point is refused, and a retried one is not rolled again", async () => {
  const player = await backend.player();
  const game = await player.call("worderlyStart", { wizard: "FYASPELLA", difficulty: "GRAND_TOME" });
  const gameId = game.id;
  expect((await player.refusal("worderlyPowerup", { gameId })).code).toBe("POWERUP_UNAVAILABLE");
  expect(await player.call("worderlyGame", { id: gameId })).toEqual(game);
  for (const word of (await backend.secretOf(player, game)).slice(0, 2))
    await player.call("worderlyGuess", { gameId, word });
  const [one, other] = await Promise.all([1, 2].map(() => player.call("worderlyPowerup", { gameId, turn: 2 })));
  expect(one).toMatchObject({ outcome: "POWERUP", game: { powerPoints: 0, turn: 3 } });
  expect(other).toEqual(one);
});

test("a player's last racks do not come again", async () => {
  const player = await backend.player();
  const racks = new Set();
  for (let count = 0; count < 13; count++) {
    const { id, letters } = await player.call("worderlyStart", { difficulty: "GREAT_BIBLIOTHECA" });
    racks.add([...letters].sort().join(""));
    await player.call("worderlyGiveUp", { gameId: id });
  }
  expect(racks.size).toBe(13);
});

test("a generator failure is UNAVAILABLE, shows no internals and leaves the streak as it was", async () => {
  const player = await backend.player("Ada");
  await backend.win(player, await player.call("worderlyStart"));
  const before = await player.call("session");
  backend.gridFails = true;
  const refusal = await player.refusal("worderlyStart");
  expect(refusal.code).toBe("UNAVAILABLE");
  expect(refusal.message).not.toContain("boom");
  expect(backend.logs.at(-1)).toMatchObject({ level: "ERROR", faults: [expect.stringContaining("boom")] });
  expect(await player.call("session")).toEqual(before);
});

describe.each([
  ["ranked", { rules: "FORGIVING" }, 3],
  ["unranked", null, 1000],
])("the largest %s board's item", (_, ranked, hints) => {
  test("stays within one write unit at its worst, and remembers 16 moves", async () => {
    const maker = await backend.player("👍🏽".repeat(20));
    await backend.win(maker, await maker.call("worderlyStart", { rules: "FORGIVING" }));
    let game = await maker.call("worderlyStart", {
      rules: "FORGIVING",
      difficulty: "GREAT_BIBLIOTHECA",
      wizard: "LETTRASEEKER",
    });
    const player = ranked ? maker : await backend.player("👍🏽".repeat(20));
    if (!ranked) {
      const code = (await maker.call("worderlyGiveUp", { gameId: game.id })).game.challengeCode;
      game = await player.call("worderlyChallenge", { code });
    }
    const { board } = await backend.table.puzzleOf(player.token, game.id);
    const guess = async (at) => {
      const word = board.placements.at(-1 - at * 7).word;
      const { data } = await player.graphql(
        `mutation { worderlyGuess(gameId: "${game.id}", word: "${word}", moveId: "${at}") { replayed } }`,
      );
      return data.worderlyGuess.replayed;
    };
    for (let at = 0; at < 16; at++) await guess(at);
    expect(await guess(0)).toBe(true);
    const [, { input }] = await backend.proxy.record(() => guess(16));

    // Bits at random are what compresses worst.
    const random = seededRandom(1);
    const some = (length, most = length) =>
      withBits(
        "",
        Array.from({ length: Math.min(most, Math.ceil(length * 0.7)) }, () => random(length)),
      );
    const body = { ...bodyOf(input.Item), turn: 1000, took: 30_000_000_000 };
    const [shown, bonus] = [some(game.maxPoints), some(board.rare.length)];
    Object.assign(body.state, {
      shown,
      bonus,
      hinted: some(game.maxPoints, hints),
      explained: some(game.slots.length, hints),
      hints,
      combo: 300,
      power: 100,
    });
    const { pk, sk, revision } = input.Item;
    const { json: _plain, ...others } = input.Item;
    expect(
      billedBytes({ ...others, ...encodeItem({ pk: pk.S, sk: sk.S, body, expiresAt: null }, revision.S) }),
    ).toBeLessThanOrEqual(1024);
  });
});
