import { fingerprint } from "../../engine/ids.ts";
import { pick, type Random } from "../../engine/random.ts";
import { Refusal, requireShort } from "../../engine/refusal.ts";

const MAX_GIVEN_WORDS = 1000;
const MAX_WORD_LENGTH = 60;
const REMEMBERED_WORDS = 30;
const MARK_LENGTH = 4;

export function parseGivenWords(given: readonly string[]): string[] {
  if (given.length > MAX_GIVEN_WORDS) {
    const message = `At most ${MAX_GIVEN_WORDS} words can be given. Upload a longer list with wordListCreate.`;
    throw new Refusal("LIMIT_EXCEEDED", "TOO_MANY_WORDS", message);
  }
  if (given.length === 0)
    throw new Refusal("BAD_USER_INPUT", "NO_USABLE_WORD", "words is empty. Give a word, or leave it out.");
  return given.map((typed, index) => {
    const word = typed.trim();
    const which = `Word ${index + 1}`;
    requireShort(which, word, MAX_WORD_LENGTH);
    if (!/\p{L}/u.test(word)) throw new Refusal("BAD_USER_INPUT", "UNUSABLE_WORD", `${which} has no letter to guess.`);
    if (/[\p{Cc}\p{Cs}]/u.test(word))
      throw new Refusal("BAD_USER_INPUT", "UNUSABLE_WORD", `${which} has a control character.`);
    return word.toLowerCase().normalize("NFC");
  });
}

/** A short list, such as a week's spelling words, comes round in full before a word repeats. */
export function drawWord(
  words: readonly string[],
  recent: readonly string[],
  random: Random,
): { secret: string; recent: string[] } {
  const markOf = (word: string): string => fingerprint(word, MARK_LENGTH);
  // A few more than are remembered must hold a fresh one, so a long list need not be looked through.
  const sampleSize = 2 * REMEMBERED_WORDS;
  const sample = words.length > sampleSize ? Array.from({ length: sampleSize }, () => pick(words, random)) : words;
  const lastSeen = sample.map((word) => recent.indexOf(markOf(word)));
  const stalest = Math.min(...lastSeen);
  const candidates = sample.filter((_, index) => lastSeen[index] === stalest);
  const secret = pick(candidates, random);
  const mark = markOf(secret);
  return { secret, recent: [...recent.filter((other) => other !== mark), mark].slice(-REMEMBERED_WORDS) };
}
