import { characters } from "../engine/letters.ts";
import { Refusal } from "../engine/refusal.ts";

/** Room for 20 letters of any script with their marks, but not for towers of marks or of joined emoji. */
const MAX_BYTES_PER_CHARACTER = 8;

// Of the invisible characters, only joiners and variation selectors have work to do in a name.
const HIDDEN = /(?!\u200c|\u200d|\p{Variation_Selector})[\p{Cc}\p{Cs}\p{Co}\p{Zl}\p{Zp}\p{Cf}\p{DI}\u2800]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** Checks a name that other people will see, and gives it trimmed. */
export async function parseName(typed: string, maxCharacters: number): Promise<string> {
  const name = typed.trim();
  const refuse = (problem: string): Refusal => new Refusal("BAD_USER_INPUT", "BAD_NAME", `A name ${problem}.`);
  if (Buffer.byteLength(name) > maxCharacters * MAX_BYTES_PER_CHARACTER || characters(name).length > maxCharacters) {
    throw refuse(`can have at most ${maxCharacters} characters`);
  }
  if (HIDDEN.test(name)) throw refuse("cannot have control or invisible characters");
  if (!VISIBLE.test(name)) throw refuse("needs at least one visible character");
  // Loaded here, so that a cold start for a guess does not pay for it.
  const { isOffensive } = await import("./offensive.ts");
  if (isOffensive(name)) throw refuse("cannot be offensive. Please choose another");
  return name.normalize("NFC");
}
