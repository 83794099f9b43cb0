import { seededRandom } from "../../../../functions/engine/random.ts";
import type { BookId } from "../../../../functions/games/worderly/books.ts";
import { createGridService } from "../../../../functions/games/worderly/grid/service.ts";
import type { GridService, OwnList } from "../../../../functions/games/worderly/grid-service.ts";

export const GRID_DIR = "dist/content/grid";

export function seededService(seed: number, gridDir = GRID_DIR) {
  return createGridService(gridDir, seededRandom(seed));
}

export async function draw(service: GridService, book: BookId, more: { avoidRacks?: string[]; list?: OwnList } = {}) {
  const reply = await service({ task: "board", book, avoidRacks: [], ...more });
  if (!("board" in reply)) throw new Error(`${book} was refused.`);
  return reply.board;
}
