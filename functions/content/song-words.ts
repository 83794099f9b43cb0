import { plainSpelling } from "../engine/letters.ts";
import type { Song } from "../engine/sources.ts";

/** Compares two words that are repeated equally often. Those that it finds equal stay in alphabetical order. */
export type TieOrder = (a: string, b: string) => number;

export const ALPHABETICAL: TieOrder = () => 0;

/** Near enough that `bells` and `bell's` give away "Daisy Bell", and `comin'` a title with "Coming". */
function stem(word: string): string {
  // A draw tests every word of every song, and nearly all are plain already.
  return (/^[a-z']+$/.test(word) ? word : plainSpelling(word))
    .replace(/in'$/, "ing")
    .replaceAll("'", "")
    .replace(/(?<=..[^s])s$/, "");
}

/** Tells which words would give one of the titles away. */
export function titleWordTest(titles: readonly string[]): (word: string) => boolean {
  const text = titles.join(" ").replaceAll("’", "'");
  const stems = new Set(text.match(/[\p{L}\p{M}']+/gu)?.map(stem));
  // Scripts without spaces have no word edges to go by.
  return (word) => stems.has(stem(word)) || (isUnspaced(word) && text.includes(word));
}

export function isUnspaced(word: string): boolean {
  return /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]/.test(word);
}

/** The words to show. Hiding the title's words can leave none, whatever the order of ties. */
export function clueWords(
  song: Song,
  level: number,
  hideTitleWords: boolean,
  ties: TieOrder = ALPHABETICAL,
): Song["words"] {
  const isHidden = titleWordTest(hideTitleWords ? [song.title, ...song.otherTitles] : []);
  return song.words
    .filter(([word]) => !isHidden(word))
    .sort(([a, aCount], [b, bCount]) => bCount - aCount || ties(a, b))
    .slice(0, level);
}
