import type { VNode } from "preact";
import { useLoad } from "../../api/hooks.ts";
import { TROPHY } from "../../art/tokens.ts";
import { href } from "../../state/location.ts";
import { Page, Waiting } from "../../ui/Page.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Standings, standings } from "./Leaderboard.tsx";
import { RULE_NAMES, RULE_SETS } from "./names.ts";

export function LeaderboardScreen(): VNode {
  const { data, failure } = useLoad((signal) => Promise.all(RULE_SETS.map((rules) => standings(rules, signal))));
  if (!data) return <Waiting title="Leaderboard" failure={failure} />;
  return (
    <Page title="Leaderboard" layout="wide">
      <div class="columns">
        {RULE_SETS.map((rules, index) => (
          <Panel key={rules} title={`${RULE_NAMES[rules]} rules`} picture={TROPHY}>
            <Standings rows={data[index] ?? []} />
          </Panel>
        ))}
      </div>
      <p class="centred muted">
        A streak is Worderly wins with no loss between them. <a href={href("record")}>Choose a name</a> to have yours
        shown.
      </p>
    </Page>
  );
}
