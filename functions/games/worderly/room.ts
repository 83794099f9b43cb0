import { readBitmap } from "../../engine/bitmap.ts";
import { fullSlots, pooled } from "../../engine/cells.ts";
import type { InRoom } from "../../engine/game.ts";
import { layoutOf } from "./layout.ts";
import { type Choices, parseChoices } from "./setup.ts";
import type { Puzzle, State } from "./state.ts";
import { drawGrid } from "./view.ts";

export const room: InRoom<Puzzle, State, Choices> = {
  inputs: ["wordListId", "difficulty", "wizard", "rules"],
  choices: ({ wordListId, difficulty, wizard, rules }) =>
    parseChoices({ wordListId, difficulty, wizard, rules: rules ?? "FORGIVING" }),
  answers: ({ board }) => board.placements.map(({ word }) => word),
  solved: ({ board }, { shown }) => fullSlots(layoutOf(board), readBitmap(shown)),
  together: {
    pool: ({ board }, own, others) => pooled(layoutOf(board), own, others),
    grid: (puzzle, { shown }) => drawGrid(puzzle, readBitmap(shown)),
  },
};
