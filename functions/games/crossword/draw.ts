import { type Random, shuffled } from "../../engine/random.ts";
import { Refusal } from "../../engine/refusal.ts";
import { isEnglish, type Sources, type WordEntry, type WordList } from "../../engine/sources.ts";
import { cellsOf } from "../../engine/spelling.ts";
import { withoutWord } from "../../engine/text.ts";
import type { CrosswordLayout } from "./layout.ts";
import type { CrosswordRequest } from "./request.ts";
import type { Clue, Puzzle } from "./state.ts";

const MAX_WORDS = 30;
const MAX_CELLS = 60;
const SHUFFLES = 10;

interface Answer extends WordEntry {
  /** The cells of each of its words. */
  readonly parts: readonly (readonly string[])[];
}

/** Of `(se) laver` or `colour/color`, the grid takes the part that is always there. */
function answerOf(entry: WordEntry, language: string | null): Answer {
  const partsOf = (text: string): string[][] =>
    text
      .split(/[\s\p{Pd}]+/u)
      .map((part) => cellsOf(part, language))
      .filter((cells) => cells.length > 0);
  const main = partsOf(entry.word.replace(/\([^()]*\)/g, "").split("/")[0] ?? "");
  return { ...entry, parts: main.length > 0 ? main : partsOf(entry.word) };
}

function chooseAnswers({ entries, language }: WordList, random: Random): Answer[] {
  const chosen: Answer[] = [];
  for (const entry of shuffled(entries, random)) {
    const answer = answerOf(entry, language);
    const { length } = answer.parts.flat();
    if (length > 0 && length <= MAX_CELLS && chosen.push(answer) === MAX_WORDS) break;
  }
  if (chosen.length >= 2) return chosen;
  throw new Refusal("BAD_USER_INPUT", "TOO_FEW_WORDS", "A crossword needs a list of at least 2 words.", { least: 2 });
}

function scrambled(letters: readonly string[], random: Random): string {
  const orders = Array.from({ length: SHUFFLES }, () => shuffled(letters, random));
  return (orders.find((order) => order.join() !== letters.join()) ?? letters.toReversed()).join(" ");
}

function hintFor({ word, hint, parts }: Answer, { language }: WordList, sources: Sources): string {
  const text =
    withoutWord(hint, word) ??
    (isEnglish(language) ? sources.meaningOf(word) : null) ??
    `Unscramble: ${scrambled(parts.flat(), sources.random)}`;
  return parts.length > 1 ? `${text} (${parts.map(({ length }) => length).join(",")})` : text;
}

/** Words are numbered in reading order, and two that start in one cell share their number. */
function numbered(words: readonly Omit<Clue, "number">[]): Clue[] {
  const inOrder = words.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const starts = [...new Set(inOrder.map(({ row, column }) => `${row},${column}`))];
  const clues = inOrder.map((word) => ({ ...word, number: starts.indexOf(`${word.row},${word.column}`) + 1 }));
  return ["ACROSS", "DOWN"].flatMap((way) => clues.filter(({ direction }) => direction === way));
}

export async function drawCrossword(sources: Sources, list: WordList): Promise<Puzzle> {
  const answers = chooseAnswers(list, sources.random);
  const request: CrosswordRequest = { words: answers.map(({ parts }) => parts.flat()) };
  const { rows, columns, placements } = (await sources.grid("crossword", request)) as CrosswordLayout;
  const words = placements.flatMap(({ word: index, ...position }) => {
    const answer = answers[index];
    return answer
      ? { ...position, word: answer.word, letters: answer.parts.flat(), hint: hintFor(answer, list, sources) }
      : [];
  });
  return { listId: list.id, listName: list.name, language: list.language, rows, columns, clues: numbered(words) };
}
