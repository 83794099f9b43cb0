import type { GameFeature } from "../../play/feature.ts";
import { songs as game } from "./game.ts";
import { resolvers } from "./resolvers.ts";

export const songs: GameFeature = {
  game,
  resolvers,
  routes: [
    { field: "songStart", method: "POST", path: "/songs/rounds", status: 201 },
    { field: "songDaily", method: "POST", path: "/songs/daily" },
    { field: "songRound", method: "GET", path: "/songs/rounds/{id}" },
    { field: "songGuess", method: "POST", path: "/songs/rounds/{id}/guesses" },
    { field: "songPass", method: "POST", path: "/songs/rounds/{id}/passes" },
    { field: "songFinish", method: "POST", path: "/songs/finish" },
  ],
};
