import * as v from "valibot";
import { Refusal } from "../../engine/refusal.ts";
import type { Context, Player } from "../../play/context.ts";
import { GUEST_PREFIX, MAX_GUESTS, pointerKey, pointTo } from "../../players/groups.ts";
import { findProfile, loadProfile } from "../../players/profile.ts";
import { findPublished } from "../../players/published.ts";
import type { StoredItem } from "../../storage/store.ts";
import { playerIdOf, type Room, refuseMissingRoom } from "./room.ts";

const roundSchema = v.object({
  points: v.number(),
  hints: v.number(),
  took: v.number(),
  /** A bitmap of the puzzle's answers. */
  solved: v.string(),
});
export type RoundResult = v.InferOutput<typeof roundSchema>;

/** Only its player writes it, and only between rounds: the game itself is among the player's own saved games. */
const memberSchema = v.object({
  owner: v.string(),
  /** Null to go by the session's name. */
  name: v.nullable(v.string()),
  joinedAt: v.number(),
  /** The rounds before the one that `gameId` is in. */
  earlier: v.array(roundSchema),
  gameId: v.nullable(v.string()),
});

export interface Member extends v.InferOutput<typeof memberSchema> {
  readonly sk: string;
  readonly revision: string | null;
}

function parseMember({ sk, revision, body }: StoredItem): Member {
  return { ...v.parse(memberSchema, body), sk, revision };
}

export function isRemoved(room: Room, pk: string): boolean {
  return room.head.removed.length > 0 && room.head.removed.includes(playerIdOf(room, pk));
}

/** All who hold a place, in the order in which they joined. */
export async function placesIn({ store }: Context, room: Room): Promise<Member[]> {
  const members = (await store.last(room.name, GUEST_PREFIX, MAX_GUESTS)).map(parseMember);
  return members.sort((a, b) => a.joinedAt - b.joinedAt);
}

export async function membersOf(context: Context, room: Room): Promise<Member[]> {
  return (await placesIn(context, room)).filter(({ owner }) => !isRemoved(room, owner));
}

export function saveMember({ store }: Context, room: Room, { sk, revision, ...body }: Member): Promise<boolean> {
  return store.swap({ pk: room.name, sk, body, expiresAt: room.expiresAt }, revision);
}

/** Takes the first of the places that is free. Numbered places cap a room with no counter for players to contend for. */
async function claim(player: Player, room: Room, member: Member, places: readonly string[]): Promise<boolean> {
  for (const sk of places) {
    if (await saveMember(player, room, { ...member, sk })) return true;
    const rival = await player.store.get({ pk: room.name, sk });
    if (rival && parseMember(rival).owner === player.pk) return true;
  }
  return false;
}

/** From the player's own number on, so that players seldom meet, and one player's racing requests always do. */
export function freePlaces(room: Room, pk: string, taken: readonly Member[]): string[] {
  const start = Number.parseInt(playerIdOf(room, pk), 36) % MAX_GUESTS;
  const all = Array.from({ length: MAX_GUESTS }, (_, step) => GUEST_PREFIX + ((start + step) % MAX_GUESTS));
  return all.filter((place) => !taken.some(({ sk }) => sk === place));
}

/** Says false if none of the places is free. */
export async function admit(
  player: Player,
  room: Room,
  name: string | null,
  places: readonly string[],
  joinedAt: number = player.now,
): Promise<boolean> {
  const { store, pk } = player;
  await pointTo(player, "guest", room);
  if (
    !(await claim(
      player,
      room,
      { owner: pk, name, joinedAt, earlier: [], gameId: null, sk: "", revision: null },
      places,
    ))
  ) {
    await store.remove([pointerKey(pk, "guest", room)]);
    return false;
  }
  // The deletion of the room or of the session may have passed before these writes.
  if ((await Promise.all([findPublished(store, room.name), findProfile(player)])).every(Boolean)) return true;
  const own = (await placesIn(player, room)).filter(({ owner }) => owner === pk);
  await store.remove([...own.map(({ sk }) => ({ pk: room.name, sk })), pointerKey(pk, "guest", room)]);
  await loadProfile(player);
  return refuseMissingRoom();
}

export function refuseRemoved(): never {
  throw new Refusal("FORBIDDEN", "REMOVED_FROM_ROOM", "The host has removed you from this room.");
}
