import type { VNode } from "preact";
import type { Game, Result } from "../../../../client/games/worderly.ts";
import { Panel } from "../../../ui/Panel.tsx";

const ROWS: Readonly<Record<string, (result: Result) => string | number>> = {
  Result: ({ status }) => (status === "WON" ? "Won" : "Lost"),
  Words: ({ wordsFound }) => wordsFound,
  Points: ({ points }) => points,
  "Lives left": ({ lives }) => lives,
  "Bonus words": ({ bonusWordCount }) => bonusWordCount,
  Moves: ({ turns }) => turns,
};

interface Props {
  readonly mine: Result;
  readonly challenge: NonNullable<Game["challenge"]>;
}

export function SideBySide({ mine, challenge: { playerName, result: theirs } }: Props): VNode {
  const lead = mine.points - theirs.points || mine.lives - theirs.lives;
  return (
    <Panel title={lead > 0 ? "You come out ahead" : lead < 0 ? "Your challenger stays ahead" : "A dead heat"}>
      <table class="side-by-side">
        <thead>
          <tr>
            <td />
            <th scope="col">You</th>
            <th scope="col">
              <bdi>{playerName ?? "Challenger"}</bdi>
            </th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(ROWS).map(([label, figure]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{figure(mine)}</td>
              <td>{figure(theirs)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
