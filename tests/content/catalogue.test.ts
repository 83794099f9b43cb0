import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fillerTest } from "../../functions/content/filler.ts";
import type { Pack } from "../../functions/content/song.ts";
import { clueWords, titleWordTest } from "../../functions/content/song-words.ts";
import { openTieOrders } from "../../functions/content/tie-orders.ts";
import { BUILT } from "../../infra/built.ts";
import { MIN_PACK_SONGS } from "../../infra/content/catalogue.ts";

const packs: Pack[] = JSON.parse(readFileSync("functions/games/songs/catalogue.json", "utf8"));
const songs = packs.flatMap((pack) => pack.songs);
const isFiller = fillerTest("en");
const { TELLING } = openTieOrders(join(BUILT.content, "api"));
const inTitlesOf = (song) => titleWordTest([song.title, ...song.otherTitles]);

test("every pack is large enough to play, and no title comes twice", () => {
  expect(packs.map(({ id }) => id)).toEqual(["nursery", "carols", "folk", "standards", "hymns", "anthems"]);
  expect(Math.min(...packs.map((pack) => pack.songs.length))).toBeGreaterThanOrEqual(MIN_PACK_SONGS);
  expect(songs.length).toBeGreaterThanOrEqual(150);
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

describe("a clue of the site's ten words is fair:", () => {
  /** The titles of the songs whose clue has no word that passes. `sharers` counts the other clues with the word. */
  function songsWithout(hideTitleWords, passes) {
    const clues = songs.map((song) => clueWords(song, 10, hideTitleWords, TELLING));
    const plain = (word) => word.replace(/'s$/, "");
    const wordSets = clues.map((clue) => new Set(clue.map(([word]) => plain(word))));
    const sharers = (word) => wordSets.filter((words) => words.has(plain(word))).length - 1;
    return songs
      .filter((song, index) => !clues[index].some(([word, count]) => passes(song, word, count, sharers(word))))
      .map(({ title }) => title);
  }

  test("it has a word of the title or of a refrain that few other clues have", () => {
    const isLead = (song, word, count, sharers) => (inTitlesOf(song)(word) || count >= 5) && sharers <= 3;
    expect(songsWithout(false, isLead)).toEqual([]);
  });

  test("with the title's words hidden, it has a word that no other clue has", () => {
    expect(songsWithout(true, (_song, _word, _count, sharers) => sharers === 0)).toEqual([]);
  });
});

test("every song has a kind, which holds no word of its titles", () => {
  for (const song of songs) {
    expect(song.kind, song.title).toBeTruthy();
    expect(song.kind.match(/[\p{L}']+/gu).filter((word) => inTitlesOf(song)(word.toLowerCase()))).toEqual([]);
  }
});

test("songs are counted as they are sung", () => {
  const countsOf = (title) => Object.fromEntries(songs.find((song) => song.title === title).words);
  expect(countsOf("Baa, Baa, Black Sheep")).toMatchObject({ yes: 2, sir: 2, one: 3 });
  expect(countsOf("Baa, Baa, Black Sheep")).not.toHaveProperty("marry");
  expect(countsOf("The Holly and the Ivy")).toMatchObject({ deer: 5, organ: 5 });
  expect(countsOf("Waltzing Matilda")).toMatchObject({ matilda: 20, billy: 5 });
});
