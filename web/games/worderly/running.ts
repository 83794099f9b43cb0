import type { WorderlyRules } from "../../../client/generated/types.ts";
import { graphql } from "../../../client/graphql.ts";
import { readSession } from "../../api/client.ts";

const RANKED = graphql(`query RankedGames {
  session { ORIGINAL: worderly(rules: ORIGINAL) { id status } FORGIVING: worderly(rules: FORGIVING) { id status } }
}`);

export function gamePath(id: string): string {
  return `worderly/game/${id}`;
}

/** The id of the running ranked game under each rule set. */
export async function runningRanked(signal: AbortSignal): Promise<Partial<Record<WorderlyRules, string>>> {
  const session = await readSession(RANKED, signal);
  const games = session ? Object.entries(session) : [];
  return Object.fromEntries(games.flatMap(([rules, game]) => (game?.status === "PLAYING" ? [[rules, game.id]] : [])));
}
