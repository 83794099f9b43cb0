import { countBits, readBitmap, unionOf } from "../../engine/bitmap.ts";
import { fullSlots } from "../../engine/cells.ts";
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
    pool({ board }, own, others) {
      const all = [own, ...others];
      const shown = unionOf(all.map((state) => state.shown));
      const isWon = own.status === "PLAYING" && countBits(shown) === layoutOf(board).cells.length;
      return {
        ...own,
        shown,
        hinted: unionOf(all.map(({ hinted = "" }) => hinted)),
        status: isWon ? "WON" : own.status,
      };
    },
    grid: (puzzle, { shown }) => drawGrid(puzzle, readBitmap(shown)),
  },
};
