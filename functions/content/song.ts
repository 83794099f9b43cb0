/** All that is kept of a song. The lyrics cannot be rebuilt from it. */
export interface Song {
  readonly title: string;
  readonly otherTitles: readonly string[];
  readonly artist: string | null;
  readonly year: number | null;
  /** For the last clue, such as "Australian bush ballad". Only built-in songs have one. */
  readonly kind?: string;
  /**
   * Lower-case words without filler, most repeated first, ties in alphabetical order. There are enough
   * for the highest level in any order of ties, even when the words of the titles are hidden.
   */
  readonly words: readonly (readonly [word: string, count: number])[];
}

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly songs: readonly Song[];
}

export const MAX_CLUE_WORDS = 15;
