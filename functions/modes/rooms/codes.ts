import { requireShort } from "../../engine/refusal.ts";

/** Room for a whole link. */
const MAX_TYPED_LENGTH = 500;

/** A code as people type or paste it: in any case, in groups, or at the end of its link. Null if it can be none. */
export function parseCode(typed: string): string | null {
  requireShort("A code", typed, MAX_TYPED_LENGTH);
  const last = typed.trim().split("/").findLast(Boolean)?.split("?")[0] ?? "";
  // Codes have no O, I or L, so these can only be misread digits.
  const code = last.toLowerCase().replace(/[\s-]/g, "").replaceAll("o", "0").replace(/[il]/g, "1");
  return /^[0-9a-z]{1,20}$/.test(code) ? code : null;
}
