import type { VNode } from "preact";
import type { Row } from "./rows.ts";
import "./leaderboard.css";

export function Standings({ rows }: { rows: readonly Row[] }): VNode {
  if (rows.length === 0) return <p class="no-rows muted">Nobody is listed yet. It takes one win and a name.</p>;
  return (
    <table class="standings">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col" class="text">
            Player
          </th>
          <th scope="col">Wins</th>
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, playerName, wins, points, mine }, index) => (
          <tr key={index} class={mine ? "mine" : ""}>
            <td>
              <span class={`place place-${rank}`}>{rank ?? "–"}</span>
            </td>
            <th scope="row">
              <bdi>{playerName ?? "Not listed"}</bdi> {mine && <span class="badge">You</span>}
            </th>
            <td>{wins}</td>
            <td>{points.toLocaleString("en")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
