import type { VNode } from "preact";
import type { DailyBar } from "../../client/generated/types.ts";

/** A table that is drawn as bars, so a screen reader gets the same figures. The best result is on top. */
export function Chart({ measure, bars }: { measure: string; bars: readonly DailyBar[] }): VNode {
  const most = Math.max(...bars.map(({ players }) => players));
  return (
    <table class="daily-chart">
      <thead>
        <tr>
          <th scope="col">{measure}</th>
          <th scope="col">Players</th>
        </tr>
      </thead>
      <tbody>
        {[...bars].reverse().map(({ label, players, mine }) => (
          <tr key={label} class={mine ? "mine" : ""}>
            <th scope="row">{label}</th>
            <td>
              <i style={{ "--share": players / most }} /> {players.toLocaleString("en")}{" "}
              {mine && <span class="badge">You</span>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
