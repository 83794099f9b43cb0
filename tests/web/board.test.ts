import { expect, test } from "vitest";
import { boundsOf, entriesOf, revealedBetween } from "../../web/games/worderly/board/geometry.ts";
import { shuffled, tilesFor } from "../../web/games/worderly/play/rack.ts";
import { reportOn } from "../../web/games/worderly/report.ts";

const slots = [
  { row: 1, column: 1, direction: "DIAGONAL", pattern: "###" },
  { row: 1, column: 1, direction: "ACROSS", pattern: "###" },
] as const;
const grid = [".......", ".Cat...", ".......", "...#...", ".......", ".....#."];
const solution = [".......", ".Cat...", ".......", "...A...", ".......", ".....B."];

test("a board is cropped to its cells", () => {
  expect(boundsOf(slots)).toEqual({ row: 1, column: 1, rows: 5, columns: 5 });
});

test("patterns are read from the grid, and missed words from the solution", () => {
  expect(entriesOf(slots, grid, null)).toMatchObject([
    { pattern: "c##", found: false, word: null },
    { pattern: "cat", found: true, word: "cat" },
  ]);
  expect(entriesOf(slots, grid, solution)[0]).toMatchObject({ found: false, word: "cab" });
  expect(revealedBetween(grid, solution)).toEqual([
    { row: 3, column: 3 },
    { row: 5, column: 5 },
  ]);
});

test("each typed letter takes one tile, the tapped one first", () => {
  expect(tilesFor([..."TABBED"], "bébbz", [3])).toEqual([3, 4, 2, -1, -1]);
});

test("a shuffle always changes the order", () => {
  for (let round = 0; round < 20; round++) {
    expect(shuffled([0, 1], ["A", "B"])).toEqual([1, 0]);
    expect(shuffled([0, 1, 2], ["A", "A", "B"]).at(-1)).not.toBe(2);
  }
});

test("the forgiving rules are mentioned when a real word costs a life, and only then", () => {
  const report = (outcome, reply) =>
    reportOn({ word: "eta" }, { outcome, message: "", cost: "NOTHING", completedWords: [], ...reply }, { lives: 2 });
  expect(report("RARE_WORD", { cost: "LIFE" })).toMatchObject({
    tone: "miss",
    text: expect.stringMatching(/forgiving/),
  });
  expect(report("RARE_WORD", { bonusEarned: true })).toMatchObject({ tone: "hit", text: "" });
  expect(report("RARE_WORD", { bonusEarned: false })).toMatchObject({ tone: "plain", text: "" });
  expect(report("NOT_A_WORD", { cost: "LIFE" })).toMatchObject({ tone: "miss", text: "" });
});
