import { readBitmap, withBits } from "../../engine/bitmap.ts";
import type { World } from "../../engine/game.ts";
import { Refusal, requireBetween } from "../../engine/refusal.ts";
import { isEnglish } from "../../engine/sources.ts";
import { layoutOf, type Slot } from "./layout.ts";
import type { Puzzle, State } from "./state.ts";

const RANKED_HINTS = { ORIGINAL: 0, FORGIVING: 3 } as const;

/** Null where there is no limit. */
export function hintsLeft({ origin, rules, hints = 0, hintsOff }: State): number | null {
  if (hintsOff) return 0;
  return origin.kind === "RANKED" ? RANKED_HINTS[rules] - hints : null;
}

export function meaningIn({ list }: Puzzle, word: string, { meaningOf }: Pick<World, "meaningOf">): string | null {
  return list?.hints.find(([hinted]) => hinted === word)?.[1] ?? (isEnglish(list?.language) ? meaningOf(word) : null);
}

/** The word nearest to being found, so that hints in a row stay with one word. */
function chooseSlot(slots: readonly Slot[], isShown: (cell: number) => boolean): number {
  const shares = slots.map(({ cells }) => (cells.every(isShown) ? -1 : cells.filter(isShown).length / cells.length));
  return shares.indexOf(Math.max(...shares));
}

/** The first hint on a word gives its meaning. Each later one, or the first where there is none, reveals a letter. */
export function hint(
  puzzle: Puzzle,
  state: State,
  asked: number | null,
  world: World,
): { slot: number; changes: Partial<State>; reveals: number[] } {
  if (hintsLeft(state) === 0) {
    const message = state.hints ? "You have used all of this game's hints." : "This game has no hints.";
    throw new Refusal("POWERUP_UNAVAILABLE", "NO_HINT_LEFT", message);
  }
  const { slots } = layoutOf(puzzle.board);
  const isShown = readBitmap(state.shown);
  const slot = asked ?? chooseSlot(slots, isShown);
  requireBetween("slot", slot, 0, slots.length - 1);
  const { word = "", cells = [] } = slots[slot] ?? {};
  const hidden = cells.find((cell) => !isShown(cell));
  if (hidden === undefined) throw new Refusal("BAD_USER_INPUT", "ALREADY_SOLVED", "That word has been found already.");

  const { explained = "", hinted = "", hints = 0 } = state;
  return !readBitmap(explained)(slot) && meaningIn(puzzle, word, world) !== null
    ? { slot, changes: { hints: hints + 1, explained: withBits(explained, [slot]) }, reveals: [] }
    : { slot, changes: { hints: hints + 1, hinted: withBits(hinted, [hidden]) }, reveals: [hidden] };
}
