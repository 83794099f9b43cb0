import { plainLetters } from "../../engine/letters.ts";
import { Refusal } from "../../engine/refusal.ts";

/** Each letter with its marks, and each other character alone. */
export function splitWord(word: string): string[] {
  return word.match(/\p{L}\p{M}*|./gsu) ?? [];
}

export function isLetter(character: string): boolean {
  return /^\p{L}/u.test(character);
}

/** The key that reveals a letter: `e` for `é`, and a bare consonant for one with a vowel sign. */
export function keyFor(letter: string): string {
  return plainLetters(letter).replace(/\p{M}/gu, "");
}

export function keysOf(word: string): string[] {
  return splitWord(word).filter(isLetter).map(keyFor);
}

export function parseLetter(typed: string): string {
  const letter = typed.slice(0, 20).toLowerCase().normalize("NFC");
  if (/^\p{L}\p{M}{0,3}$/u.test(letter)) return letter;
  throw new Refusal("BAD_USER_INPUT", "NOT_ONE_LETTER", "A guess must be exactly one letter.");
}
