import type { Game, Progress } from "../engine/game.ts";
import type { WithSession } from "../players/player.ts";
import { NAME_PREFIXES } from "./save-names.ts";
import { type SavedGame, savedWithPrefix } from "./saved-game.ts";

/** A saved game is a whole streak, or a game that was lost with none. */
const MAX_READ = 5000;

/** The player's streaks, running and ended, whether they are in a ranking or not. */
export async function streaksOf<State extends Progress>(
  player: WithSession,
  game: Game<unknown, State>,
): Promise<SavedGame<State>[]> {
  const saved = await savedWithPrefix(player, game, NAME_PREFIXES.SOLO, MAX_READ);
  return saved.filter(({ state }) => game.streaks?.standing(state));
}
