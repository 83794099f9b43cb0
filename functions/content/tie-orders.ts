import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { plainSpelling } from "../engine/letters.ts";
import { ALPHABETICAL, type TieOrder } from "./song-words.ts";

/** English words, one a line, commonest first. */
export const RARITY_FILE = "rarity.txt.gz";

export type TieOrders = Readonly<Record<"ALPHABETICAL" | "TELLING", TieOrder>>;

/** The table has `father` for `father's`, `coming` for `comin'` and `don` for `don't`. */
function listedForm(word: string): string {
  return plainSpelling(word)
    .replace(/in'$/, "ing")
    .replace(/'(?:s|t|m|ll|ve|re)$/, "");
}

function readRanks(path: string): Map<string, number> {
  const words = gunzipSync(readFileSync(path)).toString().split("\n");
  return new Map(words.map((word, rank) => [word, rank]));
}

/** `contentDir` is the API's content. Nothing is read until TELLING first has a tie to break. */
export function openTieOrders(contentDir: string): TieOrders {
  let ranks: Map<string, number> | undefined;
  const rarity = (word: string): number => {
    ranks ??= readRanks(join(contentDir, RARITY_FILE));
    // What the table lacks is most often a misspelling or an elision, which would be a poor lead.
    return ranks.get(listedForm(word)) ?? -1;
  };
  return { ALPHABETICAL, TELLING: (a, b) => rarity(b) - rarity(a) };
}
