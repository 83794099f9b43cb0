import { countBits, unionOf } from "./bitmap.ts";
import type { Progress } from "./game.ts";

/** Where a word lies on a grid. */
export interface Position {
  readonly row: number;
  readonly column: number;
  readonly direction: "ACROSS" | "DOWN" | "DIAGONAL";
}

export interface Cell {
  readonly row: number;
  readonly column: number;
  readonly letter: string;
  readonly diagonal: boolean;
}

export interface Layout<Word> {
  /** Numbered as the words first reach them. Stored progress depends on this order. */
  readonly cells: readonly Cell[];
  /** Each word, with the indexes of its cells. */
  readonly slots: readonly (Word & { readonly cells: readonly number[] })[];
}

const STEPS = { ACROSS: [0, 1], DOWN: [1, 0], DIAGONAL: [2, 2] } as const;

export function layOut<Word extends Position>(
  words: readonly Word[],
  lettersOf: (word: Word) => readonly string[],
): Layout<Word> {
  const cells: Cell[] = [];
  const indexAt = new Map<number, number>();
  const slots = words.map((word) => {
    const [rowStep, columnStep] = STEPS[word.direction];
    const indexes = lettersOf(word).map((letter, offset) => {
      const row = word.row + rowStep * offset;
      const column = word.column + columnStep * offset;
      const place = (row << 16) | column;
      const index = indexAt.get(place) ?? cells.length;
      indexAt.set(place, index);
      cells[index] = { row, column, letter, diagonal: word.direction === "DIAGONAL" || !!cells[index]?.diagonal };
      return index;
    });
    return { ...word, cells: indexes };
  });
  return { cells, slots };
}

/** A string a row: `.` where there is no cell, and `#` for one that `shown` gives no letter for. */
export function drawRows(
  size: { readonly rows: number; readonly columns: number },
  cells: readonly Cell[],
  shown: (cell: Cell, index: number) => string | null,
): string[] {
  const rows = Array.from({ length: size.rows }, () => new Array<string>(size.columns).fill("."));
  cells.forEach((cell, index) => {
    const line = rows[cell.row];
    if (line) line[cell.column] = shown(cell, index) ?? "#";
  });
  return rows.map((line) => line.join(""));
}

/** The indexes of the slots whose cells are all shown. */
export function fullSlots({ slots }: Layout<unknown>, isShown: (cell: number) => boolean): number[] {
  const full: number[] = [];
  for (const [index, { cells }] of slots.entries()) if (cells.every(isShown)) full.push(index);
  return full;
}

interface Revealed extends Progress {
  /** Bitmaps of cells. */
  readonly shown: string;
  readonly hinted?: string | undefined;
}

/** A state with every cell that the others have revealed too, and won if those are all the cells. */
export function pooled<State extends Revealed>(
  { cells }: Layout<unknown>,
  own: State,
  others: readonly State[],
): State {
  const all = [own, ...others];
  const shown = unionOf(all.map((state) => state.shown));
  const isWon = own.status === "PLAYING" && countBits(shown) === cells.length;
  return { ...own, shown, hinted: unionOf(all.map(({ hinted = "" }) => hinted)), status: isWon ? "WON" : own.status };
}
