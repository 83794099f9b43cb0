import type { Game } from "../../../client/games/hangman.ts";
import { lettersIn } from "../../../functions/engine/language.ts";

export const GAP = "*";

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const TYPED_WITH_IME = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;

/** A letter in capitals, unless that would make two of it, as with ß. */
export function capital(letter: string, language: string | null): string {
  const upper = lettersIn(language).upper(letter);
  return upper.length === letter.length ? upper : letter;
}

export function directionOf(letters: readonly string[]): "ltr" | "rtl" {
  return RIGHT_TO_LEFT.test(letters.join("")) ? "rtl" : "ltr";
}

/** A word of nothing but gaps has no direction of its own, so it takes the keyboard's. */
export function wordDirection({
  answer,
  secret,
  alphabet,
}: Pick<Game, "answer" | "secret" | "alphabet">): "ltr" | "rtl" {
  return directionOf((secret ?? answer).match(/\p{L}/u) ?? alphabet);
}

export function needsIme(alphabet: readonly string[]): boolean {
  return TYPED_WITH_IME.test(alphabet.join(""));
}

/** What trying a key came to, in whichever of its forms it was typed: é marks e, and ς marks σ. */
export function markOf(
  key: string,
  { language, guesses, misses }: Pick<Game, "language" | "guesses" | "misses">,
): "hit" | "miss" | null {
  const { keyFor } = lettersIn(language);
  const tried = guesses.find((guess) => keyFor(guess) === keyFor(key));
  if (tried === undefined) return null;
  return misses.includes(tried) ? "miss" : "hit";
}

/** The different letters of a typed text, as guesses. */
export function guessesIn(typed: string, language: string | null): string[] {
  const { lower, split } = lettersIn(language);
  return [...new Set(split(lower(typed).normalize("NFC")).filter((part) => /^\p{L}/u.test(part)))];
}
