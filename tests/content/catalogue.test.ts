import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fillerTest } from "../../functions/content/filler.ts";
import type { Pack } from "../../functions/content/song.ts";
import { clueWords } from "../../functions/content/song-words.ts";
import { MIN_PACK_SONGS } from "../../infra/content/catalogue.ts";

const packs: Pack[] = JSON.parse(readFileSync("functions/games/songs/catalogue.json", "utf8"));
const songs = packs.flatMap((pack) => pack.songs);
const isFiller = fillerTest("en");

test("every pack is large enough to play, and no title comes twice", () => {
  expect(Math.min(...packs.map((pack) => pack.songs.length))).toBeGreaterThanOrEqual(MIN_PACK_SONGS);
  expect(new Set(songs.map(({ title }) => title)).size).toBe(songs.length);
});

test("every song has a clue without its title, most repeated word first and free of filler", () => {
  for (const song of songs) {
    const counts = song.words.map(([, count]) => count);
    expect(counts, song.title).toEqual(counts.toSorted((a, b) => b - a));
    expect(clueWords(song, 3, true), song.title).toHaveLength(3);
    expect(song.words.filter(([word]) => isFiller(word))).toEqual([]);
  }
});

test("no two songs share a clue of three words", () => {
  const clues = songs.map((song) => clueWords(song, 3, false).map(([word]) => word));
  expect(new Set(clues.map(String)).size).toBe(songs.length);
});
