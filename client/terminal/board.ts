import { lettersIn } from "../../functions/engine/language.ts";
import type { Direction } from "../generated/types.ts";

export const HIDDEN = "#";
export const NO_CELL = ".";

export interface Cell {
  readonly row: number;
  readonly column: number;
}

export type Grid = readonly (readonly string[])[];

/** A word of a board, which the player can pick by Tab or by its id. */
export interface Entry {
  /** A number, then `a` or `d` where two words can share one. */
  readonly id: string;
  readonly cells: readonly Cell[];
  readonly open: boolean;
  readonly label: string;
  readonly spoken: string;
}

export interface Board {
  readonly grid: Grid;
  /** Null until the game is over. */
  readonly solution: Grid | null;
  readonly diagonal?: readonly Cell[];
  readonly entries: readonly Entry[];
}

const STEPS: Readonly<Record<Direction, readonly [down: number, across: number]>> = {
  ACROSS: [0, 1],
  DOWN: [1, 0],
  DIAGONAL: [2, 2],
};

export function cellsOf({ row, column, direction }: Cell & { readonly direction: Direction }, length: number): Cell[] {
  const [down, across] = STEPS[direction];
  return Array.from({ length }, (_, index) => ({ row: row + index * down, column: column + index * across }));
}

/** The rows as the API gives them, as letters in upper case. One that would become two, as ß does, stays as it is. */
export function gridOf(rows: readonly string[], language: string | null): Grid {
  const { split, upper } = lettersIn(language);
  return rows.map((row) => split(row).map((letter) => (split(upper(letter)).length > 1 ? letter : upper(letter))));
}

export const letterAt = (grid: Grid, { row, column }: Cell): string => grid[row]?.[column] ?? NO_CELL;

export const patternOf = (grid: Grid, cells: readonly Cell[]): string =>
  cells.map((cell) => letterAt(grid, cell)).join("");

export function cellsWhere(grid: Grid, test: (letter: string, cell: Cell) => boolean): Cell[] {
  return grid.flatMap((letters, row) =>
    letters.flatMap((letter, column) => (test(letter, { row, column }) ? [{ row, column }] : [])),
  );
}
