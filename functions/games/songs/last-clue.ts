import { characters } from "../../engine/letters.ts";
import { judgeTitle } from "./titles.ts";

const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}'’]*/gu;

function blanked(text: string, shown: number): string {
  return characters(text)
    .map((character, index) => (index < shown || /['’\s]/.test(character) ? character : "_"))
    .join("");
}

/** Initials and word lengths, as in "W_______ M______". Where the initials are the answer, as in "Y.M.C.A.", only lengths. */
export function titlePattern(title: string): string {
  const shownWhole = title.replace(WORD, (word) => (blanked(word, 1) === word ? word : ""));
  if (judgeTitle(shownWhole, [title]) === "CORRECT") return blanked(title, 0);
  return title.replace(WORD, (word) => blanked(word, 1));
}
