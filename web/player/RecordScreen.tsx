import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasCode } from "../../client/errors.ts";
import { graphql } from "../../client/graphql.ts";
import { client, readSession } from "../api/client.ts";
import { useAction, useLoad } from "../api/hooks.ts";
import { QUILL, TROPHY } from "../art/tokens.ts";
import { GAMES } from "../games/index.ts";
import { go } from "../state/location.ts";
import { notice } from "../state/messages.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Page, Waiting } from "../ui/Page.tsx";
import { Failure, Figures, Panel } from "../ui/Panel.tsx";
import { NameForm } from "./NameForm.tsx";
import { nameOf } from "./names.ts";
import { SecondDevice } from "./SecondDevice.tsx";

const RECORD = graphql(`query Record { session { playerName records { game played won bestStreak } } }`);
const DELETE = graphql(`mutation DeleteSession { sessionDelete }`);

async function deleteSession(token: string): Promise<void> {
  await client.request(DELETE, {}, { token }).catch((error) => {
    if (!hasCode(error, "UNAUTHENTICATED")) throw error;
  });
  // Another tab may have taken another session meanwhile.
  if (client.token === token || !client.token) client.switchSession(null);
  notice.set("Your session and everything in it are deleted.");
  go("");
}

function Deletion({ token, name }: { token: string; name: string }): VNode {
  const [asking, setAsking] = useState(false);
  const { run, busy, failure } = useAction();
  return (
    <Panel title="Leave no trace">
      <p>Deletes your name, games, streaks, leaderboard rows, challenges and lists.</p>
      <button type="button" class="button" aria-busy={busy} onClick={() => setAsking(true)}>
        Delete my session
      </button>
      <Failure message={failure} />
      {asking && (
        <Confirm
          title="Delete everything?"
          yes="Delete"
          no="Keep it"
          onYes={() => run(() => deleteSession(token))}
          onClose={() => setAsking(false)}
        >
          This deletes the session of <bdi>{name}</bdi> on every device, and cannot be undone.
        </Confirm>
      )}
    </Panel>
  );
}

export function RecordScreen(): VNode {
  const [saves, setSaves] = useState(0);
  // The token stays with what was read by it, so that the buttons act on the player who is shown.
  const { data, failure } = useLoad(
    async (signal) => ({ token: client.token, player: await readSession(RECORD, signal) }),
    saves,
  );
  if (!data) return <Waiting title="Your record" failure={failure} />;
  const { token, player } = data;
  return (
    <Page title="Your record" layout="wide">
      <div class="columns">
        <Panel title="Games" picture={TROPHY}>
          {GAMES.map(({ id, name }) => {
            const { played = 0, won = 0, bestStreak = 0 } = player?.records.find(({ game }) => game === id) ?? {};
            return [
              <h3 key={name}>{name}</h3>,
              <Figures key={id} of={{ Played: played, Won: won, "Best streak": bestStreak }} />,
            ];
          })}
        </Panel>
        <div class="stack spaced">
          <Panel title="Name" picture={QUILL}>
            <NameForm
              key={token}
              label="Your name on the leaderboard"
              name={player?.playerName}
              onSaved={() => setSaves(saves + 1)}
            />
          </Panel>
          {token && player && <SecondDevice token={token} />}
          {token && player && <Deletion key={token} token={token} name={nameOf(player)} />}
        </div>
      </div>
    </Page>
  );
}
