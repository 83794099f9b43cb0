import type { GameName } from "../../client/generated/types.ts";
import { crossword } from "./crossword/index.ts";
import type { SiteGame } from "./game.ts";
import { hangman } from "./hangman/index.ts";
import { songs } from "./songs/index.ts";
import { worderly } from "./worderly/index.ts";

export const GAMES: readonly SiteGame[] = [worderly, hangman, songs, crossword];

export function siteGame(name: GameName): SiteGame {
  const game = GAMES.find(({ id }) => id === name);
  if (!game) throw new Error("This page does not know that game. Reload it to get the newest site.");
  return game;
}
