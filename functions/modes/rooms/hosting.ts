import { Refusal } from "../../engine/refusal.ts";
import type { MutationRoomUpdateArgs, RoomInput } from "../../generated/types.ts";
import type { Player } from "../../play/context.ts";
import { saveGame } from "../../play/saved-game.ts";
import { eraseGroup, pointerKey } from "../../players/groups.ts";
import { loadProfile } from "../../players/profile.ts";
import { LOST_RACE, untilSaved } from "../../storage/retry.ts";
import { parseCode } from "./codes.ts";
import { closingTime, createRoom, parseMinutes } from "./create.ts";
import { admit, membersOf, placesIn } from "./members.ts";
import { isClosed, refuseClosed } from "./playing.ts";
import { findRoom, type Head, inputKey, loadRoom, playerIdOf, type Room, refuseMissingRoom, saveHead } from "./room.ts";
import { entrantsOf, poolOf } from "./table.ts";

/** Bounds the head's item. */
const REMEMBERED_REMOVALS = 500;

async function requireHost(player: Player, room: Room): Promise<Room> {
  await loadProfile(player);
  if (room.head.host !== player.pk) throw new Refusal("FORBIDDEN", "NOT_THE_HOST", "Only the room's host can do that.");
  if (room.challenge) throw new Refusal("FORBIDDEN", "CHALLENGE_HAS_NO_HOST", "A challenge stays open as it is.");
  return room;
}

/** `change` gives null where there is nothing to do, so every action is safe to repeat. */
function steer(player: Player, code: string, change: (room: Room) => Promise<Partial<Head> | null>): Promise<Room> {
  return untilSaved(async () => {
    const room = await requireHost(player, await loadRoom(player, code));
    const changes = await change(room);
    const changed = { ...room, head: { ...room.head, ...changes } };
    return changes === null || (await saveHead(player, changed)) ? changed : LOST_RACE;
  });
}

export function startRoom(player: Player, code: string): Promise<Room> {
  return steer(player, code, async (room) => {
    if (room.head.started) return null;
    if (await isClosed(player, room)) refuseClosed();
    return { started: true, closesAt: closingTime({ ...room.head, started: true }, player.now) };
  });
}

export function updateRoom(player: Player, { code, locked, minutes }: MutationRoomUpdateArgs): Promise<Room> {
  return steer(player, code, async (room) => {
    if (await isClosed(player, room)) refuseClosed();
    const limit =
      minutes === undefined
        ? {}
        : { minutes: parseMinutes(minutes), closesAt: closingTime({ ...room.head, minutes }, player.now) };
    return { locked: locked ?? room.head.locked, ...limit };
  });
}

/** Each running game is written too, so that a move which read the room just before cannot land just after. */
export async function closeRoom(player: Player, code: string): Promise<Room> {
  const room = await steer(player, code, async ({ head }) => (head.closesAt > player.now ? { closesAt: 0 } : null));
  await untilSaved(async () => {
    const entrants = await entrantsOf(player, room);
    if ((await poolOf(player, room, entrants))?.isSolved) return true;
    const stops = entrants.map(({ member, saved }) => {
      if (saved?.state.status !== "PLAYING") return true;
      return saveGame({ ...player, pk: member.owner }, room.game, {
        ...saved,
        state: { ...saved.state, status: "LOST" },
        stopped: true,
      });
    });
    return (await Promise.all(stops)).every(Boolean) || LOST_RACE;
  });
  return room;
}

/** The player's id stays in the head, so they stay out even if they were joining or moving at that moment. */
export async function removePlayer(player: Player, code: string, playerId: string): Promise<Room> {
  const placesOf = async (room: Room): Promise<string[]> =>
    (await placesIn(player, room)).filter(({ owner }) => playerIdOf(room, owner) === playerId).map(({ sk }) => sk);
  const room = await steer(player, code, async (found) => {
    const { removed } = found.head;
    if (removed.includes(playerId)) return null;
    if ((await placesOf(found)).length > 0) return { removed: [...removed, playerId].slice(-REMEMBERED_REMOVALS) };
    throw new Refusal("NOT_FOUND", "NO_SUCH_PLAYER", "This room has no player with that id.");
  });
  await player.store.remove((await placesOf(room)).map((sk) => ({ pk: room.name, sk })));
  return room;
}

async function erase({ store, pk }: Player, room: Room): Promise<void> {
  await eraseGroup(store, room.name);
  await store.remove([pointerKey(pk, "host", room)]);
}

export async function deleteRoom(player: Player, typed: string): Promise<true> {
  await loadProfile(player);
  const room = await findRoom(player, parseCode(typed) ?? "");
  if (room) await erase(player, await requireHost(player, room));
  return true;
}

/** Closes the room, and opens one like it, with new puzzles and the same people. */
export async function playAgain(player: Player, code: string): Promise<Room> {
  const old = await requireHost(player, await loadRoom(player, code));
  const existing = old.head.next && (await findRoom(player, old.head.next));
  if (existing) return existing;
  const { body } = (await player.store.get(inputKey(old.code))) ?? refuseMissingRoom();
  const room = await createRoom(player, { ...(body as RoomInput), minutes: old.head.minutes });
  const moves = (await membersOf(player, old)).map(({ owner, name, sk, joinedAt }) =>
    admit({ ...player, pk: owner, store: player.store.unmetered }, room, name, [sk], joinedAt).catch(unlessGone),
  );
  await Promise.all(moves);
  const { head } = await steer(player, code, async (now) =>
    now.head.next === old.head.next ? { next: room.code } : null,
  );
  await closeRoom(player, code);
  if (head.next === room.code) return room;
  await erase(player, room);
  return loadRoom(player, head.next ?? "");
}

/** A player whose session has expired is simply not carried over. */
function unlessGone(error: unknown): void {
  if (!(error instanceof Refusal) || error.code !== "UNAUTHENTICATED") throw error;
}
