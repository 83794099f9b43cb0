import { withoutListMark } from "./lexicon-entry.ts";
import type { ReportLog } from "./report-log.ts";

/** A line of a word list that has letters in it. */
export interface Row {
  readonly line: number;
  readonly text: string;
  readonly cells: readonly string[];
  /** What follows the line, when that sets it apart from the next. */
  gapBelow?: "blank" | "rule";
}

/** The three apostrophes were the backticks of a Markdown fence. */
const COMMENT = /^"?(?:#(?![\t,;|])|\/\/|; |%|sep=|''')/;
/** A quoted cell may hold delimiters and line breaks. Unlike in a CSV parser, a stray quote spoils only its line. */
const QUOTED_CELL = /(?<=^|[\t,;|] ?)"(?:[^"]|""){0,2000}"(?= ?(?:[\t,;|]|$))/gm;
const DELIMITERS = [/\t/, /\|/, /;/, /,/, /(?<! ) {2,}/, / (?=[\d.]+$)/];
const ANY_SEPARATOR = /[\t,;|:=，、；：،—(]| [-–→]+>? | [#[/]|\/(?=[A-Z]+$)/;
const SAMPLE_LINES = 1000;

/** The delimiter that most lines have. Spaces count only then, as "Week 3" is not the word "week" with a count. */
function delimiterOf(lines: readonly string[]): RegExp | undefined {
  const sample = lines.slice(0, SAMPLE_LINES).filter((line) => /\p{L}/u.test(line) && !COMMENT.test(line));
  const usual = (delimiter: RegExp): boolean =>
    2 * sample.filter((line) => delimiter.test(withoutListMark(line.trim()))).length > sample.length;
  return DELIMITERS.find(usual);
}

function cellsOf(line: string, delimiter: RegExp | undefined): string[] {
  if (!delimiter && /^\p{L}+$/u.test(line)) return [line];
  const columns = delimiter ? line.split(delimiter) : [line];
  return columns.map((column) => column && withoutListMark(column.trim()));
}

/** A cell's own parts: `cat (noun)` and `cat - a pet` have two. */
export function partsOf(cell: string): string[] {
  if (!ANY_SEPARATOR.test(cell)) return [cell];
  const parts = cell.split(ANY_SEPARATOR).filter((part) => /\p{L}/u.test(part));
  return parts.map((part) => withoutListMark(part.trim()));
}

/** Keeps a quoted cell in one piece and on one line. Its parts can still be told apart. */
function sealQuotedCells(text: string): string {
  return text.replace(QUOTED_CELL, (cell) => cell.replace(/[\t,;|\n]/g, "，"));
}

export function readRows(text: string, log: ReportLog): Row[] {
  const lines = sealQuotedCells(text).split("\n");
  if (lines.at(-1) === "") lines.pop();
  const delimiter = delimiterOf(lines);
  const rows: Row[] = [];
  lines.forEach((line, index) => {
    const trimmed = line.trim();
    const above = rows.at(-1);
    if (!/[^\s,;"]/.test(trimmed)) {
      log.skip("a blank line", "");
      if (above) above.gapBelow ??= "blank";
    } else if (COMMENT.test(trimmed)) {
      log.skip("a comment", trimmed);
    } else if (!/\p{L}/u.test(trimmed)) {
      log.skip("has no letters", trimmed);
      if (above && /^[-=_~|: ]{3,}$/.test(trimmed)) above.gapBelow ??= "rule";
    } else {
      const cells = cellsOf(delimiter?.test("\t") ? line : trimmed, delimiter);
      rows.push({ line: index + 1, text: trimmed.replaceAll("，", ","), cells });
    }
  });
  return rows;
}
