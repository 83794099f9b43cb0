/**
 * What a reader understood. The counts add up: `used` and every `skipped` count make the number of items in the input.
 * An item of a word list is a line, each part of a line that holds several, or an entry whose hint runs on below it.
 * An item of a song pack is a file, each song of a file that holds several, or a name in texts_names.txt with no file.
 */
export interface ReadReport {
  /** The number of entries or songs. */
  readonly used: number;
  readonly skipped: readonly Skipped[];
  /** What may have been misread. Empty for a clean file. */
  readonly doubts: readonly Doubt[];
}

export interface Skipped {
  readonly reason: string;
  readonly count: number;
  /** The first few, each cut short. */
  readonly examples: readonly string[];
}

export interface Doubt {
  readonly reason: string;
  /** The first few, each with its line or file: `Line 3: Los animales`. */
  readonly examples: readonly string[];
  /** Indexes of the first 1,000 entries or songs that it concerns. None when it is about a line that was left out. */
  readonly rows: readonly number[];
}
