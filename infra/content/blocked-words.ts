import type { Pack } from "../../functions/content/song.ts";
import { lettersIn } from "../../functions/engine/language.ts";
import { plainSpelling } from "../../functions/engine/letters.ts";

/** Whether a word, or any word of a phrase, is not blocked. Letters compare as the language has it: año is not ano. */
export function allowedBy(blocked: readonly string[], language: string | null = null): (entry: string) => boolean {
  if (blocked.length === 0) return () => true;
  const { lower, split, keyFor } = lettersIn(language);
  const fold = (word: string): string => (language ? split(lower(word)).map(keyFor).join("") : plainSpelling(word));
  const folded = new Set(blocked.map(fold));
  return (entry) => ![entry, ...entry.split(/[\s'’-]+/)].some((word) => folded.has(fold(word)));
}

/** Takes blocked words out of the clues. A song or a pack that is left with nothing goes too. */
export function packsWithout(blocked: readonly string[], packs: readonly Pack[]): Pack[] {
  const isAllowed = allowedBy(blocked);
  return packs.flatMap((pack) => {
    const songs = pack.songs
      .map((song) => ({ ...song, words: song.words.filter(([word]) => isAllowed(word)) }))
      .filter(({ words }) => words.length > 0);
    return songs.length > 0 ? [{ ...pack, songs }] : [];
  });
}
