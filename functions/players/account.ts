import { Refusal } from "../engine/refusal.ts";
import { LOST_RACE, untilSaved } from "../storage/retry.ts";
import { countByAddress } from "./allowance.ts";
import { leaveGroups } from "./groups.ts";
import { type Caller, newToken, playerWith, type WithSession } from "./player.ts";
import { loadProfile, newProfile, profileKey, saveProfile } from "./profile.ts";
import { claimedBy } from "./published.ts";

export async function createSession<Known extends Caller>(
  caller: Known,
  name: string | null,
): Promise<{ token: string; session: WithSession<Known> }> {
  await countByAddress(caller, "sessions");
  return untilSaved(async () => {
    const token = newToken();
    const session = playerWith(caller, token);
    return (await saveProfile(session, newProfile(name), null)) ? { token, session } : LOST_RACE;
  });
}

/** Needs no profile, so a deletion that was cut short is finished by repeating it. */
export async function deleteSession(player: WithSession): Promise<void> {
  const { store, pk } = player;
  // The profile goes first: without it nothing new can be started.
  await store.remove([profileKey(pk)]);
  const keys = await store.keys(pk);
  await leaveGroups(player, keys);
  await store.remove(claimedBy(keys));
  await store.remove(keys);
}

/** Runs work that writes, and that ends by using the profile. A deletion that ran meanwhile may have missed those writes. */
export async function unlessDeleted<T>(player: WithSession, work: () => Promise<T>): Promise<T> {
  await loadProfile(player);
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal && error.reason === "UNKNOWN_SESSION") await deleteSession(player);
    throw error;
  }
}

/** `untilSaved`, for attempts that end by saving the profile. */
export function whileSessionLasts<T>(player: WithSession, attempt: () => Promise<T | typeof LOST_RACE>): Promise<T> {
  return unlessDeleted(player, () => untilSaved(attempt));
}
