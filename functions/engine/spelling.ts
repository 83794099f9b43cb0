import { lettersIn } from "./language.ts";
import { isLetter, plainSpelling } from "./letters.ts";

// The site and the terminal import this too, to put what is typed into cells.

/** A word as tiles spell it. A list's language may keep apart letters that plain spelling takes for one. */
export function spelling(word: string, language: string | null): string {
  if (language === null) return plainSpelling(word);
  const { split, keyFor } = lettersIn(language);
  return split(word.normalize("NFKC").replaceAll("ß", "ss"))
    .map((part) => (isLetter(part) ? keyFor(part) : part))
    .join("");
}

/** Elsewhere a mark is half of a syllable, and a cell must show it. */
const DROPS_MARKS = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** What a crossword's cells hold of a text. Spaces and punctuation take none. */
export function cellsOf(text: string, language: string | null): string[] {
  const { split, lower } = lettersIn(language);
  return split(text.normalize("NFKC"))
    .filter((part) => /^[\p{L}\p{N}]/u.test(part))
    .flatMap((part) => (DROPS_MARKS.test(part) ? split(spelling(part, language)) : lower(part)));
}
