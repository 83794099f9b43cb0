import type { Game } from "../../../client/games/worderly.ts";
import type { WorderlyRules } from "../../../client/generated/types.ts";
import { dayName } from "./daily/dates.ts";

export const CLASSIC_LIVES = 5;
export const RULE_SETS = ["ORIGINAL", "FORGIVING"] as const;
export const RULE_NAMES: Readonly<Record<WorderlyRules, string>> = { ORIGINAL: "Original", FORGIVING: "Forgiving" };

export function titleOf({ daily, kind, difficulty }: Game): string {
  if (daily) return `Daily · ${dayName(daily.date, { day: "numeric", month: "short" })}`;
  return kind === "CHALLENGE" ? "Challenge" : difficulty.name.replace(/^The /, "");
}
