import type { GameFeature } from "../../play/feature.ts";
import { crossword as game } from "./game.ts";
import { resolvers } from "./resolvers.ts";

export const crossword: GameFeature = {
  game,
  resolvers,
  routes: [
    { field: "crosswordStart", method: "POST", path: "/crossword/games", status: 201 },
    { field: "crosswordGame", method: "GET", path: "/crossword/games/{id}" },
    { field: "crosswordGuess", method: "POST", path: "/crossword/games/{id}/guesses" },
    { field: "crosswordHint", method: "POST", path: "/crossword/games/{id}/hints" },
    { field: "crosswordGiveUp", method: "POST", path: "/crossword/games/{id}/give-up" },
    { field: "crosswordSheet", method: "GET", path: "/crossword/sheets/{wordListId}", token: "optional" },
  ],
};
