import { plainSpelling } from "../engine/letters.ts";
import { type Lyrics, type SungLine, yearIn } from "./lyrics.ts";
import { sungLine } from "./sung-line.ts";

const CHORDPRO_DIRECTIVE = /^\{ ?(?:meta: ?)?([\w-]+)(?:[: ]([^{}]*))?\}$/;
const LRC_TAG = /^\[([a-z#]+):(.*)\]$/i;
const HEADER_LINE = /^((?:[a-z&]+ ){0,3}[a-z]+) ?:(.*)$/i;
const CREDIT_LINE = /^((?:words|lyrics|music|written|composed)(?: (?:and|&) music)? by) (.+)$/i;
const UNSUNG_BLOCK = /^(?:so[tg]|start_of_(?:tab|grid|abc|ly|svg|textblock))$/;
const END_OF_BLOCK = /^(?:eo[tg]|end_of_\w+)$/;

const TITLE_KEYS = ["title", "t", "ti", "song", "song title"];
/** The best source first: ChordPro's subtitle is the artist only by custom. */
const ARTIST_KEYS = [
  ...["artist", "ar", "author", "authors", "singer", "band", "by", "words and music by", "written by", "words by"],
  ...["lyrics by", "lyricist", "words", "writer", "au", "composer", "music by", "music", "subtitle", "st"],
];
const YEAR_KEYS = ["year", "date", "released"];
const HEADER_KEYS = new Set([
  ...TITLE_KEYS,
  ...ARTIST_KEYS,
  ...YEAR_KEYS,
  ...["album", "key", "capo", "tempo", "time", "tune", "tuning", "meter", "genre", "source", "lyrics", "copyright"],
]);

interface Sheet {
  readonly fields: Map<string, string>;
  /** The lines that are neither fields nor in a block of tablature. */
  readonly body: string[];
}

/** `Key: value` is a field only above the lyrics, and with a key that is known or that continues a block of them. */
function headerField(line: string, afterField: boolean): RegExpExecArray | null {
  const match = HEADER_LINE.exec(line);
  if (!match) return CREDIT_LINE.exec(line);
  const key = match[1]?.toLowerCase() ?? "";
  return HEADER_KEYS.has(key) || (afterField && sungLine(key) !== null && !key.includes(" ")) ? match : null;
}

function readSheet(text: string): Sheet {
  const sheet: Sheet = { fields: new Map(), body: [] };
  let inUnsungBlock = false;
  let afterField = false;
  let sungLines = 0;
  for (const untrimmed of text.split("\n")) {
    const line = untrimmed.replace(/\s+/g, " ").trim();
    const tag = CHORDPRO_DIRECTIVE.exec(line) ?? LRC_TAG.exec(line);
    // The first line may be the title, with the header below it.
    const field: RegExpExecArray | null = tag ?? (sungLines <= 1 ? headerField(line, afterField) : null);
    const key = field?.[1]?.toLowerCase() ?? "";
    const value = field?.[2]?.trim() ?? "";
    afterField = field !== null && tag === null;
    if (UNSUNG_BLOCK.test(key)) inUnsungBlock = true;
    else if (END_OF_BLOCK.test(key)) inUnsungBlock = false;
    else if (field) {
      // LRC's [by:] names whoever made the file.
      if (value !== "" && !sheet.fields.has(key) && !(tag && key === "by")) sheet.fields.set(key, value);
    } else if (!inUnsungBlock && (line !== "" || sheet.body.length > 0)) {
      sheet.body.push(line);
      if (sungLines <= 1 && sungLine(line)) sungLines++;
    }
  }
  return sheet;
}

/** Splits at the last dash, since a title has one more often than a name does. */
export function titleAndArtist(line: string): [title: string, artist: string] {
  const dash = [...line.matchAll(/ (?:--?|[–—])(?: |$)|(?<=\S)[–—](?=\S)/g)].at(-1);
  return dash ? [line.slice(0, dash.index), line.slice(dash.index + dash[0].length)] : [line, ""];
}

function sameLetters(a: string, b: string): boolean {
  const letters = (text: string): string => plainSpelling(text.slice(0, 200)).replace(/[^\p{L}\p{N}]/gu, "");
  return letters(a) === letters(b);
}

/** Takes the line that names the song off the body, if there is one. */
function takeTitleLine(body: string[], fieldTitle: string, fileTitle: string): [title: string, artist: string] {
  const isNotice = (line: string): boolean => line === "" || /^(?:#|\/\/)/.test(line);
  const index = /^#+ .+ [-–—] /.test(body[0] ?? "") ? 0 : body.findIndex((line) => !isNotice(line));
  const line = body[index]?.replace(/^#+ /, "") ?? "";
  const [title, artist] = titleAndArtist(line);
  const byline = artist === "" && body[index + 2] === "" ? /^[Bb]y (\p{Lu}.*)$/u.exec(body[index + 1] ?? "") : null;
  const standsApart = /^[-=]*$/.test(body[index + 1] ?? "lyrics") && body[index + 3] !== "";
  // Chords may have dashes between them too, but then there are more than two.
  const isMarkedUp = /^[[{]|\[[A-G][^\] ]{0,6}\]/.test(line) || (!sungLine(line) && !/^\S+ . \S+$/.test(line));
  const looksLikeTitle =
    !isMarkedUp && (title !== line || byline !== null || standsApart || sameLetters(line, fileTitle));
  const isTitleLine = fieldTitle
    ? sameLetters(sungLine(title)?.text ?? "", fieldTitle) && artist !== ""
    : looksLikeTitle;
  if (!isTitleLine) return ["", ""];
  body.splice(index, byline ? 2 : 1);
  return [title, byline?.[1] ?? artist];
}

/** Reads plain text, ChordPro and LRC as one format, because files mix their conventions. */
export function readLyricText(text: string, fileTitle: string): Lyrics {
  const { fields, body } = readSheet(text);
  const field = (keys: readonly string[]): string => keys.map((key) => fields.get(key)).find(Boolean) ?? "";
  const [title, artist] = takeTitleLine(body, field(TITLE_KEYS), fileTitle);
  const credit = artist || field(ARTIST_KEYS);
  const dated = /(?:, \d{4}| \(\d{4}\))$/.exec(credit);
  return {
    titles: [field(TITLE_KEYS) || title],
    artist: credit.slice(0, dated?.index),
    year: yearIn(field(YEAR_KEYS) || (dated?.[0] ?? "")),
    lines: body.map(sungLine).filter((line): line is SungLine => line !== null),
  };
}
