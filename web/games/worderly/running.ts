import { hasCode } from "../../../client/errors.ts";
import type { WorderlyRules } from "../../../client/generated/types.ts";
import { graphql } from "../../../client/graphql.ts";
import { untilAnswered } from "../../../client/retry.ts";
import { client, readSession } from "../../api/client.ts";
import { lastRunning } from "../running.ts";

const RANKED = graphql(`query RankedGames {
  session { ORIGINAL: worderly(rules: ORIGINAL) { id status } FORGIVING: worderly(rules: FORGIVING) { id status } }
}`);
const STATUS = graphql(`query WorderlyStatus($id: ID!) { game: worderlyGame(id: $id) { status } }`);

export function gamePath(id: string): string {
  return `worderly/game/${id}`;
}

/** The id of the running ranked game under each rule set. */
export async function runningRanked(signal: AbortSignal): Promise<Partial<Record<WorderlyRules, string>>> {
  const session = await readSession(RANKED, signal);
  const games = session ? Object.entries(session) : [];
  return Object.fromEntries(games.flatMap(([rules, game]) => (game?.status === "PLAYING" ? [[rules, game.id]] : [])));
}

async function isRunning(id: string, signal: AbortSignal): Promise<boolean> {
  try {
    return (await client.readOwn(STATUS, { id }, untilAnswered(signal)))?.game.status === "PLAYING";
  } catch (error) {
    if (hasCode(error, "NOT_FOUND")) return false;
    throw error;
  }
}

/** Prefers the game last opened on this device, since the session does not list unranked ones. */
export async function findRunning(signal: AbortSignal): Promise<string | null> {
  const opened = lastRunning("worderly");
  if (opened && (await isRunning(opened, signal))) return opened;
  return Object.values(await runningRanked(signal))[0] ?? null;
}
