import { Client } from "../../client/client.ts";
import type { Operation } from "../../client/graphql.ts";
import { OpenGames } from "../../client/open-games.ts";
import { allWaiting } from "../../client/outbox.ts";
import { untilAnswered } from "../../client/retry.ts";
import { createStore } from "../../client/store.ts";
import { notice } from "../state/messages.ts";
import { deviceStorage, onSavedElsewhere } from "../state/saved.ts";
import { counted } from "../ui/text.ts";

export const client: Client = new Client({
  url: location.origin,
  storage: deviceStorage,
  onSessionEnded() {
    const lost = allWaiting(deviceStorage).length;
    const loss = lost > 0 ? `, with ${counted(lost, "waiting move")}` : "";
    notice.set(`Your session has expired or was deleted${loss}. Your next game starts a new one.`);
  },
});

export const openGames = new OpenGames(client);

/** Counts the times that another tab has changed who plays on this device. */
export const playerChanges = createStore(0);

addEventListener("online", () => client.retries.wake());
onSavedElsewhere((key) => {
  client.storageChanged();
  if (key === "token" || key === null) playerChanges.set(playerChanges.get() + 1);
});

/** Reads what needs no session, for as long as it takes. */
export function read<Data, Variables>(
  query: Operation<Data, Variables>,
  variables: NoInfer<Variables>,
  signal: AbortSignal,
): Promise<Data> {
  return client.read(query, variables, untilAnswered(signal));
}

/** Null for a visitor who has no session. */
export async function readSession<Fields>(
  query: Operation<{ readonly session: Fields }, Record<string, never>>,
  signal: AbortSignal,
): Promise<Fields | null> {
  return (await client.readOwn(query, {}, untilAnswered(signal)))?.session ?? null;
}

/** The id of the game that was started, or of the running one that stood in its way. */
export async function startOrResume<Variables>(
  start: Operation<{ readonly game: { readonly id: string } }, Variables>,
  variables: NoInfer<Variables>,
): Promise<string> {
  const { id, resumed } = await client.startOrResume(start, variables);
  if (resumed) notice.set("You already had a game running, so here it is.");
  return id;
}
