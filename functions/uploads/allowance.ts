import { Refusal } from "../engine/refusal.ts";
import { DAY_MS, dateOf } from "../engine/time.ts";
import { type Allowance, addressPartition, endOf, requireLeft, spend, tooMany } from "../players/allowance.ts";
import type { WithSession } from "../players/player.ts";
import { MEGABYTE } from "./limits.ts";

/** Bytes per UTC day. The site's is what bounds the bill, and the others keep one client from using it up. */
const DAILY_BYTES = { session: 4 * MEGABYTE, address: 10 * MEGABYTE, site: 25 * MEGABYTE } as const;
/** What the smallest upload counts as, for its other items. An address then has 2,048 of them. */
const LEAST_CHARGE = 5 * 1024;

async function allowancesOf(player: WithSession): Promise<Allowance[]> {
  const renewsAt = endOf(DAY_MS, player.now);
  const sk = `uploaded#${dateOf(player.now)}`;
  const share = (pk: string, most: number, reason: Uppercase<string>, message: string): Allowance => ({
    key: { pk, sk },
    most,
    renewsAt,
    refusal: () => tooMany(reason, message, renewsAt, player.now),
  });
  const siteIsFull = (): Refusal => {
    const details = { limit: "quota", retryAfter: Math.ceil((renewsAt - player.now) / 1000) };
    const message = "This site has taken all the uploads that it allows today. Try tomorrow.";
    return new Refusal("LIMIT_EXCEEDED", "SITE_UPLOADS_SPENT", message, details);
  };
  const address = await addressPartition(player);
  return [
    share(player.pk, DAILY_BYTES.session, "OWN_UPLOADS_SPENT", "You have uploaded all that one player may today."),
    ...(address
      ? [
          share(
            address,
            DAILY_BYTES.address,
            "TOO_MANY_FROM_ADDRESS",
            "Your network has uploaded all that it may today.",
          ),
        ]
      : []),
    { key: { pk: "uploads", sk }, most: DAILY_BYTES.site, renewsAt, refusal: siteIsFull },
  ];
}

/**
 * Refuses at once if the day has no room for the upload. Otherwise gives the function that charges it, to call when the
 * upload has proved readable. Text with the same `mark` is charged once a day.
 */
export async function reserve(player: WithSession, mark: string, bytes: number): Promise<() => Promise<void>> {
  const receipt = { pk: player.pk, sk: `charged#${dateOf(player.now)}#${mark}` };
  if (bytes === 0 || (await player.store.get(receipt))) return async () => {};
  const [allowances, charge] = [await allowancesOf(player), Math.max(bytes, LEAST_CHARGE)];
  for (const allowance of allowances) await requireLeft(player, allowance, charge);
  return async () => {
    // The narrowest first, so that a client past its share takes nothing from the others.
    for (const allowance of allowances) await spend(player, allowance, charge);
    await player.store.put({ ...receipt, body: null, expiresAt: endOf(DAY_MS, player.now) });
  };
}
