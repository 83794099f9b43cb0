// Free text: a list that does not say what format it has.
import { HINT_MARK, hasLetter, type Row, wordAndHint, wordCount, wordIn } from "./lexicon-entry.ts";
import { withoutHeadings } from "./lexicon-headings.ts";
import { BRACKETS, type Line, most, type Splitter, splitter } from "./lexicon-lines.ts";
import { partedAtMarkers, withoutMarker } from "./lexicon-markers.ts";
import { ambiguous, partedAtLabels, partedIfOneLine, partedIfSeries } from "./lexicon-series.ts";
import type { ReportLog } from "./report-log.ts";

const AT_SEMICOLONS = splitter("[;；]", BRACKETS);
const AT_COMMAS = splitter("[,，、،]", BRACKETS);
/** The first sign that most lines show decides. A program writes no space after its comma, but a hint does. */
const SIGNS: readonly (readonly [RegExp, Splitter | undefined])[] = [
  [/\t/, splitter("\\t")],
  [/\|/, splitter("\\|")],
  [/;(?! )/, AT_SEMICOLONS],
  [/,(?! )/, AT_COMMAS],
  [HINT_MARK, undefined],
  [/[;；]/, AT_SEMICOLONS],
  [/[,，、،]/, AT_COMMAS],
  [/\S {2}/, splitter(" {2,}")],
  [/ [\d.]{1,20}$/, splitter(" (?=[\\d.]{1,20}$)")],
];

function columnSplitter(lines: readonly Line[]): Splitter | undefined {
  const bare = lines.slice(0, 1000).map(({ text }) => text.trimStart().replace(/"[^"]*"|\([^()]*\)/g, "x"));
  return SIGNS.find(([sign]) => most(bare, (text) => sign.test(text)))?.[1];
}

/** Rows of three or more words may be a table or one long list. A table's further columns repeat themselves. */
function refuseRowsOfWords(lines: readonly Line[], table: readonly string[][]): void {
  const series = table.map((cells) => cells.filter(hasLetter));
  const further = series.flatMap((cells) => cells.slice(1));
  const crowded = lines[series.findIndex((cells) => cells.length > 2)];
  const isVaried = further.length >= table.length && new Set(further).size >= 0.9 * further.length;
  if (crowded && isVaried && most(further, (cell) => wordCount(cell) === 1, 0.7)) {
    throw ambiguous(crowded, 'or add a first line that names the columns, with "word" over the words');
  }
}

/** The words are in the first column that holds words. The other text of a row is its hint. */
function tableRows(lines: readonly Line[], split: Splitter): Row[] {
  const sample = lines.slice(0, 200).map(({ text }) => split(text));
  refuseRowsOfWords(lines, sample);
  const holdsWords = (at: number): boolean =>
    most(sample, (cells) => wordIn(wordAndHint(cells[at] ?? "").word) !== null);
  const column = Array.from({ length: 20 }, (_, at) => at).find(holdsWords) ?? 0;
  return lines.map((line) => {
    const cells = split(line.text);
    const { word, hint } = wordAndHint(withoutMarker(cells[column] ?? ""));
    const others = cells.filter((cell, at) => at !== column && hasLetter(cell));
    return { line, word, hint: (hint === "" ? others : [hint, ...others]).join(", ") };
  });
}

function listRow(line: Line): Row {
  const { word, hint } = wordAndHint(line.text);
  const [, first, second] = hint === "" ? (/^([^,;|，、]+)[,;|，、]([^?!]+)$/.exec(word) ?? []) : [];
  if (first === undefined || second === undefined) return { line, word, hint };
  return { line, word: first, hint: second, doubt: "read as a word and its hint, but it may be two words" };
}

/** A word on one line and its meaning on the next, all the way down. */
function joinedIfAlternating(lines: readonly Line[]): readonly Line[] {
  const body = lines.slice(lines.length % 2);
  const isPair = (line: Line, below: Line | undefined): boolean =>
    below !== undefined &&
    below.marker === undefined &&
    /^[\p{L}\p{M}' -]{1,40}:? *$/u.test(line.text) &&
    wordCount(line.text) < 3 &&
    (wordCount(below.text) > 2 || /^(?:\s|an? |to )/.test(below.text)) &&
    wordCount(below.text) > wordCount(line.text);
  if (body.length < 4 || !body.every((line, at) => at % 2 === 1 || isPair(line, body[at + 1]))) return lines;
  const doubt = "the next line was taken for the hint";
  const pairs = body.flatMap((line, at) =>
    at % 2 === 1 ? [] : { ...line, doubt, text: `${line.text}\t${body[at + 1]?.text.trim()}` },
  );
  return [...lines.slice(0, lines.length % 2), ...pairs];
}

export function freeRows(allLines: readonly Line[], log: ReportLog): Row[] {
  const lines = joinedIfAlternating(partedIfOneLine(partedAtMarkers(partedAtLabels(allLines))));
  const split = columnSplitter(lines);
  return withoutHeadings(split ? tableRows(lines, split) : lines.flatMap(partedIfSeries).map(listRow), log);
}
