import { lettersIn } from "../engine/language.ts";
import { Refusal } from "../engine/refusal.ts";
import { withDoubts } from "./lexicon-doubts.ts";
import { hasLetter, type Row, wordIn } from "./lexicon-entry.ts";
import { ankiRows, hunspellRows, withoutHtml } from "./lexicon-exports.ts";
import { headedRows } from "./lexicon-header.ts";
import { freeRows } from "./lexicon-layout.ts";
import { readLines } from "./lexicon-lines.ts";
import { everyCell } from "./lexicon-series.ts";
import type { ReadReport } from "./report.ts";
import { ReportLog } from "./report-log.ts";
import { type Entry, entriesFromText, MAX_HINT_LENGTH, MAX_WORD_LENGTH } from "./table.ts";
import { isDocument, NOT_PLAIN_TEXT, shortened, storable, tidyText } from "./text.ts";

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

function exactRows(table: readonly Entry[], isEveryCell: boolean, log: ReportLog): Row[] {
  return table.flatMap(({ word, hint }, at) => {
    const line = { number: at + 2, text: `${word} ${hint ?? ""}`, opensGroup: false };
    if (word === "" && hint === null) log.skip("a blank line", "");
    else if (isEveryCell) return [word, hint ?? ""].filter(Boolean).map((cell) => ({ line, word: cell, hint: "" }));
    else return { line, word, hint: hint ?? "" };
    return [];
  });
}

function rowsOf(text: string, isEveryCell: boolean, log: ReportLog): Row[] {
  const lines = readLines(text, log);
  const total = lines.length > 2 && SUM_ROW.test(lines.at(-1)?.text ?? "") ? lines.pop() : undefined;
  if (total) log.skip("a row of totals", total.text);
  const exported = isEveryCell ? null : (ankiRows(text, lines) ?? hunspellRows(text, lines));
  if (exported) return exported;
  const isHtml = /<\/[a-z]{1,6}>|<br ?\/?>|&nbsp;/.test(text);
  const plain = isHtml ? lines.map((line) => ({ ...line, text: withoutHtml(line.text) })) : lines;
  return isEveryCell ? everyCell(plain) : (headedRows(plain, log) ?? withDoubts(freeRows(plain, log)));
}

/** Reads a word list as people save it. docs/file-formats.md has the rules. */
export function readLexicon(text: string, maxWords: number, { language, layout }: LexiconOptions = {}): Lexicon {
  if (isDocument(text)) throw new Refusal("BAD_USER_INPUT", "NOT_PLAIN_TEXT", `The list is ${NOT_PLAIN_TEXT}.`);
  const log = new ReportLog();
  const table = entriesFromText(text);
  const isEveryCell = layout === "EVERY_CELL";
  const rows = table ? exactRows(table, isEveryCell, log) : rowsOf(tidyText(text), isEveryCell, log);

  const { lower } = lettersIn(language ?? null);
  const entries = new Map<string, Entry>();
  for (const { line, word: cell, hint: fullHint, doubt } of rows) {
    const word = table ? storable(cell) : wordIn(cell);
    const key = word === null ? "" : lower(table ? tidyText(word) : word).normalize("NFC");
    const hint = fullHint && storable(fullHint);
    const doubtIt = (reason: string, row?: number): void => log.doubt(reason, `Line ${line.number}`, line.text, row);
    if ((key || cell).length > MAX_WORD_LENGTH) log.skip(`over ${MAX_WORD_LENGTH} characters`, line.text);
    else if (word === null || !hasLetter(word))
      log.skip("not a word: only letters and punctuation can be used", line.text);
    else if (entries.has(key)) {
      log.skip("a repeat of an earlier word", line.text);
      if (hint !== "" && hint !== entries.get(key)?.hint) doubtIt("left out as a repeat, but its hint is new");
    } else {
      if (doubt) doubtIt(doubt, entries.size);
      if (hint.length > MAX_HINT_LENGTH) doubtIt(`the hint was cut to ${MAX_HINT_LENGTH} characters`, entries.size);
      if (hint.includes("\ufffd")) doubtIt("the hint has lost a letter: save the file as UTF-8", entries.size);
      entries.set(key, { word, hint: hint === "" ? null : shortened(hint, MAX_HINT_LENGTH) });
    }
    if (entries.size > maxWords) {
      const message = `A list can have at most ${maxWords.toLocaleString("en")} words.`;
      throw new Refusal("LIMIT_EXCEEDED", "TOO_MANY_WORDS", message, { most: maxWords });
    }
  }
  if (entries.size === 0)
    throw new Refusal("BAD_USER_INPUT", "NO_USABLE_WORD", `The list has no usable word.${log.explanation()}`);
  return { entries: [...entries.values()], words: [...entries.keys()], report: log.report(entries.size) };
}
