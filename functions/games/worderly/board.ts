import * as v from "valibot";

export const MIN_WORD_LENGTH = 3;

const placementSchema = v.object({
  word: v.string(),
  row: v.number(),
  column: v.number(),
  direction: v.picklist(["ACROSS", "DOWN", "DIAGONAL"]),
});
export type Placement = v.InferOutput<typeof placementSchema>;

/** All text is in plain spelling, one UTF-16 unit a tile in both lower and upper case. */
export const boardSchema = v.object({
  /** The rack as shown: shuffled, and spelling none of the board's words. */
  letters: v.string(),
  /** By row, then column, then direction, so that the order says nothing about the words. */
  placements: v.array(placementSchema),
  /** The rack's words that are off the board, sorted. With them a guess is judged without a dictionary. */
  rare: v.array(v.string()),
  excluded: v.array(v.string()),
});
export type Board = v.InferOutput<typeof boardSchema>;

/** The same for every order of the same letters. */
export function rackOf(letters: string): string {
  return [...letters].sort().join("");
}
