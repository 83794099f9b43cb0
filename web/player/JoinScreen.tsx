import type { VNode } from "preact";
import { hasCode } from "../../client/errors.ts";
import { graphql, type ResultOf } from "../../client/graphql.ts";
import { allWaiting } from "../../client/outbox.ts";
import { untilAnswered } from "../../client/retry.ts";
import { client } from "../api/client.ts";
import { useLoad } from "../api/hooks.ts";
import { CRYSTAL_BALL } from "../art/tokens.ts";
import { replaceWith } from "../state/location.ts";
import { notice } from "../state/messages.ts";
import { useStore } from "../state/store.ts";
import { Page, Waiting } from "../ui/Page.tsx";
import { Panel } from "../ui/Panel.tsx";
import { offeredToken } from "./handover.ts";
import { nameOf } from "./names.ts";

const PLAYER = graphql(`query JoiningPlayer { session { playerName } }`);

type Named = ResultOf<typeof PLAYER>["session"];

/** Null when there is no such session. */
async function playerOf(token: string | null, signal: AbortSignal): Promise<Named | null> {
  if (!token) return null;
  try {
    return (await client.request(PLAYER, {}, { ...untilAnswered(signal), token })).session;
  } catch (error) {
    if (hasCode(error, "UNAUTHENTICATED")) return null;
    throw error;
  }
}

function leave(): void {
  replaceWith("");
  offeredToken.set(null);
}

function adopt(token: string, { playerName }: Named): void {
  if (token !== client.token) client.switchSession(token);
  notice.set(playerName ? `Welcome back, ${playerName}.` : "Your games are on this device now.");
  leave();
}

export function JoinScreen(): VNode {
  const token = useStore(offeredToken);
  const { data, failure } = useLoad(async (signal) => {
    const [offered, present] = await Promise.all([playerOf(token, signal), playerOf(client.token, signal)]);
    if (!token) throw new Error("Open the link from your other device again.");
    if (!offered) throw new Error("That link’s session has expired or was deleted.");
    if (present && token !== client.token) return { token, offered, present };
    adopt(token, offered);
    return null;
  }, token ?? "");
  if (!data) return <Waiting title="Second device" failure={failure} />;
  return (
    <Page title="Second device">
      <Panel title="Replace this session?" picture={CRYSTAL_BALL}>
        <p>
          This device plays as <b>{nameOf(data.present)}</b>. The link would make it play as{" "}
          <b>{nameOf(data.offered)}</b>.
        </p>
        <p>The present session’s games, lists and rooms will be out of reach, unless another device has them.</p>
        {allWaiting(client.storage).length > 0 && <p>Its moves that are still waiting here will not be played.</p>}
        <div class="dialog-choices">
          <button type="button" class="button" onClick={leave}>
            Keep it
          </button>
          <button type="button" class="button danger" onClick={() => adopt(data.token, data.offered)}>
            Replace it
          </button>
        </div>
      </Panel>
    </Page>
  );
}
