import { Refusal, requireBetween, requireShort } from "../../engine/refusal.ts";
import type { MutationHangmanStartArgs } from "../../generated/types.ts";
import type { LessonStep } from "./lesson.ts";

export interface Choices {
  /** Null for as many as the word before had. */
  readonly chances: number | null;
  readonly words: readonly string[] | null;
  readonly listId: string | null;
  /** Set when a player goes through the list alone. */
  readonly step?: LessonStep;
}

const MAX_CHANCES = 26;
const MAX_GIVEN_WORDS = 1000;
const MAX_WORD_LENGTH = 60;

function parseGivenWords(given: readonly string[]): string[] {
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

export function parseChoices(args: Pick<MutationHangmanStartArgs, "chances" | "words" | "wordListId">): Choices {
  const { chances = null, words = null, wordListId: listId = null } = args;
  if (chances !== null) requireBetween("chances", chances, 1, MAX_CHANCES);
  if (words && listId !== null) {
    throw new Refusal("BAD_USER_INPUT", "CONFLICTING_CHOICES", "Give either words or wordListId, not both.");
  }
  return { chances, words: words && parseGivenWords(words), listId };
}
