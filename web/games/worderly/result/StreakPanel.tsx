import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../../../client/games/worderly.ts";
import type { Streak } from "../../../../client/generated/types.ts";
import { graphql } from "../../../../client/graphql.ts";
import { readSession } from "../../../api/client.ts";
import { useLoad } from "../../../api/hooks.ts";
import { TROPHY } from "../../../art/tokens.ts";
import { NameForm } from "../../../player/NameForm.tsx";
import { Failure, Panel } from "../../../ui/Panel.tsx";
import { counted } from "../../../ui/text.ts";
import { Standings, standings } from "../Leaderboard.tsx";
import { RULE_NAMES } from "../names.ts";

const NAME = graphql(`query PlayerName { session { playerName } }`);

/** On AWS a win reaches the leaderboard's index a moment after the game has ended. */
const INDEX_LAG_MS = 2000;

export function streakSentence({ wins, points }: Streak, won: boolean): string {
  const size = `${counted(wins, "win")} and ${counted(points, "point")}`;
  if (won) return `Your streak: ${size}.`;
  return wins > 0 ? `That ends your streak of ${size}.` : "Your streak starts with your next win.";
}

export function StreakPanel({ game: { rules, status } }: { game: Game }): VNode {
  const [saves, setSaves] = useState(0);
  const [settled, setSettled] = useState(saves);
  const { data, failure } = useLoad(
    (signal) => Promise.all([standings(rules, signal), readSession(NAME, signal)]),
    `${saves} ${settled}`,
  );
  useEffect(() => {
    const timer = status === "WON" ? setTimeout(() => setSettled(saves + 1), INDEX_LAG_MS) : undefined;
    return () => clearTimeout(timer);
  }, [saves, status]);
  const [rows, player] = data ?? [];
  return (
    <Panel title={`Leaderboard · ${RULE_NAMES[rules]}`} picture={TROPHY}>
      {player?.playerName === null && (
        <NameForm label="Add your name to be listed" onSaved={() => setSaves(saves + 1)} />
      )}
      {rows && <Standings rows={rows} />}
      <Failure message={failure} />
    </Panel>
  );
}
