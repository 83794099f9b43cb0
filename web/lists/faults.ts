import { MAX_HINT_LENGTH, MAX_WORD_LENGTH } from "../../functions/content/table.ts";
import { lettersIn } from "../../functions/engine/language.ts";
import { clueOf, type Draft, isBlank, type Row } from "./draft.ts";

function songFault(row: Row): string | undefined {
  if (!/[\p{L}\p{N}]/u.test(row.first)) return "a song needs a title";
  if (clueOf(row).length === 0) return "every clue word is struck";
  return undefined;
}

function wordFaults(language: string | null): (row: Row) => string | undefined {
  const { lower } = lettersIn(language);
  const seen = new Set<string>();
  return (row) => {
    const word = lower(row.first.trim().replace(/\s+/g, " ").replaceAll("’", "'")).normalize("NFC");
    if (isBlank(row)) return undefined;
    if (!/\p{L}/u.test(word)) return "a word needs a letter";
    if (word.length > MAX_WORD_LENGTH) return `a word can have ${MAX_WORD_LENGTH} characters at most`;
    if (row.second.length > MAX_HINT_LENGTH) return `a hint can have ${MAX_HINT_LENGTH} characters at most`;
    if (seen.has(word)) return "this word is in the list already";
    seen.add(word);
    return undefined;
  };
}

/** Marks the rows that the server would skip, so that nothing on the screen is dropped unseen. */
export function withFaults({ kind, rows, language }: Pick<Draft, "kind" | "rows" | "language">): Row[] {
  const faultOf = kind === "SONG_PACK" ? songFault : wordFaults(language);
  return rows.map((row) => {
    const fault = faultOf(row);
    return fault === row.fault ? row : { ...row, fault };
  });
}
