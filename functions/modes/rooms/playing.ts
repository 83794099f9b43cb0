import type { Game, Match, Progress } from "../../engine/game.ts";
import { Refusal } from "../../engine/refusal.ts";
import type { RoomGame } from "../../generated/types.ts";
import type { Context, Player } from "../../play/context.ts";
import { findById } from "../../play/matches.ts";
import { startOnce } from "../../play/start.ts";
import { MAX_GUESTS, pointerKey, pointTo } from "../../players/groups.ts";
import { findProfile, loadProfile } from "../../players/profile.ts";
import { LOST_RACE, untilSaved } from "../../storage/retry.ts";
import { sharedReads } from "../../storage/shared-reads.ts";
import { attemptAt, type Challenge } from "./challenges.ts";
import { admit, freePlaces, isRemoved, type Member, placesIn, refuseRemoved, saveMember } from "./members.ts";
import { findRoom, isPastItsTime, puzzleOf, type Room, refuseMissingRoom, roomOf, roundKey } from "./room.ts";
import { entrantsOf, type Pooled, poolOf, resultOf } from "./table.ts";

/** A together room also closes when its board is solved. */
export async function isClosed(context: Context, room: Room): Promise<boolean> {
  if (isPastItsTime(room, context.now) || !room.head.together) return isPastItsTime(room, context.now);
  return (await poolOf(context, room, await entrantsOf(context, room)))?.isSolved ?? false;
}

export function refuseClosed(): never {
  throw new Refusal("GAME_OVER", "ROOM_CLOSED", "This room has closed.");
}

async function ownPlace(player: Player, room: Room): Promise<Member | undefined> {
  await loadProfile(player);
  if (isRemoved(room, player.pk)) refuseRemoved();
  return (await placesIn(player, room)).find(({ owner }) => owner === player.pk);
}

/** Says false if the room is full. */
async function enter(player: Player, room: Room, name: string | null): Promise<boolean> {
  const maker = room.challenge?.maker;
  if (maker?.pk === player.pk || (await ownPlace(player, room))) return true;
  if (await isClosed(player, room)) refuseClosed();
  if (room.head.locked) throw new Refusal("FORBIDDEN", "ROOM_LOCKED", "The host has locked this room.");
  const places = freePlaces(room, player.pk, await placesIn(player, room));
  if (places.length === 0) return false;
  if (maker) {
    // Most challenges are never taken up, so the maker's pointer waits for a taker.
    await pointTo(maker, "host", room);
    if (!(await findProfile(maker))) await player.store.remove([pointerKey(maker.pk, "host", room)]);
  }
  return admit(player, room, name, places);
}

export async function join(player: Player, room: Room, name: string | null): Promise<void> {
  if (await enter(player, room, name)) return;
  throw new Refusal("LIMIT_EXCEEDED", "ROOM_FULL", `This room has its ${MAX_GUESTS} players.`, {
    limit: "quota",
    most: MAX_GUESTS,
  });
}

/** Anyone may play a challenge, though its table has room for only the first. */
export async function takeUp(player: Player, challenge: Challenge): Promise<Match<unknown, Progress>> {
  const room = roomOf(challenge);
  const match = await attemptAt(player, challenge);
  await enter(player, room, null);
  await untilSaved(async () => {
    const member = await ownPlace(player, room);
    return (
      !member ||
      member.gameId === match.id ||
      (await saveMember(player, room, { ...member, gameId: match.id })) ||
      LOST_RACE
    );
  });
  return match;
}

async function openingOf(player: Player, room: Room, round: number): Promise<{ puzzle: unknown; state: Progress }> {
  const [puzzle, item] = await Promise.all([
    puzzleOf(player, room, round),
    player.store.get(roundKey(room.code, "opening", round)),
  ]);
  return { puzzle, state: room.game.parseState((item ?? refuseMissingRoom()).body) };
}

/** The player's running game, else their next. */
export async function playNext(player: Player, room: Room): Promise<RoomGame> {
  if (room.challenge) return { round: 1, gameId: (await takeUp(player, room.challenge)).id };
  return untilSaved(async () => {
    const member = await ownPlace(player, room);
    if (!member) throw new Refusal("FORBIDDEN", "NOT_JOINED", "Join this room first, with roomJoin.");
    if (await isClosed(player, room)) refuseClosed();
    if (!room.head.started) throw new Refusal("CONFLICT", "ROOM_WAITING", "The host has not started this room yet.");

    const latest = member.gameId === null ? null : await findById(player, room.game, member.gameId);
    if (latest?.match.state.status === "PLAYING") return { round: member.earlier.length + 1, gameId: latest.match.id };
    const earlier = latest ? [...member.earlier, resultOf(room, latest.match.puzzle, latest.saved)] : member.earlier;
    const round = earlier.length + 1;
    if (round > room.head.rounds)
      throw new Refusal("GAME_OVER", "ALL_ROUNDS_PLAYED", "You have played every round of this room.");
    const { id: gameId } = await startOnce(player, room.game, { kind: "ROOM", code: room.code, round }, () =>
      openingOf(player, room, round),
    );
    return (await saveMember(player, room, { ...member, earlier, gameId })) ? { round, gameId } : LOST_RACE;
  });
}

const sharePool = sharedReads<Pooled | null>();

/** Every move together reads everyone's game. Where one process serves a whole class, its moves share those reads. */
function latestPool(context: Context, room: Room): Promise<Pooled | null> {
  return sharePool(room.code, async () => poolOf(context, room, await entrantsOf(context, room)));
}

export async function inRoom<Puzzle, State extends Progress>(
  player: Player,
  game: Game<Puzzle, State>,
  match: Match<Puzzle, State>,
): Promise<Match<Puzzle, State>> {
  const room = "code" in match.occasion ? await findRoom(player, match.occasion.code) : null;
  const isOut = !room || isRemoved(room, player.pk);
  const isOver = !room || isPastItsTime(room, player.now);
  const pooled = !isOut && room.head.together ? await latestPool(player, room) : null;
  // The pool is of this game's own states.
  const state = (pooled && game.room.together?.pool(match.puzzle, match.state, [pooled.state as State])) ?? match.state;
  const goesOn = !!room?.head.together && !isOver && !pooled?.isSolved && state.status !== "WON";
  return {
    ...match,
    state: (isOut || isOver) && state.status === "PLAYING" ? { ...state, status: "LOST" } : state,
    goesOn,
  };
}
