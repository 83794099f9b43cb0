import type { Game, Match, Progress } from "../engine/game.ts";
import { fingerprint } from "../engine/ids.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Player } from "./player.ts";
import { loadProfile } from "./profile.ts";
import { matchAt } from "./puzzles.ts";
import { LOST_RACE, untilSaved } from "./retry.ts";
import { findSeat, parseGameId, parseSeat, pastKey, type Seat, saveSeat } from "./seat.ts";

export interface MoveRequest<Move> {
  readonly gameId: string;
  readonly turn?: number | null | undefined;
  readonly move: Move;
}

export interface Played<Puzzle, State, Result> {
  readonly match: Match<Puzzle, State>;
  readonly result: Result;
}

async function findGame<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State, never, unknown>,
  gameId: string,
): Promise<{ seat: Seat<State>; match: Match<Puzzle, State> } | null> {
  const address = parseGameId(gameId);
  if (!address) return null;
  let seat = await findSeat(player, game, address.name);
  if (seat && seat.deal !== address.deal) {
    const past = await player.store.get(pastKey(player, game, address.deal));
    seat = past && parseSeat(game, address.name, past);
  }
  const match = seat && (await matchAt(player, game, seat));
  return seat && match && { seat, match };
}

async function refuseMissing(player: Player): Promise<never> {
  // Only now is it worth a read to learn whether the token or the id is at fault.
  await loadProfile(player);
  throw new Refusal("NOT_FOUND", "NO_SUCH_GAME", "This session has no such game.");
}

export async function findMatch<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State, never, unknown>,
  gameId: string,
): Promise<Match<Puzzle, State> | null> {
  return (await findGame(player, game, gameId))?.match ?? null;
}

export async function loadMatch<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State, never, unknown>,
  gameId: string,
): Promise<Match<Puzzle, State>> {
  return (await findMatch(player, game, gameId)) ?? refuseMissing(player);
}

/** Plays a move exactly once, however often it is sent and whatever races it. */
export function playMove<Puzzle, State extends Progress, Move, Result>(
  player: Player,
  game: Game<Puzzle, State, Move, Result>,
  { gameId, turn, move }: MoveRequest<Move>,
): Promise<Played<Puzzle, State, Result>> {
  const moveMark = fingerprint(move, 8);
  return untilSaved(async () => {
    const { seat, match } = (await findGame(player, game, gameId)) ?? (await refuseMissing(player));
    if (turn === seat.turn - 1 && seat.last?.[0] === moveMark) {
      return { match, result: game.parseResult(seat.last[1]) };
    }
    if (typeof turn === "number" && turn !== seat.turn) {
      const message = `The game is at turn ${seat.turn}, not ${turn}. Load it again before moving.`;
      throw new Refusal("CONFLICT", "OUT_OF_TURN", message, { turn: seat.turn });
    }
    if (seat.state.status !== "PLAYING") throw new Refusal("GAME_OVER", "GAME_OVER", "This game is over.");

    const { state, result } = game.play(match.puzzle, seat.state, move, player);
    const next = { turn: seat.turn + 1, state };
    const saved = await saveSeat(player, game, { ...seat, ...next, last: [moveMark, result] });
    return saved ? { match: { ...match, ...next }, result } : LOST_RACE;
  });
}
