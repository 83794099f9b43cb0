import { crossword } from "./crossword/index.ts";
import type { SiteGame } from "./game.ts";
import { hangman } from "./hangman/index.ts";
import { songs } from "./songs/index.ts";
import { worderly } from "./worderly/index.ts";

export const GAMES: readonly SiteGame[] = [worderly, hangman, songs, crossword];
