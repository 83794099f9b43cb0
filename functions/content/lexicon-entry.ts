export { MAX_WORD_LENGTH } from "./table.ts";

/** Room for a word with its numbering, quotes and note. The cap also keeps the patterns below cheap. */
const MAX_CELL_LENGTH = 200;
const LIST_MARK = /^(?:[-–—*+•◦▪●○■□·‣☐✓✔>\uf0b7\uf0a7]+ *(?:\[[ xX]?\])?|\(?\d+(?:[.)]+| )|\(?[a-zA-Z][.)] )\s*/;
const OPENING = /^["'“”„«»*_[ ]+/;
const CLOSING = new Set(`"'“”«»*_].!? `);
const WORD = /^\p{L}[\p{L}\p{M}\p{Join_Control}]*(?:(?:[-' ]|' | ')\p{L}[\p{L}\p{M}\p{Join_Control}]*)*$/u;

export function withoutListMark(text: string): string {
  return text.replace(LIST_MARK, "");
}

/** The word or phrase in a cell, in lower case and without its wrapping, or null if the cell holds something else. */
export function entryIn(cell: string): string | null {
  if (cell.length > MAX_CELL_LENGTH) return null;
  if (/^[a-z]+$/.test(cell)) return cell;
  const opened = cell.replace(OPENING, "");
  let end = opened.length;
  while (CLOSING.has(opened.charAt(end - 1))) end--;
  const entry = opened.slice(0, end).replace(/ +/g, " ").toLowerCase().normalize("NFC");
  return WORD.test(entry) ? entry : null;
}

export function wordCount(entry: string): number {
  return entry.includes(" ") ? entry.split(" ").length : 1;
}
