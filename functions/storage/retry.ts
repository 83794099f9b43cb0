import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../engine/refusal.ts";

/** What an attempt returns when another request wrote first. */
export const LOST_RACE: unique symbol = Symbol("lost race");

const MAX_ATTEMPTS = 20;

/** Repeats a read, change and conditional write until no other request gets in between. */
export async function untilSaved<T>(attempt: () => Promise<T | typeof LOST_RACE>): Promise<T> {
  for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts++) {
    const outcome = await attempt();
    if (outcome !== LOST_RACE) return outcome;
    await sleep(Math.random() * 10 * attempts);
  }
  throw new Refusal("CONFLICT", "CONTENDED", "Too many requests are changing this at once. Try again.");
}
