import { expect, test } from "vitest";
import { boundsOf, cellsOf, covers, entriesOf, revealedBetween } from "../../web/games/worderly/board/geometry.ts";
import { withShared } from "../../web/games/worderly/board/shared.ts";
import { shuffled, tilesFor } from "../../web/games/worderly/play/rack.ts";
import { reportOn } from "../../web/games/worderly/report.ts";
import { rankSentence, streakSentence, verdictOf } from "../../web/games/worderly/result/summary.ts";

const slots = [
  { row: 1, column: 1, direction: "DIAGONAL", pattern: "###" },
  { row: 1, column: 1, direction: "ACROSS", pattern: "###" },
] as const;
const grid = [".......", ".Cat...", ".......", "...#...", ".......", ".....#."];
const solution = [".......", ".Cat...", ".......", "...A...", ".......", ".....B."];

test("a board is cropped to its cells", () => {
  expect(boundsOf(slots)).toEqual({ row: 1, column: 1, rows: 5, columns: 5 });
});

test("a slot covers its cells and no others", () => {
  const square = Array.from({ length: 81 }, (_, at) => ({ row: Math.floor(at / 9) - 1, column: (at % 9) - 1 }));
  for (const slot of [...slots, { ...slots[0], direction: "DOWN" }])
    expect(square.filter((cell) => covers(slot, cell))).toEqual(cellsOf(slot));
});

test("patterns are read from the grid, and missed words from the solution", () => {
  expect(entriesOf({ slots, grid, solution: null, language: null })).toMatchObject([
    { pattern: "c##", found: false, word: null },
    { pattern: "cat", found: true, word: "cat" },
  ]);
  expect(entriesOf({ slots, grid, solution, language: null })[0]).toMatchObject({ found: false, word: "cab" });
  expect(revealedBetween(grid, solution)).toEqual([
    { row: 3, column: 3 },
    { row: 5, column: 5 },
  ]);
});

test("each typed letter takes one tile, the tapped one first", () => {
  expect(tilesFor([..."TABBED"], "bébbz", [3], null)).toEqual([3, 4, 2, -1, -1]);
});

test("a shuffle always changes the order", () => {
  for (let round = 0; round < 20; round++) {
    expect(shuffled([0, 1], ["A", "B"])).toEqual([1, 0]);
    expect(shuffled([0, 1, 2], ["A", "A", "B"]).at(-1)).not.toBe(2);
  }
});

test("the forgiving rules are mentioned when a real word costs a life, and only then", () => {
  const report = (outcome, reply) =>
    reportOn(
      { word: "eta" },
      { outcome, message: "", cost: "NOTHING", completedWords: [], ...reply },
      { lives: 2, language: null },
    );
  expect(report("RARE_WORD", { cost: "LIFE" })).toMatchObject({
    tone: "miss",
    text: expect.stringMatching(/forgiving/),
  });
  expect(report("RARE_WORD", { bonusEarned: true })).toMatchObject({ tone: "hit", text: "" });
  expect(report("RARE_WORD", { bonusEarned: false })).toMatchObject({ tone: "plain", text: "" });
  expect(report("NOT_A_WORD", { cost: "LIFE" })).toMatchObject({ tone: "miss", text: "" });
});

test("a list's language decides which tile a letter takes, and how the diagonal's capitals read", () => {
  expect(tilesFor([..."NÑA"], "ñán", [], "es")).toEqual([1, 2, 0]);
  expect(tilesFor([..."İI"], "ıi", [], "tr")).toEqual([1, 0]);
  expect(tilesFor([..."MASS"], "maß", [], "de")).toEqual([0, 1, 2, 3]);
  const turkish = { slots, grid: grid.with(1, ".İkI..."), solution: null, language: "tr" };
  expect(entriesOf(turkish)[1].word).toBe("ikı");
});

test("a room's shared board adds to the player's own, and takes nothing away", () => {
  const theirs = solution.with(1, ".C##...");
  const game = { slots, grid, solution: null, language: null, foundWords: ["cat"] };
  expect(withShared(game, theirs)).toMatchObject({ grid: solution, foundWords: ["cab", "cat"] });
});

test("a result speaks of its own game", () => {
  const lost = { status: "LOST", lives: 2, occasion: { kind: "SOLO" }, streak: { wins: 0, points: 0 } };
  expect(streakSentence(lost)).toBeNull();
  expect(streakSentence({ ...lost, streak: { wins: 2, points: 90 } })).toMatch(/^This game ended .* 2 wins/);
  expect(verdictOf(lost, false)).toBe("You gave up");
  expect(verdictOf({ ...lost, occasion: { kind: "ROOM" } }, false)).toBe("Game over");
  expect(rankSentence({ points: 999, maxPoints: 1000, rank: { next: "Legend", pointsToNext: 1 } })).toBe(
    "You scored 99% of the board, 1 point short of Legend.",
  );
});
