import { expect, test } from "vitest";
import type { Placement } from "../../../../functions/games/worderly/board.ts";
import { faultsOf } from "./checker.ts";
import { draw, seededService } from "./drawing.ts";

const board = await draw(seededService(1), "SIMPLE_SCROLL");
const answers = board.placements.map(({ word }) => word);
const middle = board.placements.find(({ direction }) => direction === "DIAGONAL") as Placement;
const long = board.placements.find((placed) => placed !== middle && placed.word.length > 3) as Placement;

test.each<[string, readonly Placement[]]>([
  ["runs and words differ", [...board.placements, { ...long, word: long.word.slice(0, 3) }]],
  ["not connected", [...board.placements, { ...long, row: 0, column: 0, direction: "DOWN" }]],
  ["not complete", board.placements.filter((placed) => placed !== long)],
  ["middle cell not crossed", [middle, long]],
  ["middle word is off centre", board.placements.map((placed) => ({ ...placed, column: placed.column + 1 }))],
  ["cell outside the book", board.placements.map((placed) => ({ ...placed, row: placed.row + 9 }))],
  ["letters clash", [...board.placements, { ...long, word: "zzz" }]],
  ["word repeated", [...board.placements, long]],
])("the checker notices: %s", (fault, placements) => {
  expect(faultsOf({ ...board, placements: [...placements] }, "SIMPLE_SCROLL", answers)).toContain(fault);
});

test("the checker notices a rack that shows the middle word", () => {
  expect(faultsOf({ ...board, letters: middle.word }, "SIMPLE_SCROLL", answers)).toEqual(["rack shows a word"]);
});
