import { type Row, wordCount } from "./lexicon-entry.ts";
import { most } from "./lexicon-lines.ts";

const CROWDED = "read as one entry, but it may be several words, or a word and its hint";
const hasNoStop = ({ word }: Row): boolean => !/[?!]/.test(word);

/** Shapes that are plain in one row, but suggest another layout when most rows have them. */
const LIST_DOUBTS: readonly (readonly [reason: string, test: (row: Row) => boolean])[] = [
  [CROWDED, (row) => row.hint === "" && hasNoStop(row) && (wordCount(row.word) > 2 || /-| \/ /.test(row.word))],
  [
    "the word and the hint may be swapped",
    (row) => wordCount(row.word) > 2 && !row.word.includes(", -") && /^\S+$/.test(row.hint),
  ],
  ['the "o" may be a bullet', (row) => row.word.startsWith("o ") && row.hint === ""],
  [
    "read as a word and its hint, but it may be a group of words",
    ({ line }) => /: ?[^ ,:]{1,40}(?:, ?[^ ,:]{1,40}){2}/.test(line.text),
  ],
];

function doubtOf(row: Row, isNumbered: boolean): string | undefined {
  if (!isNumbered && /^\d+-? *$/.test(row.line.marker ?? "")) return "the number was taken for a list's, and left out";
  const isCrowded = /[,，] ?\p{L}/u.test(row.word) || (row.hint === "" && wordCount(row.word) > 4);
  return isCrowded && hasNoStop(row) ? CROWDED : undefined;
}

/** A first column that says the same again and again names a category, and the list would shrink to those few. */
function repeatsItself(rows: readonly Row[]): boolean {
  const distinct = (cell: "word" | "hint"): number => new Set(rows.map((row) => row[cell])).size;
  return 2 * distinct("word") <= distinct("hint");
}

/** Adds what a reading of free text leaves open. */
export function withDoubts(rows: readonly Row[]): Row[] {
  const isNumbered = most(rows, ({ line }) => line.marker !== undefined);
  const general = rows.length > 1 ? LIST_DOUBTS.find(([, test]) => most(rows, test)) : undefined;
  const category = repeatsItself(rows.slice(0, 1000)) ? "the first column may be a category, not the word" : undefined;
  return rows.map((row) => {
    const doubt =
      row.doubt ?? category ?? (general?.[1](row) ? general[0] : doubtOf(row, isNumbered)) ?? row.line.doubt;
    return doubt === row.doubt ? row : { ...row, doubt };
  });
}
