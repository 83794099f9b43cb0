import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { seededRandom } from "../../../../functions/engine/random.ts";
import { BOOK_IDS, BOOKS } from "../../../../functions/games/worderly/books.ts";
import { composeBoard, wordsOf } from "../../../../functions/games/worderly/grid/compose.ts";
import { blockGridWords, readRackCatalogue } from "../../../../functions/games/worderly/grid/content.ts";
import { faultsOf, spells } from "./checker.ts";
import { GRID_DIR, seededService } from "./drawing.ts";

function copyOfContent() {
  const gridDir = mkdtempSync(join(tmpdir(), "blocked-"));
  onTestFinished(() => rmSync(gridDir, { recursive: true }));
  cpSync(GRID_DIR, gridDir, { recursive: true });
  return gridDir;
}

test("a blocked answer or rare word is excluded, and each rack that had it still makes a board", () => {
  const gridDir = copyOfContent();
  expect(blockGridWords(new Set(["Gun", "café", "gnu", "two words"]), gridDir)).toEqual(BOOK_IDS);
  for (const word of ["gun", "cafe", "gnu"]) {
    const racks = BOOK_IDS.flatMap((book) => readRackCatalogue(gridDir, book).map((rack) => ({ book, rack })));
    const spelling = racks.filter(({ rack }) => spells(rack.letters, word));
    expect(spelling.length).toBeGreaterThan(0);
    for (const { book, rack } of spelling) {
      const board = composeBoard(BOOKS[book], rack, seededRandom(rack.provenSeed ?? -1));
      expect(board && faultsOf(board, book, wordsOf(rack.answers))).toEqual([]);
      expect(board?.excluded).toContain(word);
    }
  }
});

test("a book whose racks lose their middle words is no longer offered", async () => {
  const gridDir = copyOfContent();
  const words = readRackCatalogue(gridDir, "GREAT_BIBLIOTHECA").flatMap(({ answers }) => wordsOf(answers));
  const books = blockGridWords(new Set(words.filter((word) => word.length === 9)), gridDir);
  expect(books).toEqual(BOOK_IDS.slice(0, -1));
  expect(await seededService(1, gridDir)({ task: "board", book: "GREAT_BIBLIOTHECA", avoidRacks: [] })).toEqual({
    books,
  });
});
