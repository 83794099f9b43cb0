// A list as it is being mended. Words and songs are one table: a word and its hint, or a title and its artist.
import type { ReadReport, Skipped, SongFile, UploadKind } from "../../client/generated/types.ts";
import { entriesFromText, entriesToText, songsFromText, songsToText } from "../../functions/content/table.ts";

export type Song = NonNullable<ReturnType<typeof songsFromText>>[number];

export interface Row {
  readonly first: string;
  readonly second: string;
  /** Why the reader doubted it. */
  readonly doubts?: readonly string[];
  /** Whether the owner has dealt with those doubts. */
  readonly checked?: boolean;
  /** Why it could not be stored when that was last tried. */
  readonly fault?: string;
  /** As it was read. */
  readonly song?: Song;
  readonly struck?: readonly string[];
}

/** What became of the text. It stays true however the rows are edited. */
export interface Account {
  readonly used: number;
  readonly skipped: readonly Skipped[];
  /** Doubts about lines that were left out. */
  readonly doubts: readonly { readonly reason: string; readonly examples: readonly string[] }[];
}

export interface Reading {
  readonly rows: readonly Row[];
  readonly account: Account;
}

export interface Draft extends Reading {
  readonly kind: UploadKind;
  readonly name: string;
  readonly language: string | null;
  readonly suggestedLanguage: string | null;
  /** What was pasted or dropped, for reading it in another way. */
  readonly files: readonly SongFile[];
  /** Whether the rows are no longer what `files` gave. */
  readonly edited: boolean;
}

export const NOTHING_READ: Reading = { rows: [], account: { used: 0, skipped: [], doubts: [] } };
const REPEAT = "a repeat of an earlier word";

export function readingOf(text: string, { used, skipped, doubts }: ReadReport): Reading {
  const rows: Row[] =
    songsFromText(text)?.map((song) => ({ first: song.title, second: song.artist ?? "", song })) ??
    (entriesFromText(text) ?? []).map(({ word, hint }) => ({ first: word, second: hint ?? "" }));
  for (const { reason, rows: indexes } of doubts) {
    for (const index of indexes) {
      const row = rows[index];
      if (row) rows[index] = { ...row, doubts: [...(row.doubts ?? []), reason] };
    }
  }
  return { rows, account: { used, skipped, doubts: doubts.filter((doubt) => doubt.rows.length === 0) } };
}

export const isBlank = ({ first, second, song }: Row): boolean => !song && `${first}${second}`.trim() === "";

export function clueOf({ song, struck }: Row): Song["words"] {
  return (song?.words ?? []).filter(([word]) => !struck?.includes(word));
}

/** The table that the server reads exactly. */
export function textOf({ kind, rows }: Pick<Draft, "kind" | "rows">): string {
  if (kind === "SONG_PACK") {
    const songOf = (row: Row): Song[] =>
      row.song ? [{ ...row.song, title: row.first, artist: row.second, words: clueOf(row) }] : [];
    return songsToText(rows.flatMap(songOf));
  }
  const entries = rows.filter((row) => !isBlank(row)).map(({ first, second }) => ({ word: first, hint: second }));
  // A tab after each bare word could take a long list over the limit of size.
  return entriesToText(entries).replaceAll("\t\n", "\n");
}

export function swapped(row: Row): Row {
  const checked = row.checked || row.doubts?.every((doubt) => doubt.endsWith("may be swapped"));
  return { ...row, first: row.second, second: row.first, fault: undefined, checked };
}

function byReason<Item extends { reason: string; examples: readonly string[]; count?: number }>(items: Item[]): Item[] {
  const merged = new Map<string, Item>();
  for (const item of items) {
    const { examples = [], count = 0 } = merged.get(item.reason) ?? {};
    const counted = item.count === undefined ? {} : { count: count + item.count };
    merged.set(item.reason, { ...item, ...counted, examples: [...new Set([...examples, ...item.examples])] });
  }
  return [...merged.values()];
}

/** A word that says nothing new is skipped, as it would be within one text. */
export function joined(before: Reading, more: Reading): Reading {
  const known = new Map(before.rows.map(({ first, second }) => [first, second]));
  const isRepeat = ({ first, second, song }: Row): boolean =>
    !song && known.has(first) && ["", known.get(first)].includes(second);
  const repeats = more.rows.filter(isRepeat).map(({ first }) => first);
  const skipped = repeats.length > 0 ? [{ reason: REPEAT, count: repeats.length, examples: repeats.slice(0, 3) }] : [];
  return {
    rows: [...before.rows, ...more.rows.filter((row) => !isRepeat(row))],
    account: {
      used: before.account.used + more.account.used - repeats.length,
      skipped: byReason([...before.account.skipped, ...more.account.skipped, ...skipped]),
      doubts: byReason([...before.account.doubts, ...more.account.doubts]),
    },
  };
}

/** Gives songs the words of another reading of their lyrics, and keeps what the owner has mended. */
export function withWordsOf(rows: readonly Row[], reread: readonly Row[]): Row[] {
  const nameOf = ({ song }: Row): string => `${song?.title}\n${song?.artist}`;
  const unused = [...reread];
  return rows.map((row) => {
    const at = unused.findIndex((other) => nameOf(other) === nameOf(row));
    return at < 0 ? row : { ...row, song: unused.splice(at, 1)[0]?.song };
  });
}

/** The indexes of the rows that hold a text: those that can't be stored, then the doubtful, then the rest. */
export function shownOrder(rows: readonly Row[], search: string): number[] {
  const wanted = search.trim().toLowerCase();
  const [faulty, doubtful, rest]: [number[], number[], number[]] = [[], [], []];
  rows.forEach(({ first, second, fault, doubts }, index) => {
    if (wanted && !`${first}\t${second}`.toLowerCase().includes(wanted)) return;
    (fault ? faulty : doubts ? doubtful : rest).push(index);
  });
  return [...faulty, ...doubtful, ...rest];
}
