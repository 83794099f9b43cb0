import { Refusal } from "../../engine/refusal.ts";
import type { MutationWorderlyStartArgs } from "../../generated/types.ts";
import type { Puzzle, Rules } from "./state.ts";

type Setup = Pick<Puzzle, "book" | "wizard">;

export interface Choices extends Setup {
  readonly rules: Rules;
  readonly listId: string | null;
}

export const CLASSIC: Setup = { book: "SIMPLE_SCROLL", wizard: null };

function parseSetup({ mode, difficulty, wizard }: MutationWorderlyStartArgs): Setup {
  if ((mode ?? (difficulty || wizard ? "HEART_POINTS" : "CLASSIC")) === "HEART_POINTS") {
    return { book: difficulty ?? "SIMPLE_SCROLL", wizard: wizard ?? "OLDSPELLA" };
  }
  const refuse = (message: string): Refusal => new Refusal("BAD_USER_INPUT", "CONFLICTING_CHOICES", message);
  if (wizard) throw refuse("Classic mode has no wizard. Choose HEART_POINTS to play one.");
  if (difficulty && difficulty !== CLASSIC.book) {
    throw refuse("Classic mode has only the Simple Scroll. Choose HEART_POINTS for other books.");
  }
  return CLASSIC;
}

export function parseChoices(args: MutationWorderlyStartArgs): Choices {
  return { ...parseSetup(args), rules: args.rules, listId: args.wordListId ?? null };
}
