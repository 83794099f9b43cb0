import { pick, type Random, seededRandom } from "../../../engine/random.ts";
import type { Board } from "../board.ts";
import type { Book } from "../books.ts";
import { composeBoard, type Rack } from "./compose.ts";

const TRIES = 10;

/** A proven seed always gives the same board, so it is the last resort. */
function boardFromAny(book: Book, racks: readonly Rack[], random: Random): Board | undefined {
  for (let tries = 0; tries < TRIES && racks.length > 0; tries++) {
    const board = composeBoard(book, pick(racks, random), random);
    if (board) return board;
  }
  const proofs = racks.flatMap((rack) => (rack.provenSeed === undefined ? [] : [{ rack, seed: rack.provenSeed }]));
  if (proofs.length === 0) return undefined;
  const { rack, seed } = pick(proofs, random);
  return composeBoard(book, rack, seededRandom(seed));
}

/** The racks that needn't be avoided, and then each avoided one alone, the longest unused first. */
function* choices(racks: readonly Rack[], avoidRacks: readonly string[]): Generator<Rack[]> {
  const newestFirst = new Set(avoidRacks.toReversed());
  yield racks.filter(({ letters }) => !newestFirst.has(letters));
  for (const avoided of [...newestFirst].reverse()) yield racks.filter(({ letters }) => letters === avoided);
}

export function drawBoard(book: Book, racks: readonly Rack[], avoidRacks: readonly string[], random: Random): Board {
  for (const choice of choices(racks, avoidRacks)) {
    const board = boardFromAny(book, choice, random);
    if (board) return board;
  }
  throw new Error(`No rack made a board for ${book.name}: the grid content is from another version. Build it again.`);
}
