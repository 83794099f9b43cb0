import { expect, test } from "vitest";
import { readLexicon } from "../../functions/content/lexicon.ts";
import { readSongFiles } from "../../functions/content/song-files.ts";
import { entriesToText, songsToText } from "../../functions/content/table.ts";
import { capital, guessesIn, markOf, wordDirection } from "../../web/games/hangman/letters.ts";
import { spokenPattern } from "../../web/games/songs/report.ts";
import { joined, readingOf, shownOrder, textOf, withWordsOf } from "../../web/lists/draft.ts";
import { withFaults } from "../../web/lists/faults.ts";
import { gather } from "../../web/lists/files.ts";

function wordsIn(text) {
  const { entries, report } = readLexicon(text, 100);
  return readingOf(entriesToText(entries), report);
}

function songsIn(pasted, language = null) {
  const { songs, report } = readSongFiles(gather("SONG_PACK", pasted, [], 1000), { language });
  return readingOf(songsToText(songs), report);
}

test("texts that are joined keep one of each word, and their counts add up", () => {
  const { rows, account } = joined(wordsIn("cat - a pet\ncat - a pet\ndog - barks"), wordsIn("cat\nowl"));
  expect(rows.map(({ first }) => first)).toEqual(["cat", "dog", "owl"]);
  expect(account).toMatchObject({ used: 3, skipped: [{ reason: "a repeat of an earlier word", count: 2 }] });
});

test.each([null, "tr"])(
  "in the language %s, the rows with a fault are those that the server would skip",
  (language) => {
    const words = ["IŞIK", "ışık", "it’s", "it's", "a  b", "a b", "12", "", "x".repeat(41), "año", "ano", "AÑO", "ok"];
    const draft = { kind: "WORD_LIST", language, rows: words.map((first) => ({ first, second: "hint" })) };
    const sound = withFaults(draft).filter(({ fault }) => !fault);
    expect(sound.length).toBeLessThan(words.length - 5);
    expect(readLexicon(textOf(draft), 100, { language }).entries).toEqual(
      readLexicon(textOf({ ...draft, rows: sound }), 100, { language }).entries,
    );
    expect(readLexicon(textOf({ ...draft, rows: sound }), 100, { language }).report.used).toBe(sound.length);
  },
);

test("rows to mend come first, then doubtful ones, and a search looks at both columns", () => {
  const rows = [
    { first: "a", second: "Pet" },
    { first: "b", second: "", doubts: ["?"] },
    { first: "petal", second: "", fault: "!" },
  ];
  expect([shownOrder(rows, ""), shownOrder(rows, " pet")]).toEqual([
    [2, 1, 0],
    [2, 0],
  ]);
});

test("dashes part pasted songs, unless they underline a title", () => {
  const { rows } = songsIn("\nKettle\n------\nsteam steam\n---\n\nHarbour\n-------\ntide tide\n---\n");
  expect(rows.map(({ first }) => first)).toEqual(["Kettle", "Harbour"]);
});

test("another language changes a song's filler, and keeps its mended title and struck words", () => {
  const lyrics = "Tetera - Las Cucharas\n\nel vapor de la tetera canta";
  const rows = songsIn(lyrics).rows.map((row) => ({ ...row, first: "La tetera", struck: ["canta"] }));
  const text = textOf({ kind: "SONG_PACK", rows: withWordsOf(rows, songsIn(lyrics, "es").rows) });
  expect(text.split("\n")[1]).toBe("La tetera\tLas Cucharas\t\t\ttetera:1 vapor:1");
});

test("a key is marked by any form of its letter, and by no other letter of the language", () => {
  const spanish = { language: "es", guesses: ["é", "n"], misses: ["n"] };
  expect([..."enña"].map((key) => markOf(key, spanish))).toEqual(["hit", "miss", null, null]);
  expect([capital("i", "tr"), capital("ß", "de"), guessesIn("Iİ I", "tr")]).toEqual(["İ", "ß", ["ı", "i"]]);
  expect(["***", "*a*"].map((answer) => wordDirection({ answer, secret: null, alphabet: ["a", "א"] }))).toEqual([
    "rtl",
    "ltr",
  ]);
});

test.each([
  ["W_______ M______", "2 words: W, 8 letters; M, 7 letters"],
  ["I’_ a, B__!", "3 words: I, 2 letters; a, 1 letter; B, 3 letters"],
  ["____", "1 word: 4 letters"],
])("the pattern %s is read out as %s", (pattern, spoken) => expect(spokenPattern(pattern)).toBe(spoken));
