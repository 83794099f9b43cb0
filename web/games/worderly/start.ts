import { START_WORDERLY } from "../../../client/games/worderly.ts";
import type { VariablesOf } from "../../../client/graphql.ts";
import { startOrResume } from "../../api/client.ts";

/** Resolves to the id of the game. */
export function startGame(choices: VariablesOf<typeof START_WORDERLY>): Promise<string> {
  const classic = choices.mode === "CLASSIC";
  return startOrResume(START_WORDERLY, classic ? { ...choices, difficulty: null, wizard: null } : choices);
}
