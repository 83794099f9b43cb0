import * as v from "valibot";
import type { Key, Store } from "../storage/store.ts";
import type { WithSession } from "./player.ts";
import { publicKey } from "./published.ts";

// A group is a public partition: its host's items, and an item for each guest. A pointer under each
// player's own key lets them find it again, and lets the deletion of their session reach it.

export const MAX_GUESTS = 100;
export const GUEST_PREFIX = "player#";

export type Role = "host" | "guest";

export interface Group {
  readonly name: string;
  readonly createdAt: number;
  readonly expiresAt: number;
}

const guestSchema = v.object({ owner: v.string() });

export function pointerKey(pk: string, role: Role, { name, createdAt }: Group): Key {
  return { pk, sk: `${role}#${String(createdAt).padStart(14, "0")}#${name}` };
}

function groupIn({ sk }: Key): string {
  return sk.split("#").slice(2).join("#");
}

/** Written before the items that it leads to, so a crash leaves nothing that a deletion would miss. */
export function pointTo(
  { store, pk }: WithSession,
  role: Role,
  group: Group,
  tag: string | null = null,
): Promise<void> {
  return store.put({ ...pointerKey(pk, role, group), body: tag, expiresAt: group.expiresAt });
}

/** The names of the player's newest groups, each with the tag that its pointer was given. */
export async function groupsOf(
  { store, pk }: WithSession,
  role: Role,
  limit: number,
): Promise<{ name: string; tag: unknown }[]> {
  return (await store.last(pk, `${role}#`, limit)).map((item) => ({ name: groupIn(item), tag: item.body }));
}

/** The head goes first: whoever writes to a group looks for it afterwards. */
export async function eraseGroup(store: Store, name: string): Promise<void> {
  await store.remove([publicKey(name)]);
  await store.remove(await store.keys(name));
}

/** Erases the groups that the player hosts, and their item in the others. */
export async function leaveGroups({ store, pk }: WithSession, ownKeys: readonly Key[]): Promise<void> {
  for (const key of ownKeys.filter(({ sk }) => /^(host|guest)#/.test(sk))) {
    if (key.sk.startsWith("host#")) await eraseGroup(store, groupIn(key));
    else {
      const guests = await store.last(groupIn(key), GUEST_PREFIX, MAX_GUESTS);
      await store.remove(guests.filter(({ body }) => v.parse(guestSchema, body).owner === pk));
    }
    await store.remove([key]);
  }
}
