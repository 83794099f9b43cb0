import * as v from "valibot";
import { Refusal } from "../engine/refusal.ts";
import { DAY_MS, dateOf } from "../engine/time.ts";
import type { Context } from "../sessions/context.ts";
import { LOST_RACE, untilSaved } from "../sessions/retry.ts";
import type { Item } from "../sessions/store.ts";
import { DAILY_CAP } from "./limits.ts";

const usageSchema = v.object({ uploads: v.number(), bytes: v.number() });

/** Today's usage with one more upload, unsaved. Refuses if that passes the cap. */
export async function usageWith({ store, now }: Context, bytes: number): Promise<[Item, revision: string | null]> {
  const key = { pk: "uploads", sk: `day#${dateOf(now)}` };
  const stored = await store.get(key);
  const before = stored ? v.parse(usageSchema, stored.body) : { uploads: 0, bytes: 0 };
  const body = { uploads: before.uploads + 1, bytes: before.bytes + bytes };
  if (body.uploads > DAILY_CAP.uploads || body.bytes > DAILY_CAP.bytes) {
    throw new Refusal(
      "LIMIT_EXCEEDED",
      "SITE_UPLOADS_SPENT",
      "This site has taken all the uploads that it allows today. Try tomorrow.",
      {
        limit: "quota",
      },
    );
  }
  return [{ ...key, body, expiresAt: now + 2 * DAY_MS }, stored?.revision ?? null];
}

export async function spendAllowance(context: Context, bytes: number): Promise<void> {
  await untilSaved(async () => (await context.store.swap(...(await usageWith(context, bytes)))) || LOST_RACE);
}
