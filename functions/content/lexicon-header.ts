// A table whose header names its columns. The header decides the delimiter, and every row under it is an entry.
import { hasLetter, type Row, wordAndHint, wordCount, wordIn } from "./lexicon-entry.ts";
import { leaveOut } from "./lexicon-headings.ts";
import { type Line, most, type Splitter, splitter } from "./lexicon-lines.ts";
import { withoutMarker } from "./lexicon-markers.ts";
import type { ReportLog } from "./report-log.ts";

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const WORD_COLUMN = names(
  "word term entry lemma headword vocab vocabulary spelling phrase name front answer mot wort wörter palabra palavra parola woord слово",
);
const HINT_COLUMN = names(
  "hint clue definition meaning translation back question description gloss définition traduction definición traducción significado pista bedeutung übersetzung перевод",
);
const LANGUAGE_COLUMN = names(
  "english spanish french german italian portuguese dutch russian polish turkish greek latin arabic hebrew chinese japanese korean " +
    "español inglés français anglais deutsch englisch französisch spanisch italiano inglese português inglês engels русский английский",
);
const OTHER_COLUMN = names(
  "count freq frequency rank id guid no number tag category type pos level week unit date deck",
);
const NOTE_COLUMN = names("note example sentence");
const TELLING_COLUMN = names("word term lemma headword hint definition meaning translation");
const KNOWN_COLUMNS = [WORD_COLUMN, HINT_COLUMN, LANGUAGE_COLUMN, OTHER_COLUMN, NOTE_COLUMN];

const SPLITTERS = ["\\t", "\\|", ";", ",", " {2,}", " [-–=] "].map((delimiter) => splitter(delimiter));
const MAX_TITLE_LINES = 8;
const MAX_COLUMNS = 50;
const MAX_SAMPLE_LENGTH = 2000;

/** `Words`, `Word (English)` and `Spelling word` all name a column of words. */
function isNamed(cell: string, column: ReadonlySet<string>): boolean {
  const words =
    wordIn(cell.replace(/ \([^()]*\)$|:$/, ""))
      ?.toLowerCase()
      .split(" ") ?? [];
  const name = words.at(-1) ?? "";
  const isQualified = words.length === 2 && /^(?:word|definition|meaning|translation|sentence)s?$/.test(name);
  return (words.length === 1 || isQualified) && (column.has(name) || column.has(name.replace(/s$/, "")));
}

/** How many signs there are that these cells name the columns of the rows below. Two make it sure. */
function headerSigns(cells: readonly string[], below: readonly string[][], isUnderlined: boolean): number {
  const isNumber = (cell = ""): boolean => /^[-+]?\d[\d.,%]*$/.test(cell);
  const isKnown = (cell: string): boolean => KNOWN_COLUMNS.some((column) => isNamed(cell, column));
  if (cells.filter(Boolean).length < 2 || cells.some(isNumber)) return 0;
  if (!most(below, (row) => row.length > 1, 0.3)) return below.length === 0 && cells.every(isKnown) ? 2 : 0;
  // `word,palabra` may be a row of the lesson.
  if (cells.length === 2 && cells.every((cell) => isNamed(cell, WORD_COLUMN))) return 1;
  const namesNumbers = (cell: string, at: number): boolean =>
    !/^(?:|nan|n\/?a|inf|null|none|unknown)$/i.test(cell) && most(below, (row) => isNumber(row[at]));
  const isTelling = cells.some((cell) => isNamed(cell, TELLING_COLUMN));
  if (!isUnderlined && cells.length === 2 && cells.some((cell) => wordCount(cell) > 3)) return 0;
  if (isUnderlined || cells.some(namesNumbers) || (isTelling && cells.length > 2)) return 2;
  // So may `back,espalda` and `count,number`.
  const known = cells.filter(isKnown);
  return isTelling || (known.length > 1 && !known.every((cell) => isNamed(cell, OTHER_COLUMN))) ? known.length : 0;
}

function rowsUnder(header: readonly string[], lines: readonly Line[], split: Splitter): Row[] {
  const sample = lines.slice(0, 200).map(({ text }) => split(text));
  const columns = header.map((_, at) => at);
  const named = (column: ReadonlySet<string>): number[] => columns.filter((at) => isNamed(header[at] ?? "", column));
  const texts = columns.filter(
    (at) => !named(OTHER_COLUMN).includes(at) && most(sample, (row) => hasLetter(row[at] ?? ""), 0.3),
  );
  const [wordAt = 0] = [...named(WORD_COLUMN), ...texts.filter((at) => !named(HINT_COLUMN).includes(at)), ...texts];
  const hintAt = [...named(HINT_COLUMN), ...texts].find((at) => at !== wordAt) ?? -1;
  return lines.map((line) => {
    const cells = split(line.text);
    const { word, hint } = wordAndHint(withoutMarker(cells[wordAt] ?? ""));
    // A hint in the last column keeps the delimiters that nobody quoted.
    const hints = hintAt === header.length - 1 ? cells.slice(hintAt) : [cells[hintAt]];
    const isOdd = cells.length === 1 && header.length > 1 && /^\p{Lu}|[\t,;|]/u.test(line.text);
    const doubt = isOdd ? "the line lacks the header's columns" : undefined;
    return { line, word, hint: hints.filter(Boolean).join(", ") || hint, doubt };
  });
}

/** Null unless one of the first lines is a header. Only titles and other headers can stand above it. */
export function headedRows(lines: readonly Line[], log: ReportLog): Row[] | null {
  let best: { at: number; split: Splitter; signs: number } | undefined;
  for (const split of SPLITTERS) {
    const table = lines.slice(0, 50).map(({ text }) => split(text.slice(0, MAX_SAMPLE_LENGTH)).slice(0, MAX_COLUMNS));
    const firstRow = table.findIndex((cells) => cells.filter(Boolean).length > 1);
    if (firstRow < 0 || firstRow > MAX_TITLE_LINES) continue;
    // Of two header rows, the upper one groups the columns and the lower one names them.
    for (const at of [firstRow, firstRow + 1]) {
      const cells = table[at] ?? [];
      const signs = headerSigns(cells, table.slice(at + 1), lines[at]?.underlined === true);
      const fits = at === firstRow || (signs > 1 && cells.some((cell) => isNamed(cell, WORD_COLUMN)));
      if (fits && (signs > (best?.signs ?? 0) || (best?.split === split && at > firstRow))) best = { at, split, signs };
    }
  }
  const header = lines[best?.at ?? -1];
  if (!best || !header) return null;
  for (const line of lines.slice(0, best.at)) leaveOut(line, log, wordIn(line.text)?.includes(" ") !== false);
  leaveOut(header, log, best.signs > 1);
  const body = lines.slice(best.at + 1).filter((line) => {
    if (line.text === header.text) leaveOut(line, log, true);
    return line.text !== header.text;
  });
  return rowsUnder(best.split(header.text).slice(0, MAX_COLUMNS), body, best.split);
}
