import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAX_CLUE_WORDS } from "../../functions/content/song.ts";
import { clueWords } from "../../functions/content/song-words.ts";
import { openTieOrders } from "../../functions/content/tie-orders.ts";
import { mostRepeated } from "../../functions/content/word-counts.ts";
import { BUILT } from "../../infra/built.ts";

const { ALPHABETICAL, TELLING } = openTieOrders(join(BUILT.content, "api"));

function clue(text, { ties = ALPHABETICAL, language = null, title = "Kettle", hide = false } = {}) {
  const words = mostRepeated([{ text, times: 1 }], [title], language);
  const song = { title, otherTitles: [], artist: null, year: null, words };
  return clueWords(song, MAX_CLUE_WORDS, hide, ties)
    .map(([word]) => word)
    .join(" ");
}

describe("equally repeated words", () => {
  test("come alphabetically or rarest first, and never before a word that is repeated more", () => {
    const text = "go go walrus come lantern";
    expect(clue(text)).toBe("go come lantern walrus");
    expect(clue(text, { ties: TELLING })).toBe("go walrus lantern come");
  });

  test("are as rare as their plain forms", () => {
    const text = "don't can't won't ain't comin' walrus's café";
    expect(clue(text, { ties: TELLING })).toMatch(/^walrus's café /);
  });

  test("come last when they are misspelt or elided", () => {
    expect(clue("recieve heav'n lovin come bethlehem", { ties: TELLING })).toBe("bethlehem come heav'n lovin recieve");
  });

  test("are all kept, so that the rarest leads from the end of the alphabet", () => {
    const common = "baby back bad big boy call car come day dead door down eat end eye face far feel find girl give go";
    const shown = clue(`kettle kettle ${common} zither`, { ties: TELLING, hide: true }).split(" ");
    expect(shown).toHaveLength(MAX_CLUE_WORDS);
    expect(shown[0]).toBe("zither");
  });

  test("need no table until there is a tie to break by rarity", () => {
    const absent = openTieOrders("no-such-folder");
    expect(clue("walrus come", { ties: absent.ALPHABETICAL })).toBe("come walrus");
    expect(() => clue("walrus come", { ties: absent.TELLING })).toThrow(/ENOENT/);
  });
});

test.each([
  ["es", "el vapor de la tetera", "tetera vapor"],
  ["es-MX", "oh, el sol de mi día es la verdad", "día sol verdad"],
  ["fr", "c'est la mer qu'il aime, et l'amour", "aime l'amour mer"],
  ["de", "die Zeit ist nicht der Mensch", "mensch zeit"],
  ["it", "la vita è una casa", "casa vita"],
  ["nb", "jeg er en katt", "katt"],
  ["ru", "и это моя жизнь", "жизнь"],
  ["en-GB", "the old man is home", "home man old"],
  ["cy", "the calon", "calon"],
  [null, "el vapor de la tetera", "de el la tetera vapor"],
])("in the language %s, %j gives the clue %j", (language, text, expected) => {
  expect(clue(text, { language })).toBe(expected);
});
