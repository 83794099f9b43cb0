import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasCode } from "../../client/errors.ts";
import { graphql } from "../../client/graphql.ts";
import { client, readSession } from "../api/client.ts";
import { useAction, useFresh } from "../api/hooks.ts";
import { QUILL } from "../art/tokens.ts";
import { MyRooms } from "../rooms/MyRooms.tsx";
import { go } from "../state/location.ts";
import { notice } from "../state/messages.ts";
import { Confirm } from "../ui/Dialog.tsx";
import { Page, Waiting } from "../ui/Page.tsx";
import { Failure, Panel } from "../ui/Panel.tsx";
import { GameHistory } from "./GameHistory.tsx";
import { NameForm } from "./NameForm.tsx";
import { nameOf } from "./names.ts";
import { SecondDevice } from "./SecondDevice.tsx";
import { Days, Totals } from "./Totals.tsx";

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
      <p>Deletes your name, games, streaks and leaderboard rows, and the challenges, rooms and lists that you made.</p>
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
  const { data, failure } = useFresh(
    async (signal) => ({ token: client.token, player: await readSession(RECORD, signal) }),
    saves,
  );
  if (!data) return <Waiting title="Your record" failure={failure} />;
  const { token, player } = data;
  return (
    <Page title="Your record" layout="wide">
      <div class="columns">
        <div class="stack spaced">
          <Totals of={player?.records ?? []} />
          <Days />
          <GameHistory key={`running ${token}`} title="Still running" running />
          <GameHistory key={`finished ${token}`} title="Past results" running={false} />
        </div>
        <div class="stack spaced">
          <Panel title="Name" picture={QUILL}>
            <NameForm
              key={token}
              label="Your name, for the leaderboard and challenges"
              name={player?.playerName}
              onSaved={() => setSaves(saves + 1)}
            />
          </Panel>
          <MyRooms />
          {token && player && <SecondDevice token={token} />}
          {token && player && <Deletion key={token} token={token} name={nameOf(player)} />}
        </div>
      </div>
    </Page>
  );
}
