import { type Game, START_HANGMAN } from "../../../client/games/hangman.ts";
import type { VariablesOf } from "../../../client/graphql.ts";
import { startOrResume } from "../../api/client.ts";
import { gamePath } from "./running.ts";

export const USUAL_CHANCES = 6;
export const MOST_CHANCES = 26;

export type Lesson = NonNullable<Game["lesson"]>;

export interface Sequel {
  readonly chances: number;
  readonly missedOnly?: boolean;
}

export function isLastWord(lesson: Pick<Lesson, "position" | "total"> | null | undefined): boolean {
  return !!lesson && lesson.position === lesson.total;
}

/** Resolves to the path of the new game. `after` is the game that it follows, so that a retry skips no word. */
export async function startGame(choices: VariablesOf<typeof START_HANGMAN>): Promise<string> {
  return gamePath(await startOrResume(START_HANGMAN, choices));
}
