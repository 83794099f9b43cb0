import { BOOK_IDS, BOOKS } from "../../functions/games/worderly/books.ts";
import { stageLambda } from "../support/lambda.ts";
import { median, ms, percentile, printMemory, printTable } from "./figures.ts";
import { inNewProcess } from "./rig.ts";

const BOARDS = 10_000;

export async function boards() {
  const { entry, remove } = stageLambda("grid");
  const { figures, resident } = await inNewProcess({
    kind: "boards",
    entry,
    books: BOOK_IDS,
    rounds: BOARDS,
    samples: 5,
  });
  remove();
  printTable(`A complete board, CPU time over ${BOARDS} a book`, [
    ["Book", "Median", "p99", "Failures", "Racks"],
    ...figures.map(({ times, racks, failures }, at) => [
      BOOKS[BOOK_IDS[at]].name,
      ...[median(times), percentile(times, 0.99)].map(ms),
      failures,
      new Set(racks).size,
    ]),
  ]);
  printMemory("grid", BOARDS * BOOK_IDS.length, resident);
}
