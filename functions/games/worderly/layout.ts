import { LRUCache } from "lru-cache";
import { type Layout as AnyLayout, layOut } from "../../engine/cells.ts";
import type { Board, Placement } from "./board.ts";

export type Layout = AnyLayout<Placement>;
export type Slot = Layout["slots"][number];

// A layout takes several times its board's memory and is quick to make, so few are kept.
const layouts = new LRUCache<Board, Layout>({
  max: 16,
  memoMethod: (board) => layOut(board.placements, ({ word }) => [...word]),
});

export function layoutOf(board: Board): Layout {
  return layouts.memo(board);
}
