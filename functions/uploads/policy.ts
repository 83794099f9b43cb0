import { canonicalLanguage } from "../engine/language.ts";
import { Refusal } from "../engine/refusal.ts";
import type { Context, Player } from "../play/context.ts";
import { countByAddress } from "../players/allowance.ts";
import { playerOf } from "../players/player.ts";

function requireEnabled({ uploadsEnabled }: Context): void {
  if (uploadsEnabled) return;
  throw new Refusal("LIMIT_EXCEEDED", "UPLOADS_OFF", "The host of this site has switched uploads off.", {
    limit: "off",
  });
}

export function uploaderOf(context: Context): Player {
  requireEnabled(context);
  return playerOf(context);
}

/** A preview stores nothing, but takes as much work as an upload. */
export async function admitPreview(context: Context): Promise<void> {
  requireEnabled(context);
  await countByAddress(context, "uploads");
}

export function parseLanguage(typed: string | null | undefined): string | null {
  if (typeof typed !== "string") return null;
  const language = canonicalLanguage(typed);
  if (language !== null) return language;
  throw new Refusal("BAD_USER_INPUT", "BAD_LANGUAGE", "language must be a BCP 47 tag, such as `es` or `pt-BR`.");
}
