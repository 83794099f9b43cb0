import { START_CROSSWORD } from "../../../client/games/crossword.ts";
import { startOrResume } from "../../api/client.ts";
import { gamePath } from "./path.ts";

/** Resolves to the path of the new game. */
export async function startGame(wordListId: string): Promise<string> {
  return gamePath(await startOrResume(START_CROSSWORD, { wordListId }));
}
