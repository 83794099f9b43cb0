import { Refusal } from "../../engine/refusal.ts";
import { DAY_MS, dateOf, HOUR_MS } from "../../engine/time.ts";

export const PLAYABLE_DAYS_BACK = 30;

/** A date begins first in Kiribati, at UTC+14. */
const EARLIEST_ZONE_MS = 14 * HOUR_MS;

/** A daily belongs to a calendar date and to no instant, so time zones and clock changes cannot move it. */
export function parseDailyDate(typed: string | null, now: number): string {
  if (typed === null) return dateOf(now);
  const time = /^\d{4}-\d\d-\d\d$/.test(typed) ? Date.parse(typed) : Number.NaN;
  if (Number.isNaN(time) || dateOf(time) !== typed) {
    throw new Refusal("BAD_USER_INPUT", "BAD_DATE", "The date must be a real one, written as YYYY-MM-DD.");
  }
  if (typed > dateOf(now + EARLIEST_ZONE_MS)) {
    throw new Refusal("BAD_USER_INPUT", "DATE_NOT_BEGUN", `${typed} has not begun anywhere on Earth yet.`);
  }
  if (typed < dateOf(now - PLAYABLE_DAYS_BACK * DAY_MS)) {
    throw new Refusal(
      "BAD_USER_INPUT",
      "DATE_TOO_OLD",
      `Only the boards of the last ${PLAYABLE_DAYS_BACK} days can be played.`,
    );
  }
  return typed;
}
