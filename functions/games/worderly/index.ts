import type { GameFeature } from "../../play/feature.ts";
import { worderly as game } from "./game.ts";
import { resolvers } from "./resolvers.ts";

export const worderly: GameFeature = {
  game,
  resolvers,
  routes: [
    { field: "wizards", method: "GET", path: "/wizards", token: "optional" },
    { field: "difficulties", method: "GET", path: "/difficulties", token: "optional" },
    { field: "leaderboard", method: "GET", path: "/leaderboard", token: "optional" },
    { field: "leaderboardPlace", method: "GET", path: "/leaderboard/mine" },
    { field: "worderlyStart", method: "POST", path: "/worderly/games", status: 201 },
    { field: "worderlyDaily", method: "POST", path: "/worderly/daily" },
    {
      field: "challenge",
      method: "GET",
      path: "/worderly/challenges/{code}",
      token: "optional",
      with: ["Challenge.players"],
    },
    { field: "worderlyChallenge", method: "POST", path: "/worderly/challenges/{code}" },
    { field: "worderlyGame", method: "GET", path: "/worderly/games/{id}" },
    { field: "worderlyGuess", method: "POST", path: "/worderly/games/{id}/guesses" },
    { field: "worderlyPowerup", method: "POST", path: "/worderly/games/{id}/powerups" },
    { field: "worderlyHint", method: "POST", path: "/worderly/games/{id}/hints" },
    { field: "worderlyGiveUp", method: "POST", path: "/worderly/games/{id}/give-up" },
  ],
};
