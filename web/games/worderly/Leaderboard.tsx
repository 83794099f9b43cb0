import type { VNode } from "preact";
import type { WorderlyRules } from "../../../client/generated/types.ts";
import { graphql, type ResultOf } from "../../../client/graphql.ts";
import { read } from "../../api/client.ts";
import { useLoad } from "../../api/hooks.ts";
import { TROPHY } from "../../art/tokens.ts";
import { href } from "../../state/location.ts";
import { readSaved } from "../../state/saved.ts";
import { Failure, Panel } from "../../ui/Panel.tsx";
import { RULE_NAMES } from "./names.ts";
import "./leaderboard.css";

const SHOWN = 10;
const SEARCHED = 100;
const LEADERBOARD = graphql(`query Leaderboard($rules: WorderlyRules!, $first: Int!) {
  leaderboard(rules: $rules, first: $first) { rank playerName wins points mine }
}`);

type LeaderboardRow = ResultOf<typeof LEADERBOARD>["leaderboard"][number];

async function topRows(rules: WorderlyRules, first: number, signal: AbortSignal): Promise<readonly LeaderboardRow[]> {
  return (await read(LEADERBOARD, { rules, first }, signal)).leaderboard;
}

/** The top ten, and under them the player's best row if it lies a little further down. */
export async function standings(rules: WorderlyRules, signal: AbortSignal): Promise<readonly LeaderboardRow[]> {
  const rows = await topRows(rules, SEARCHED, signal);
  const own = rows.find(({ mine }) => mine);
  return rows.filter((row) => row.rank <= SHOWN || row === own);
}

export function Standings({ rows }: { rows: readonly LeaderboardRow[] }): VNode {
  if (rows.length === 0)
    return <p class="no-rows muted">No streaks yet. Win a game of Worderly to take first place.</p>;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Rank</th>
          <th scope="col" class="text">
            Wizard
          </th>
          <th scope="col">Wins</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, playerName, wins, points, mine }) => (
          <tr key={rank} class={mine ? "mine" : ""}>
            <td>
              <span class={`rank rank-${rank}`}>{rank}</span>
            </td>
            <th scope="row">
              <bdi>{playerName}</bdi> {mine && <span class="badge">You</span>}
            </th>
            <td>{wins}</td>
            <td>{points.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LeaderboardPanel(): VNode {
  const rules = readSaved<{ rules: WorderlyRules }>("worderly.choices")?.rules ?? "ORIGINAL";
  const { data, failure } = useLoad((signal) => topRows(rules, 3, signal));
  return (
    <Panel title="Leaderboard" picture={TROPHY}>
      <div class="podium">
        {data && <Standings rows={data} />}
        <Failure message={failure} />
      </div>
      <p class="small muted">
        {RULE_NAMES[rules]} rules. <a href={href("leaderboard")}>See all the best streaks</a>
      </p>
    </Panel>
  );
}
