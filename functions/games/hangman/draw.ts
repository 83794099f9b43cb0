import { pickFresh } from "../../engine/fresh.ts";
import type { Drawn } from "../../engine/game.ts";
import { fingerprint } from "../../engine/ids.ts";
import { keyboardFor } from "../../engine/keyboard.ts";
import { isEnglish, type Sources, type WordEntry } from "../../engine/sources.ts";
import { withoutWord } from "../../engine/text.ts";
import type { Choices } from "./choices.ts";
import { nextInLesson } from "./lesson.ts";
import type { Puzzle } from "./state.ts";

const markOf = (word: string): string => fingerprint(word, 6);

function puzzleOf(
  sources: Sources,
  { word, hint }: WordEntry,
  words: readonly string[],
  language: string | null,
): Puzzle {
  const shown = withoutWord(hint, word);
  return {
    secret: word,
    alphabet: keyboardFor(words, language, word, sources.random),
    listId: null,
    language,
    hint: shown,
    meaning: shown === null && isEnglish(language) ? sources.meaningOf(word) : null,
  };
}

export async function drawWord(sources: Sources, choices: Choices, lately: readonly string[]): Promise<Drawn<Puzzle>> {
  const { random } = sources;
  if (choices.listId === null) {
    const words = choices.words ?? sources.hostFile<string[]>("hangman.json");
    const { item: word, recent } = pickFresh(words, markOf, lately, random);
    return { puzzle: puzzleOf(sources, { word, hint: null }, words, null), recent };
  }
  const list = await sources.wordList(choices.listId);
  const from = (entry: WordEntry): Puzzle => ({
    ...puzzleOf(sources, entry, list.words, list.language),
    listId: list.id,
    listName: list.name,
  });
  if (choices.step) {
    const { entry, lesson } = nextInLesson(list, choices.step, random);
    return { puzzle: { ...from(entry), lesson }, recent: lately };
  }
  const { item, recent } = pickFresh(list.entries, ({ word }) => markOf(word), lately, random);
  return { puzzle: from(item), recent };
}
