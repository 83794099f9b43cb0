import * as v from "valibot";
import { Refusal } from "../engine/refusal.ts";
import type { Key, StoredItem } from "../storage/store.ts";
import { LIFETIME_MS, type WithSession } from "./player.ts";

const tallySchema = v.object({ played: v.number(), won: v.number(), bestStreak: v.number() });

const openGameSchema = v.object({
  game: v.string(),
  /** The saved game's name. */
  seat: v.string(),
  about: v.optional(v.string()),
  /** A running streak's tally as last seen, which still counts if its saved game expires. */
  tally: v.optional(tallySchema),
});
export type OpenGame = v.InferOutput<typeof openGameSchema>;

const profileSchema = v.object({
  name: v.nullable(v.string()),
  /** By series, the name of the newest saved game. */
  lanes: v.record(v.string(), v.string()),
  /** Saved games that `totals` does not count yet, oldest first. */
  open: v.array(openGameSchema),
  totals: v.record(v.string(), tallySchema),
  /** By game, marks of the puzzles drawn lately, so that they are not drawn again. */
  recent: v.record(v.string(), v.array(v.string())),
  /** The runs of days with a finished daily, each as its first and last date. */
  days: v.optional(v.array(v.tuple([v.string(), v.string()]))),
});

/** `lanes` and `seat` are how the stored format spells series and saved games. */
export type Profile = v.InferOutput<typeof profileSchema>;

export interface StoredProfile {
  readonly profile: Profile;
  readonly revision: string;
}

export function profileKey(pk: string): Key {
  return { pk, sk: "profile" };
}

export function newProfile(name: string | null): Profile {
  return { name, lanes: {}, open: [], totals: {}, recent: {}, days: [] };
}

export function parseProfile(item: StoredItem): StoredProfile {
  return { profile: v.parse(profileSchema, item.body), revision: item.revision };
}

export async function findProfile({ store, pk }: WithSession): Promise<StoredProfile | null> {
  const item = await store.get(profileKey(pk));
  return item && parseProfile(item);
}

export async function loadProfile(player: WithSession): Promise<StoredProfile> {
  const stored = await findProfile(player);
  if (stored) return stored;
  const message = "This session is unknown, expired or deleted. Create a new one.";
  throw new Refusal("UNAUTHENTICATED", "UNKNOWN_SESSION", message);
}

/** Every save renews the session, so all but the first go through `saveRecord`, which counts what may expire. */
export function saveProfile(player: WithSession, profile: Profile, revision: string | null): Promise<boolean> {
  return player.store.swap({ ...profileKey(player.pk), body: profile, expiresAt: player.now + LIFETIME_MS }, revision);
}
