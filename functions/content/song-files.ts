import { Refusal } from "../engine/refusal.ts";
import { readLyricText, titleAndArtist } from "./lyric-text.ts";
import { readOpenLyrics } from "./open-lyrics.ts";
import type { ReadReport } from "./report.ts";
import { ReportLog } from "./report-log.ts";
import type { Song } from "./song.ts";
import {
  canBeSong,
  isSongList,
  isSystemFile,
  listedNames,
  listKey,
  nameAsTitle,
  SONG_LIST_NAME,
} from "./song-file-names.ts";
import { songsFromText } from "./table.ts";
import { shortened, storable, tidyText } from "./text.ts";
import { mostRepeated } from "./word-counts.ts";

export interface SongFile {
  readonly name: string;
  readonly text: string;
}

export interface SongOptions {
  readonly language?: string | null | undefined;
}

const MAX_TITLE_LENGTH = 100;
const MAX_ARTIST_LENGTH = 100;
const MAX_OTHER_TITLES = 4;
export const MISSING = `in ${SONG_LIST_NAME}, but missing`;

function tidyName(name: string): string {
  return storable(name).replace(/^["“]([^"“”]*)["”]$/, "$1");
}

function isGuessable(title: string): boolean {
  return title.length <= MAX_TITLE_LENGTH && /[\p{L}\p{N}]/u.test(title);
}

/** The song in a file, or the reason why it has none. */
export function readSong(file: SongFile, knownTitles: readonly string[] = []): Song | string {
  const text = tidyText(file.text);
  if (text.trim() === "") return "an empty file";
  if (/[\0\ufffd]|^\{\\rtf/.test(text)) return "not plain text in UTF-8";
  const [fileTitle, fileArtist] = titleAndArtist(nameAsTitle(file.name));
  const isXml = /^<(?:\?xml|!|html|(?:\w+:)?song\b)/i.test(text.trimStart());
  const lyrics = isXml ? readOpenLyrics(text) : readLyricText(text, fileTitle);
  if (!lyrics) return "XML that is broken, or is not OpenLyrics";

  const [ownTitle, ...others] = new Set([...knownTitles, ...lyrics.titles].map(tidyName).filter(Boolean));
  const title = ownTitle ?? tidyName(fileTitle);
  if (!isGuessable(title)) return `has no title of 1 to ${MAX_TITLE_LENGTH} characters`;
  const otherTitles = others.filter(isGuessable).slice(0, MAX_OTHER_TITLES);
  const words = mostRepeated(lyrics.lines, [title, ...otherTitles]);
  if (words.length === 0) return "has no lyrics to make a clue from";
  const artist = tidyName(lyrics.artist || (ownTitle === undefined || ownTitle === fileTitle ? fileArtist : ""));
  return { title, otherTitles, artist: shortened(artist, MAX_ARTIST_LENGTH) || null, year: lyrics.year, words };
}

/** The files to read as songs. It asks for no text but that of the list of names. */
export function chooseSongFiles(files: readonly SongFile[], log: ReportLog): SongFile[] {
  const visible = files.filter(({ name }) => !isSystemFile(name));
  const lists = visible.filter(({ name }) => isSongList(name));
  const listed = new Map(lists.flatMap(({ text }) => listedNames(text)).map((name) => [listKey(name), name]));
  const chosen: SongFile[] = [];
  for (const file of visible.filter(({ name }) => !isSongList(name))) {
    if (!canBeSong(file.name)) log.skip("not a lyric file", file.name);
    else if (lists.length > 0 && !listed.has(listKey(file.name))) log.skip(`not in ${SONG_LIST_NAME}`, file.name);
    else chosen.push(file);
  }
  for (const { name } of chosen) listed.delete(listKey(name));
  for (const name of listed.values()) log.skip(MISSING, name);
  return chosen;
}

export function readSongs(files: readonly SongFile[], log: ReportLog): Song[] {
  const songs = new Map<string, Song>();
  for (const file of files) {
    const song = readSong(file);
    if (typeof song === "string") {
      log.skip(song, file.name);
      continue;
    }
    const key = `${song.title}\n${song.artist}`.toLowerCase();
    if (songs.has(key)) log.skip("a repeat of an earlier song", file.name);
    else songs.set(key, song);
  }
  return [...songs.values()];
}

/** Reads lyric files of any format, a song a file. docs/file-formats.md has the rules. */
export function readSongFiles(
  files: readonly SongFile[],
  _options: SongOptions = {},
): { songs: Song[]; report: ReadReport } {
  const log = new ReportLog();
  const tables = files.flatMap(({ text }) => songsFromText(text) ?? []);
  const songs = tables.length > 0 ? tables : readSongs(chooseSongFiles(files, log), log);
  if (songs.length === 0)
    throw new Refusal("BAD_USER_INPUT", "NO_USABLE_SONG", `There is no usable song.${log.explanation()}`);
  return { songs, report: log.report(songs.length) };
}
