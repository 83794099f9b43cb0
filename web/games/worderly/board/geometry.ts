import type { Game } from "../../../../client/games/worderly.ts";
import type { Direction } from "../../../../client/generated/types.ts";
import { lettersIn } from "../../../../functions/engine/language.ts";

export const HIDDEN = "#";
export const NO_CELL = ".";

/** A slot's place, and its meaning if a hint gave that. Its letters are read from the grid. */
export type Place = Game["slots"][number];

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
  /** Its index in the game's slots. */
  readonly slot: number;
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
  const [down, across] = STEPS[place.direction];
  const [rows, columns] = [row - place.row, column - place.column];
  const steps = down ? rows / down : columns / across;
  const isInLine = Number.isInteger(steps) && rows === steps * down && columns === steps * across;
  return isInLine && steps >= 0 && steps < [...place.pattern].length;
}

/** The smallest rectangle that holds every cell. */
export function boundsOf(places: readonly Place[]): Bounds {
  const cells = places.flatMap(cellsOf);
  const rows = cells.map(({ row }) => row);
  const columns = cells.map(({ column }) => column);
  const [row, column] = [Math.min(...rows), Math.min(...columns)];
  return { row, column, rows: Math.max(...rows) - row + 1, columns: Math.max(...columns) - column + 1 };
}

function readerOf(grid: readonly string[], language: string | null): (place: Place) => string {
  // Letter by letter, since a whole row would turn a last sigma into the final form.
  const letters = grid.map((row) => [...row.replace(/\p{Lu}/gu, lettersIn(language).lower)]);
  // It runs for every slot at every move, so it makes no list of cells.
  return ({ row, column, direction, pattern }) => {
    const step = STEPS[direction];
    let word = "";
    for (const _ of pattern) {
      word += letters[row]?.[column];
      row += step[0];
      column += step[1];
    }
    return word;
  };
}

export function entriesOf(game: Pick<Game, "slots" | "grid" | "solution" | "language">): Entry[] {
  const patternOf = readerOf(game.grid, game.language);
  const answerOf = game.solution && readerOf(game.solution, game.language);
  return game.slots.map((place, slot) => {
    const pattern = patternOf(place);
    const found = !pattern.includes(HIDDEN);
    return { slot, place, pattern, found, word: found ? pattern : (answerOf?.(place) ?? null) };
  });
}

export function revealedBetween(before: readonly string[], after: readonly string[]): Cell[] {
  return after.flatMap((text, row) => {
    if (text === before[row]) return [];
    const earlier = [...(before[row] ?? "")];
    return [...text].flatMap((letter, column) => (letter === earlier[column] ? [] : [{ row, column }]));
  });
}
