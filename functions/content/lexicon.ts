import { Refusal } from "../engine/refusal.ts";
import { entryIn, MAX_WORD_LENGTH, wordCount } from "./lexicon-entry.ts";
import { type Layout, layoutOf } from "./lexicon-layout.ts";
import { partsOf, type Row, readRows } from "./lexicon-rows.ts";
import type { ReadReport } from "./report.ts";
import { ReportLog } from "./report-log.ts";
import { type Entry, entriesFromText } from "./table.ts";
import { shortened, tidyText } from "./text.ts";

export interface LexiconOptions {
  readonly language?: string | null | undefined;
  /** EVERY_CELL is the owner's word that the list has no hints. */
  readonly layout?: "GUESS" | "EVERY_CELL" | undefined;
}

export interface Lexicon {
  readonly entries: Entry[];
  /** Each entry's word in lower case. */
  readonly words: string[];
  readonly report: ReadReport;
}

const SUM_ROW = /^"?(?:Total|TOTAL|Sum|Grand [Tt]otal)\b[^\p{L}\d]+\d/u;
const HEADING = "a title or heading";

/** The parts of a row that have letters, from the word onwards. */
function partsFrom(row: Row, column: number): string[] {
  const [word = "", ...others] = row.cells.slice(column);
  return [...partsOf(word), ...others.filter((cell) => /\p{L}/u.test(cell)).flatMap(partsOf)];
}

/** The words of a line such as `cat, dog, fish`. None for a word with its note, or for any other line. */
function wordsInSeries(row: Row): string[] {
  if (!/[\t,;|、،]/.test(row.text) || /[:=—(]| [-–] /.test(row.text)) return [];
  const parts = partsFrom(row, 0).map((part) => part.replace(/^(?:and|or) /, ""));
  const short = parts.filter((part) => wordCount(entryIn(part) ?? "  ") <= 2);
  return parts.length > 1 && short.length >= 0.8 * parts.length ? parts : [];
}

function ambiguous(row: Row, advice: string): Refusal {
  const message = `Line ${row.line} ("${shortened(row.text, 40)}") has several words. Put one word on a line${advice}.`;
  return new Refusal("BAD_USER_INPUT", "UNREADABLE_LIST", message);
}

/** Rows of three or more words may be a table or one long list. A table's further columns repeat themselves. */
function refuseRowsOfWords(rows: readonly Row[]): void {
  const series = rows.map(wordsInSeries).filter((words) => words.length > 0);
  const further = series.flatMap((words) => words.slice(1));
  if (further.length < rows.length || new Set(further).size < 0.9 * further.length) return;
  const crowded = rows.find((row) => wordsInSeries(row).length > 2);
  if (crowded) throw ambiguous(crowded, ', or add a first line that names the columns, with "word" over the words');
}

/** Turns a list typed on one line into a row a word. */
function unfolded(row: Row): Row[] {
  const series = wordsInSeries(row);
  if (series.length > 0) return series.map((word) => ({ line: row.line, text: word, cells: [word] }));
  if (/^\p{L}+ +\p{L}+ +\p{L}/u.test(partsFrom(row, 0)[0] ?? "")) throw ambiguous(row, ", or commas between them");
  return [row];
}

function bodyOf(rows: readonly Row[], layout: Layout): readonly Row[] {
  const body = rows.slice(layout.headingRows);
  if (layout.header) return body;
  if (body.length === 1 && layout.column === 0) return body.flatMap(unfolded);
  refuseRowsOfWords(body.slice(0, 1000));
  return body;
}

/** Reads a word list as people save it. docs/file-formats.md has the rules. */
export function readLexicon(text: string, maxWords: number, { language }: LexiconOptions = {}): Lexicon {
  const log = new ReportLog();
  const entries = entriesFromText(text)?.filter(({ word }) => word !== "");
  if (entries?.length && entries.length <= maxWords) {
    const words = entries.map(({ word }) => word.toLocaleLowerCase(language ?? "en"));
    return { entries, words, report: log.report(entries.length) };
  }
  const rows = readRows(tidyText(text), log);
  const layout = layoutOf(rows);
  for (const row of rows.slice(0, layout.headingRows)) log.skip(HEADING, row.text);

  const total = rows.length > 2 && SUM_ROW.test(rows.at(-1)?.text ?? "") ? rows.pop() : undefined;
  if (total) log.skip("a row of totals", total.text);

  const words = new Set<string>();
  for (const row of bodyOf(rows, layout)) {
    const [first = "", beside] = partsFrom(row, layout.column);
    const word = entryIn(first);
    if (row.text.endsWith(":") || row.text === layout.header?.text) log.skip(HEADING, row.text);
    else if ((word ?? first).length > MAX_WORD_LENGTH) log.skip(`over ${MAX_WORD_LENGTH} characters`, row.text);
    else if (word === null) log.skip("not a word: only letters, hyphens, apostrophes and spaces can be used", row.text);
    else if (words.has(word)) log.skip("a repeat of an earlier word", row.text);
    else {
      words.add(word);
      if (beside !== undefined && !layout.header) log.skip("text after the word (the word itself is used)", row.text);
    }
    if (words.size > maxWords) {
      throw new Refusal(
        "LIMIT_EXCEEDED",
        "TOO_MANY_WORDS",
        `A list can have at most ${maxWords.toLocaleString("en")} words.`,
      );
    }
  }
  if (words.size === 0)
    throw new Refusal("BAD_USER_INPUT", "NO_USABLE_WORD", `The list has no usable word.${log.explanation()}`);
  return {
    entries: [...words].map((word) => ({ word, hint: null })),
    words: [...words],
    report: log.report(words.size),
  };
}
