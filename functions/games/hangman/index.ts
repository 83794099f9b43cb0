import type { GameFeature } from "../../play/feature.ts";
import { hangman as game } from "./game.ts";
import { resolvers } from "./resolvers.ts";

export const hangman: GameFeature = {
  game,
  resolvers,
  routes: [
    { field: "hangmanStart", method: "POST", path: "/hangman/games", status: 201 },
    { field: "hangmanDaily", method: "POST", path: "/hangman/daily" },
    { field: "hangmanGame", method: "GET", path: "/hangman/games/{id}" },
    { field: "hangmanGuess", method: "POST", path: "/hangman/games/{id}/guesses" },
    { field: "hangmanHint", method: "POST", path: "/hangman/games/{id}/hints" },
  ],
};
