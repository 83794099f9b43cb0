import { mostRepeated } from "../../functions/content/word-counts.ts";
import type { Song } from "../../functions/engine/sources.ts";
import { unusable } from "./text-file.ts";

/** `printed` starts with a title line, set apart. `stanzas` are numbers in the order sung, or empty for all as printed. */
export function inSungOrder(path: string, printed: string, stanzas: string): string {
  if (stanzas === "") return printed;
  const [heading, ...all] = printed.trim().split(/\n\s*\n/);
  const stanzaAt = (number: string): string => {
    const stanza = all[Number(number) - 1];
    if (stanza === undefined) throw unusable(path, `A correction asks for stanza ${number}, but it has ${all.length}.`);
    return stanza.replace(/\s+/g, " ");
  };
  return [heading, ...stanzas.split(" ").map(stanzaAt)].join("\n\n");
}

/** For a song whose sung words are not the printed ones. `counts` is such as `sir:2 marry:0`. */
export function recounted(path: string, song: Song, counts: string): Song {
  if (counts === "") return song;
  const corrected = counts.split(" ").map((pair): [string, number] => {
    const [, word, count] = /^([^:]+):(\d+)$/.exec(pair) ?? [];
    if (word === undefined) throw unusable(path, `A correction has "${pair}" in place of a word and its count.`);
    return [word, Number(count)];
  });
  const lines = [...new Map([...song.words, ...corrected])].flatMap(([text, times]) =>
    times > 0 ? { text, times } : [],
  );
  return { ...song, words: mostRepeated(lines, [song.title, ...song.otherTitles]) };
}
