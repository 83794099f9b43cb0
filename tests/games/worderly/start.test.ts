import { expect, test } from "vitest";
import { withBits } from "../../../functions/engine/bitmap.ts";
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

test("the largest board's item stays within one write unit at its worst", async () => {
  const player = await backend.player("👍🏽".repeat(20));
  await backend.win(player, await player.call("worderlyStart", { rules: "FORGIVING" }));
  const game = await player.call("worderlyStart", { rules: "FORGIVING", difficulty: "GREAT_BIBLIOTHECA" });
  const [, write] = await backend.proxy.record(() => player.call("worderlyGuess", { gameId: game.id, word: "zzz" }));
  const { Item } = write.input;
  const { board } = await backend.table.puzzleOf(player.token, game.id);
  const cellCount = game.grid.join("").replaceAll(".", "").length;
  const body = bodyOf(Item);
  body.turn = 1000;
  body.last[1] = { outcome: "POWERUP", points: 8, slots: [301, 302, 303, 304, 305] };
  Object.assign(body.state, {
    shown: withBits("", [cellCount]),
    bonus: withBits("", [board.rare.length]),
    combo: 300,
    power: 100,
  });
  const worst = { ...Item, ...encodeItem({ pk: Item.pk.S, sk: Item.sk.S, body, expiresAt: null }, Item.revision.S) };
  expect(billedBytes(worst)).toBeLessThanOrEqual(1024);
});
