import { allWaiting } from "../client/outbox.ts";
import { client, openGames } from "./api/client.ts";
import { GAMES } from "./games/index.ts";
import { knowOffer } from "./games/offer.ts";
import { takeOfferedToken } from "./player/handover.ts";
import { App } from "./shell/App.tsx";
import { followReleases } from "./shell/releases.ts";
import { currentPath, syncPath } from "./state/location.ts";
import { ignoreDoubleTaps } from "./ui/double-tap.ts";
import { mount } from "./ui/mount.ts";

function followAddress(): void {
  takeOfferedToken();
  syncPath();
}

/** Moves that an earlier visit left waiting are sent whichever screen is open. */
function sendWaitingMoves(): Promise<unknown> {
  const games = new Map(allWaiting(client.storage).map(({ gameId, game }) => [gameId, game]));
  const sending = Array.from(games, async ([gameId, name]) => {
    const link = await GAMES.find(({ id }) => id === name)?.link();
    if (link) await openGames.open(link, gameId).refresh();
  });
  return Promise.allSettled(sending);
}

followAddress();
addEventListener("hashchange", followAddress);
ignoreDoubleTaps();
void sendWaitingMoves();
void mount(<App />, currentPath.get() === "" ? knowOffer() : undefined).then(() => {
  // Plain HTTP has no service workers, and a private window may refuse one. All else works without.
  if (import.meta.env.PROD && navigator.serviceWorker) followReleases(navigator.serviceWorker).catch(() => {});
});
