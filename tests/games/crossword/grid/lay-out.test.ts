import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../../../functions/engine/random.ts";
import { layOutCrossword } from "../../../../functions/games/crossword/grid/lay-out.ts";
import { faultsOf, picture, piecesOf } from "./checker.ts";
import { everydayLists, KINDS } from "./lists.ts";

const cellsOf = (text) => text.split(" ").map((word) => [...word]);

function layOut(words, seed = 1) {
  const layout = layOutCrossword(words, seededRandom(seed));
  expect(faultsOf(words, layout), picture(words, layout)).toEqual([]);
  return { ...layout, pieces: piecesOf(words, layout), area: layout.rows * layout.columns };
}

describe("the checker", () => {
  const across = (word, row, column) => ({ word, row, column, direction: "ACROSS" });
  const down = (word, row, column) => ({ word, row, column, direction: "DOWN" });

  test.each([
    ["a sound grid", "cat cow", 3, 3, [across(0, 0, 0), down(1, 0, 0)], []],
    ["a missing word", "cat cow", 1, 3, [across(0, 0, 0)], ["not every word is placed once"]],
    ["a clash", "cat dog", 3, 3, [across(0, 0, 0), down(1, 0, 0)], ["0,0 DOWN is not word 1"]],
    ["words side by side", "at to", 2, 3, [across(0, 0, 0), across(1, 1, 1)], ["0,1 DOWN is no word"]],
    ["a word inside another", "cats cat", 1, 4, [across(0, 0, 0), across(1, 0, 0)], ["0,0 ACROSS is not word 1"]],
    ["a word on its twin", "cat cat", 1, 3, [across(0, 0, 0), across(1, 0, 0)], ["0,0 ACROSS is not word 1"]],
    ["a word off the grid", "cat cow", 2, 3, [across(0, 0, 0), down(1, 0, 0)], ["0,0 DOWN is not word 1"]],
    ["a margin", "cat cow", 4, 3, [across(0, 0, 0), down(1, 0, 0)], ["a margin is empty"]],
  ])("judges %s", (_, text, rows, columns, placements, faults) => {
    expect(faultsOf(cellsOf(text), { rows, columns, placements })).toEqual(faults);
  });

  test("counts pieces", () => {
    const placements = [across(0, 0, 0), across(1, 2, 0), down(2, 0, 0)];
    expect(piecesOf(cellsOf("cat wet"), { placements: placements.slice(0, 2) })).toBe(2);
    expect(piecesOf(cellsOf("cat wet cow"), { placements })).toBe(1);
  });
});

test.each([1, 2, 5, 26, 500])("any words from an alphabet of %i are laid out soundly", (letters) => {
  const cell = fc.nat(letters - 1).map(String);
  const lists = [3, 12, 60].map((maxLength) =>
    fc.array(fc.array(cell, { minLength: 1, maxLength, size: "max" }), { minLength: 2, maxLength: 30, size: "max" }),
  );
  fc.assert(
    fc.property(fc.oneof(...lists), fc.nat(), (words, seed) => void layOut(words, seed)),
    { seed: letters, numRuns: 25 },
  );
});

// The areas are 0.6 of what the library needs for these lists, except the first, where it leaves words out.
test.each([
  [KINDS[0], 17, 100],
  [KINDS[1], 20, 188],
  [KINDS[2], 20, 352],
])("$name make a small, square grid in one piece", (kind, whole, area) => {
  const layouts = everydayLists(kind).map(layOut);
  const mean = (figure) => layouts.reduce((sum, layout) => sum + figure(layout), 0) / layouts.length;
  expect(layouts.filter(({ pieces }) => pieces === 1).length).toBeGreaterThanOrEqual(whole);
  expect(mean((layout) => layout.area)).toBeLessThanOrEqual(area);
  expect(mean(({ rows, columns }) => Math.max(rows / columns, columns / rows))).toBeLessThan(1.4);
});

test("the same seed gives the same layout, and another seed another", () => {
  const [words] = everydayLists(KINDS[1], 1);
  expect(layOut(words, 5)).toEqual(layOut(words, 5));
  expect(new Set([1, 2, 3, 4, 5].map((seed) => picture(words, layOut(words, seed)))).size).toBe(5);
});

test.each([
  ["cat cat", 1],
  ["cat cats scat at", 1],
  ["cat dog", 2],
  ["cat tea ねこ こども", 2],
  ["水 水果 火", 2],
])("%s come in %i pieces", (text, pieces) => expect(layOut(cellsOf(text)).pieces).toBe(pieces));

test("words that share no letter are packed closely", () => {
  const words = Array.from({ length: 30 }, (_, word) => [0, 1, 2, 3].map((at) => `${word}.${at}`));
  const { pieces, area } = layOut(words);
  expect(pieces).toBe(30);
  // With a gap below it and after it, each takes 10 cells.
  expect(area).toBeLessThanOrEqual(300);
});

test("the longest words, which can cross only at their ends, are all placed", () => {
  const cell = (word, at) => (at % 59 === 0 ? `end ${word + at / 59}` : `${word}.${at}`);
  const words = Array.from({ length: 30 }, (_, word) => Array.from({ length: 60 }, (_, at) => cell(word, at)));
  expect(layOut(words).placements).toHaveLength(30);
});
