import type { Game } from "../../../../client/games/worderly.ts";
import type { Direction } from "../../../../client/generated/types.ts";

export const HIDDEN = "#";
export const NO_CELL = ".";

/** What never changes of a slot. Its letters are read from the grid. */
export type Place = Omit<Game["slots"][number], "meaning">;

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export interface Bounds extends Cell {
  readonly rows: number;
  readonly columns: number;
}

/** A slot with its letters as they stand. */
export interface Entry {
  readonly place: Place;
  readonly pattern: string;
  readonly found: boolean;
  /** Known once it is found or the game is over. */
  readonly word: string | null;
}

const STEPS: Readonly<Record<Direction, readonly [number, number]>> = {
  ACROSS: [0, 1],
  DOWN: [1, 0],
  DIAGONAL: [2, 2],
};

export function cellsOf({ row, column, direction, pattern }: Place): Cell[] {
  const [down, across] = STEPS[direction];
  return [...pattern].map((_, index) => ({ row: row + index * down, column: column + index * across }));
}

export function covers(place: Place, { row, column }: Cell): boolean {
  return cellsOf(place).some((cell) => cell.row === row && cell.column === column);
}

/** The smallest rectangle that holds every cell. */
export function boundsOf(places: readonly Place[]): Bounds {
  const cells = places.flatMap(cellsOf);
  const rows = cells.map(({ row }) => row);
  const columns = cells.map(({ column }) => column);
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  return { row, column, rows: Math.max(...rows) - row + 1, columns: Math.max(...columns) - column + 1 };
}

function readerOf(grid: readonly string[]): (place: Place) => string {
  const letters = grid.map((row) => [...row]);
  // Letter by letter, since a whole word would turn its last sigma into the final form.
  return (place) => cellsOf(place).reduce((word, { row, column }) => word + letters[row]?.[column]?.toLowerCase(), "");
}

export function entriesOf(
  places: readonly Place[],
  grid: readonly string[],
  solution: readonly string[] | null,
): Entry[] {
  const patternOf = readerOf(grid);
  const answerOf = solution && readerOf(solution);
  return places.map((place) => {
    const pattern = patternOf(place);
    const found = !pattern.includes(HIDDEN);
    return { place, pattern, found, word: found ? pattern : (answerOf?.(place) ?? null) };
  });
}

export function revealedBetween(before: readonly string[], after: readonly string[]): Cell[] {
  return after.flatMap((text, row) => {
    if (text === before[row]) return [];
    const earlier = [...(before[row] ?? "")];
    return [...text].flatMap((letter, column) => (letter === earlier[column] ? [] : [{ row, column }]));
  });
}
