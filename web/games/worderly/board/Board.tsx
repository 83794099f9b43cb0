import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "../../../../client/games/worderly.ts";
import { FreshTiles, PickedCells, Row } from "./Cells.tsx";
import { Camera } from "./camera.ts";
import { boundsOf, type Cell, cellsOf, type Place } from "./geometry.ts";
import { listenForGestures } from "./gestures.ts";
import { ZoomButtons } from "./ZoomButtons.tsx";
import "./board.css";
import "./cells.css";

const NO_CELLS: readonly Cell[] = [];

interface Props {
  readonly game: Game;
  /** The cells that the last move revealed. */
  readonly fresh?: readonly Cell[];
  readonly picked?: Place | null;
  /** Whenever this changes, the picked slot is brought close. */
  readonly picks?: number;
  readonly onTap: (cell: Cell) => void;
  /** Shown under the board, beside the zoom buttons. */
  readonly caption: ComponentChildren;
  readonly children?: ComponentChildren;
}

export function Board({ game, fresh = NO_CELLS, picked, picks, onTap, caption, children }: Props): VNode {
  const { slots, grid, solution } = game;
  const viewport = useRef<HTMLElement>(null);
  const sheet = useRef<HTMLDivElement>(null);
  const camera = useRef<Camera>(null);
  const tap = useRef(onTap);
  tap.current = onTap;
  const bounds = useMemo(() => boundsOf(slots), [game.id]);
  const diagonal = useMemo(() => slots.find(({ direction }) => direction === "DIAGONAL"), [game.id]);

  useLayoutEffect(() => {
    if (!viewport.current || !sheet.current) return;
    const lens = new Camera(viewport.current, sheet.current, bounds);
    camera.current = lens;
    const listening = new AbortController();
    listenForGestures(lens, (cell) => tap.current(cell), listening.signal);
    const observer = new ResizeObserver(() => lens.refit());
    observer.observe(viewport.current, { box: "border-box" });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [bounds]);
  useEffect(() => camera.current?.show(fresh), [fresh]);
  useEffect(() => camera.current?.closeIn(picked ? cellsOf(picked) : []), [picks]);
  const rows = useMemo(
    () =>
      // The empty rows below the last word would let a board that fits be scrolled.
      grid
        .slice(0, bounds.row + bounds.rows)
        .map((text, row) => <Row key={row} row={row} text={text} solution={solution?.[row]} diagonal={diagonal} />),
    [grid, solution, diagonal],
  );
  const zoomButtons = useMemo(() => <ZoomButtons camera={camera} />, []);

  return (
    <div class="board" style={{ "--board-columns": bounds.columns, "--board-rows": bounds.rows }}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a zoomed board is scrolled with the arrow keys. */}
      <section ref={viewport} class="viewport" tabIndex={0} aria-label="Board">
        <div ref={sheet} class="sheet" role="img" aria-label="The crossword. The word list reads it slot by slot.">
          <div class="origin" style={{ "--top": bounds.row, "--left": bounds.column }}>
            {diagonal && (
              <div
                class="ley-line"
                style={{ "--row": diagonal.row, "--column": diagonal.column, "--steps": cellsOf(diagonal).length - 1 }}
              />
            )}
            {rows}
            <FreshTiles key={game.turn} cells={fresh} grid={grid} diagonal={diagonal} />
            <PickedCells cells={picked ? cellsOf(picked) : NO_CELLS} />
          </div>
        </div>
      </section>
      {children}
      {picked?.meaning && (
        <p class="slot-meaning" dir="auto">
          {picked.meaning}
        </p>
      )}
      <div class="board-bar">
        {caption}
        {zoomButtons}
      </div>
    </div>
  );
}
