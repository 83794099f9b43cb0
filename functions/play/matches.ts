import type { Game, Match, Progress } from "../engine/game.ts";
import { Refusal } from "../engine/refusal.ts";
import { loadProfile } from "../players/profile.ts";
import type { Player } from "./context.ts";
import { findPuzzle, puzzleKey } from "./puzzles.ts";
import { gameIdOf, occasionOf, parseGameId } from "./save-names.ts";
import { findSaved, parseSaved, pastKey, type SavedGame, saveGame } from "./saved-game.ts";

export interface Found<Puzzle, State> {
  readonly saved: SavedGame<State>;
  readonly match: Match<Puzzle, State>;
}

/** The saved game with its puzzle, or null if the game has expired or is being deleted. */
export async function matchOf<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State>,
  saved: SavedGame<State>,
): Promise<Match<Puzzle, State> | null> {
  const puzzle = saved.endsAt > player.now && (await findPuzzle(player, game, puzzleKey(player.pk, saved.puzzleId)));
  if (!puzzle) return null;
  const own = { id: gameIdOf(saved), turn: saved.turn, occasion: occasionOf(saved.name), puzzle, state: saved.state };
  if (own.occasion.kind !== "ROOM") return own;
  const match = await player.modes.inRoom(player, game, own);
  // An ending that came from the room is saved, so that it outlasts the room. If this loses a race, the next read does it.
  const { state } = match;
  if (state.status !== saved.state.status)
    await saveGame(player, game, { ...saved, state, stopped: state.status === "LOST" || undefined });
  return match;
}

export async function findById<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State>,
  gameId: string,
): Promise<Found<Puzzle, State> | null> {
  const address = parseGameId(gameId);
  if (!address) return null;
  let saved = await findSaved(player, game, address.name);
  if (saved && saved.puzzleId !== address.puzzleId) {
    const past = await player.store.get(pastKey(player.pk, game, address.puzzleId));
    saved = past && parseSaved(game, past, address.name);
  }
  const match = saved && (await matchOf(player, game, saved));
  return saved && match && { saved, match };
}

export async function refuseMissing(player: Player): Promise<never> {
  // Only now is it worth a read to learn whether the token or the id is at fault.
  await loadProfile(player);
  throw new Refusal("NOT_FOUND", "NO_SUCH_GAME", "This session has no such game.");
}

export async function loadMatch<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State>,
  gameId: string,
): Promise<Match<Puzzle, State>> {
  return (await findById(player, game, gameId))?.match ?? refuseMissing(player);
}
