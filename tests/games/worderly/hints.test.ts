import { expect, test } from "vitest";
import { useBackend } from "../../support/use-backend.ts";

const backend = await useBackend();

test("the first hint on a word gives its meaning, and later ones letters that score nothing", async () => {
  const player = await backend.player();
  const game = await player.call("worderlyDaily");
  const words = await backend.secretOf(player, game);
  const slot = words.findIndex((word) => word.length === 6);
  const hint = (args) => player.call("worderlyHint", { gameId: game.id, ...args });
  const first = await hint({ slot });
  expect(first).toMatchObject({ outcome: "HINT", cost: "HINT", game: { grid: game.grid, hints: 1, hintsLeft: null } });
  expect(first.hint.meaning).toBe(first.game.slots[slot].meaning);
  expect(first.hint.meaning).not.toContain(words[slot]);
  const second = await hint({ slot });
  expect([second.hint.meaning, second.game.slots[slot].pattern, second.game.points]).toEqual([
    null,
    `${words[slot][0]}#####`,
    0,
  ]);
  expect((await hint({})).game.hints).toBe(3);
  expect((await player.refusal("worderlyHint", { gameId: game.id, slot: 99 })).reason).toBe("OUT_OF_RANGE");

  let move = second;
  while (move.game.status === "PLAYING") move = await hint({});
  expect(move.game).toMatchObject({
    status: "WON",
    rank: { name: "Novice", next: null },
    result: { points: 0, hints: move.game.turn },
  });
});

test("a ranked game has three hints under forgiving rules, and none under the original ones", async () => {
  const player = await backend.player();
  const original = await player.call("worderlyStart");
  expect([original.hintsLeft, (await player.refusal("worderlyHint", { gameId: original.id })).reason]).toEqual([
    0,
    "NO_HINT_LEFT",
  ]);
  const { id: gameId } = await player.call("worderlyStart", { rules: "FORGIVING" });
  for (const left of [2, 1, 0]) expect((await player.call("worderlyHint", { gameId })).game.hintsLeft).toBe(left);
  expect((await player.refusal("worderlyHint", { gameId })).reason).toBe("NO_HINT_LEFT");
});

test("the rank rises exactly when the points that it asked for are there", async () => {
  const player = await backend.player();
  let game = await player.call("worderlyStart", { rules: "FORGIVING" });
  for (const word of await backend.secretOf(player, game)) {
    if (game.status !== "PLAYING") break;
    const move = await player.call("worderlyGuess", { gameId: game.id, word });
    expect(move.game.rank.level > game.rank.level).toBe(move.pointsEarned >= game.rank.pointsToNext);
    game = move.game;
  }
  expect(game).toMatchObject({ points: game.maxPoints, rank: { name: "Legend", level: game.rank.levels, next: null } });
});

test("a repeated bonus word is not announced as a new one", async () => {
  const player = await backend.player();
  const { id: gameId } = await player.call("worderlyStart", { rules: "FORGIVING", difficulty: "GRAND_TOME" });
  const [word] = (await backend.table.puzzleOf(player.token, gameId)).board.rare;
  expect((await player.call("worderlyGuess", { gameId, word })).bonusEarned).toBe(true);
  expect(await player.call("worderlyGuess", { gameId, word })).toMatchObject({
    bonusEarned: false,
    message: expect.stringContaining("already"),
  });
});
