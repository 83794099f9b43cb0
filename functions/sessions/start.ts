import type { Game, Match, Progress } from "../engine/game.ts";
import { randomId } from "../engine/ids.ts";
import { Refusal } from "../engine/refusal.ts";
import { abandon, type Lane, newestSeat } from "./lanes.ts";
import { LIFETIME_MS, type Player } from "./player.ts";
import { loadProfile, type Profile, type StoredProfile, saveProfile } from "./profile.ts";
import { matchAt, savePuzzle } from "./puzzles.ts";
import { withOpenSeat } from "./records.ts";
import { LOST_RACE, untilSaved } from "./retry.ts";
import { findSeat, gameIdOf, isRunning, pastKey, type Seat, saveSeat, seatBody, seatKey } from "./seat.ts";

export interface Drawn<Puzzle> {
  readonly puzzle: Puzzle;
  /** The marks to avoid next time, in place of those that `draw` was given. */
  readonly recent: readonly string[];
}

export interface Dealer<Puzzle, State> {
  /** Called at most once a start, and before anything is changed, so it may refuse. */
  draw(recent: readonly string[]): Promise<Drawn<Puzzle>>;
  begin(puzzle: Puzzle, previous: State | null): State;
}

interface Deal<Puzzle> extends Drawn<Puzzle> {
  readonly id: string;
}

async function deal<Puzzle>(player: Player, drawn: Promise<Drawn<Puzzle>>): Promise<Deal<Puzzle>> {
  const dealt = { ...(await drawn), id: randomId(10) };
  await savePuzzle(player, dealt.id, dealt.puzzle);
  return dealt;
}

function newSeat<State>(player: Player, profile: Profile, name: string, dealId: string, state: State): Seat<State> {
  const endsAt = player.now + LIFETIME_MS;
  return { name, deal: dealId, turn: 0, state, endsAt, playerName: profile.name, revision: null };
}

/** The seat's write decides a race, so a streak never has two games or two rows. */
async function takeOverSeat<State extends Progress>(
  player: Player,
  game: Game<unknown, State, never, unknown>,
  { profile, revision }: StoredProfile,
  previous: Seat<State>,
  next: Seat<State>,
): Promise<boolean> {
  if (!(await saveProfile(player, profile, revision))) return false;
  const past = { ...pastKey(player, game, previous.deal), body: seatBody(previous), expiresAt: previous.endsAt };
  await player.store.put(past);
  return saveSeat(player, game, { ...next, revision: previous.revision, unlisted: previous.unlisted });
}

/** The profile's write decides a race. Until it succeeds nobody knows the seat's id. */
async function openSeat<State extends Progress>(
  player: Player,
  game: Game<unknown, State, never, unknown>,
  { profile, revision }: StoredProfile,
  seat: Seat<State>,
): Promise<boolean> {
  const opened = await withOpenSeat(player, profile, { game: game.name, seat: seat.name });
  if (!(await saveSeat(player, game, seat))) return false;
  if (await saveProfile(player, opened, revision)) return true;
  await player.store.remove([seatKey(player, game, seat.name)]);
  return false;
}

/** Starts the next game of a lane, or, with no lane, a game that stands alone. */
export function startMatch<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State, never, unknown>,
  lane: Lane<Puzzle, State> | null,
  dealer: Dealer<Puzzle, State>,
): Promise<Match<Puzzle, State>> {
  let dealt: Deal<Puzzle> | undefined;
  return untilSaved(async () => {
    const { profile, revision } = await loadProfile(player);
    const previous = lane && (await newestSeat(player, lane, profile));
    if (lane && previous && lane.whenRunning !== "abandon" && isRunning(previous, player.now)) {
      throw new Refusal("GAME_IN_PROGRESS", "GAME_IN_PROGRESS", lane.whenRunning.refusal, {
        gameId: gameIdOf(previous),
      });
    }
    dealt ??= await deal(player, dealer.draw(profile.recent[game.name] ?? []));

    const carried =
      previous && (lane.whenRunning === "abandon" ? await abandon(player, lane, previous) : previous.state);
    if (carried === LOST_RACE) return LOST_RACE;
    const kept = previous && game.keepsSeat?.(previous.state) ? previous : null;
    const state = dealer.begin(dealt.puzzle, carried);
    const seat = newSeat(player, profile, kept?.name ?? `g${randomId(8)}`, dealt.id, state);
    const recent = { ...profile.recent, [game.name]: [...dealt.recent] };
    const lanes = lane ? { ...profile.lanes, [lane.name]: seat.name } : profile.lanes;
    const changed = { profile: { ...profile, recent, lanes }, revision };

    const saved = await (kept
      ? takeOverSeat(player, game, changed, kept, seat)
      : openSeat(player, game, changed, seat));
    return saved ? { id: gameIdOf(seat), turn: 0, puzzle: dealt.puzzle, state } : LOST_RACE;
  });
}

/** The player's one game on a named seat: started by the first request, and returned to every later one. */
export function startOnce<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State, never, unknown>,
  seatName: string,
  dealer: Dealer<Puzzle, State>,
): Promise<Match<Puzzle, State>> {
  let dealt: Deal<Puzzle> | undefined;
  return untilSaved(async () => {
    const { profile, revision } = await loadProfile(player);
    let seat = await findSeat(player, game, seatName);
    if (!seat) {
      dealt ??= await deal(player, dealer.draw([]));
      seat = newSeat(player, profile, seatName, dealt.id, dealer.begin(dealt.puzzle, null));
      if (!(await saveSeat(player, game, seat))) return LOST_RACE;
    }
    const counted = profile.open.some((ref) => ref.game === game.name && ref.seat === seatName);
    if (!counted && seat.state.status === "PLAYING") {
      const opened = await withOpenSeat(player, profile, { game: game.name, seat: seatName });
      if (!(await saveProfile(player, opened, revision))) return LOST_RACE;
    }
    const match = await matchAt(player, game, seat);
    if (!match) throw new Refusal("NOT_FOUND", "NO_SUCH_GAME", "This game has expired.");
    return match;
  });
}
