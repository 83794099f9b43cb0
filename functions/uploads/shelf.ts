import * as v from "valibot";
import { Refusal } from "../engine/refusal.ts";
import { LIFETIME_MS, type Player } from "../sessions/player.ts";
import { LOST_RACE, untilSaved } from "../sessions/retry.ts";
import type { Key } from "../sessions/store.ts";
import { UPLOAD_LIMITS } from "./limits.ts";
import { UPLOAD_KINDS } from "./stored.ts";

const entrySchema = v.object({
  id: v.string(),
  kind: v.picklist(UPLOAD_KINDS),
  name: v.string(),
  size: v.number(),
  expiresAt: v.number(),
});

/** One of a player's uploads. They are listed in one item, so that racing uploads cannot pass the quota. */
export type ShelfEntry = v.InferOutput<typeof entrySchema>;

type Owner = Pick<Player, "store" | "pk" | "now">;

function shelfKey({ pk }: Owner): Key {
  return { pk, sk: "uploads" };
}

/** Newest first. */
export async function readShelf(owner: Owner): Promise<{ entries: ShelfEntry[]; revision: string | null }> {
  const item = await owner.store.get(shelfKey(owner));
  const entries = item ? v.parse(v.array(entrySchema), item.body) : [];
  return { entries: entries.filter(({ expiresAt }) => expiresAt > owner.now), revision: item?.revision ?? null };
}

export function requireRoom(entries: readonly ShelfEntry[], id: string): void {
  if (entries.filter((entry) => entry.id !== id).length < UPLOAD_LIMITS.maxPerSession) return;
  const message = `A player can have ${UPLOAD_LIMITS.maxPerSession} uploads at once. Delete one first.`;
  throw new Refusal("LIMIT_EXCEEDED", "TOO_MANY_UPLOADS", message, { limit: "quota" });
}

export async function changeShelf(owner: Owner, change: (entries: ShelfEntry[]) => ShelfEntry[]): Promise<void> {
  await untilSaved(async () => {
    const { entries, revision } = await readShelf(owner);
    const item = { ...shelfKey(owner), body: change(entries), expiresAt: owner.now + LIFETIME_MS };
    return (await owner.store.swap(item, revision)) || LOST_RACE;
  });
}
