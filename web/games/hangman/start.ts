import { START_HANGMAN } from "../../../client/games/hangman.ts";
import { startOrResume } from "../../api/client.ts";
import { gamePath } from "./running.ts";

export const USUAL_CHANCES = 6;
export const MOST_CHANCES = 26;

/** Resolves to the path of the new game. `after` is the game that it follows, so that a retry skips no word. */
export async function startGame(chances: number, wordListId?: string | null, after?: string): Promise<string> {
  return gamePath(await startOrResume(START_HANGMAN, { chances, wordListId, after }));
}
