import type { AnyGame } from "../../engine/game.ts";
import { findSaved, saveGame } from "../../play/saved-game.ts";
import type { WithSession } from "../../players/player.ts";
import { LOST_RACE, untilSaved } from "../../storage/retry.ts";

/** Takes a streak out of its ranking for good. Its player can play on, and their next streak is listed again. */
export async function unlistStreak(player: WithSession, game: AnyGame, name: string): Promise<void> {
  await untilSaved(async () => {
    const saved = await findSaved(player, game, name);
    return !saved || (await saveGame(player, game, { ...saved, unlisted: true })) || LOST_RACE;
  });
}
