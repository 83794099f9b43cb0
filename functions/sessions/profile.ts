import * as v from "valibot";
import { Refusal } from "../engine/refusal.ts";
import { LIFETIME_MS, type Player } from "./player.ts";
import { LOST_RACE, untilSaved } from "./retry.ts";
import type { Key } from "./store.ts";

const seatRefSchema = v.object({ game: v.string(), seat: v.string() });
export type SeatRef = v.InferOutput<typeof seatRefSchema>;

const profileSchema = v.object({
  name: v.nullable(v.string()),
  /** By lane (a line of games of which one runs at a time), the seat of the newest. */
  lanes: v.record(v.string(), v.string()),
  /** Seats that `totals` does not count yet, oldest first. */
  open: v.array(seatRefSchema),
  totals: v.record(v.string(), v.object({ played: v.number(), won: v.number(), bestStreak: v.number() })),
  /** By game, marks of the puzzles dealt lately, so that they are not dealt again. */
  recent: v.record(v.string(), v.array(v.string())),
});
export type Profile = v.InferOutput<typeof profileSchema>;

export interface StoredProfile {
  readonly profile: Profile;
  readonly revision: string;
}

export function profileKey(pk: string): Key {
  return { pk, sk: "profile" };
}

export function newProfile(name: string | null): Profile {
  return { name, lanes: {}, open: [], totals: {}, recent: {} };
}

export async function findProfile(owner: Pick<Player, "store" | "pk">): Promise<StoredProfile | null> {
  const item = await owner.store.get(profileKey(owner.pk));
  return item && { profile: v.parse(profileSchema, item.body), revision: item.revision };
}

export async function loadProfile(player: Player): Promise<StoredProfile> {
  const stored = await findProfile(player);
  if (stored) return stored;
  throw new Refusal(
    "UNAUTHENTICATED",
    "UNKNOWN_SESSION",
    "This session is unknown, expired or deleted. Create a new one.",
  );
}

/** Every save renews the session. */
export function saveProfile(player: Player, profile: Profile, revision: string | null): Promise<boolean> {
  return player.store.swap({ ...profileKey(player.pk), body: profile, expiresAt: player.now + LIFETIME_MS }, revision);
}

export function updateProfile(player: Player, change: Partial<Profile>): Promise<Profile> {
  return untilSaved(async () => {
    const { profile, revision } = await loadProfile(player);
    const changed = { ...profile, ...change };
    return (await saveProfile(player, changed, revision)) ? changed : LOST_RACE;
  });
}
