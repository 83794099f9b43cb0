import type { Song } from "../engine/sources.ts";

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly songs: readonly Song[];
}

export const MAX_CLUE_WORDS = 15;
