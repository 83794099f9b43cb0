import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import { plainSpelling } from "../engine/letters.ts";
import { ALPHABETICAL, type TieOrder } from "./song-words.ts";

/** English words, commonest first, each between two line breaks. */
export const RARITY_FILE = "rarity.txt.gz";

export type TieOrders = Readonly<Record<"ALPHABETICAL" | "TELLING", TieOrder>>;

/** The table has `father` for `father's`, `coming` for `comin'` and `don` for `don't`. */
function listedForm(word: string): string {
  return plainSpelling(word)
    .replace(/in'$/, "ing")
    .replace(/'(?:s|t|m|ll|ve|re)$/, "");
}

/** `contentDir` is the API's content. Nothing is read until TELLING first has a tie to break. */
export function openTieOrders(contentDir: string): TieOrders {
  let lines: Buffer | undefined;
  // A word's rarity is its place in the file: searching for a song's few words costs less than parsing them all.
  // What the file lacks, most often a misspelling or an elision, would be a poor lead, and -1 puts it last.
  const rarity = new LRUCache<string, number>({
    max: 5000,
    memoMethod(word) {
      lines ??= gunzipSync(readFileSync(join(contentDir, RARITY_FILE)));
      return lines.indexOf(`\n${listedForm(word)}\n`);
    },
  });
  return { ALPHABETICAL, TELLING: (a, b) => rarity.memo(b) - rarity.memo(a) };
}
