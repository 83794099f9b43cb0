import type { Game } from "../../../client/games/worderly.ts";
import type { WorderlyRules } from "../../../client/generated/types.ts";

export const CLASSIC_LIVES = 5;
export const RULE_SETS = ["FORGIVING", "ORIGINAL"] as const;
export const RULE_NAMES: Readonly<Record<WorderlyRules, string>> = { ORIGINAL: "Original", FORGIVING: "Forgiving" };

export function titleOf({ difficulty }: Game): string {
  return difficulty.name.replace(/^The /, "");
}

/** The site's definitions are of English words. */
export function hasDefinitions({ language }: Game): boolean {
  return language === null || /^en\b/.test(language);
}
