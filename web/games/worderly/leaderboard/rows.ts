import type { WorderlyRules } from "../../../../client/generated/types.ts";
import { graphql } from "../../../../client/graphql.ts";
import { untilAnswered } from "../../../../client/retry.ts";
import { client, read } from "../../../api/client.ts";

const TOP = graphql(`query Leaderboard($rules: WorderlyRules!, $first: Int!) {
  leaderboard(rules: $rules, first: $first, bestOnly: true) { rank playerName wins points mine }
}`);
const OWN = graphql(`query LeaderboardPlace($rules: WorderlyRules!) {
  leaderboardPlace(rules: $rules) { rank playerName wins points }
}`);

/** Only the player's own row can lack a name, or a rank. */
export interface Row {
  readonly rank: number | null;
  readonly playerName: string | null;
  readonly wins: number;
  readonly points: number;
  readonly mine: boolean;
}

/** The first few players' best streaks, and then the player's own if it is not among them. */
export async function loadRows(rules: WorderlyRules, signal: AbortSignal, first = 10): Promise<readonly Row[]> {
  const { leaderboard } = await read(TOP, { rules, first }, signal);
  if (leaderboard.some(({ mine }) => mine)) return leaderboard;
  const own = (await client.readOwn(OWN, { rules }, untilAnswered(signal)))?.leaderboardPlace;
  return own ? [...leaderboard, { ...own, mine: true }] : leaderboard;
}

export function lacksName(rows: readonly Row[]): boolean {
  return rows.some(({ playerName }) => playerName === null);
}
