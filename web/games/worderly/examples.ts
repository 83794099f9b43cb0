import { graphql } from "../../../client/graphql.ts";
import type { ExampleGroup } from "../../explorer/example.ts";

export const examples: ExampleGroup = {
  name: "Worderly",
  examples: [
    {
      name: "Start",
      query: graphql(`mutation TryWorderlyStart($wizard: WizardId) {
  worderlyStart(wizard: $wizard, rules: FORGIVING) {
    id
    turn
    letters
    lives
    grid
  }
}`),
      variables: { wizard: "FYASPELLA" },
    },
    {
      name: "Guess",
      query: graphql(`mutation TryWorderlyGuess($gameId: ID!, $turn: Int, $word: String!) {
  worderlyGuess(gameId: $gameId, turn: $turn, word: $word) {
    outcome
    message
    game { id turn status letters lives powerPoints grid }
  }
}`),
      variables: { word: "tea" },
    },
    {
      name: "Hint",
      query: graphql(`mutation TryWorderlyHint($gameId: ID!, $turn: Int) {
  worderlyHint(gameId: $gameId, turn: $turn) {
    message
    hint { slot meaning }
    game { id turn status grid hintsLeft rank { name next pointsToNext } }
  }
}`),
    },
    {
      name: "Power-up",
      query: graphql(`mutation TryWorderlyPowerUp($gameId: ID!, $turn: Int) {
  worderlyPowerup(gameId: $gameId, turn: $turn) {
    message
    completedWords
    game { id turn status grid }
  }
}`),
    },
    {
      name: "Give up",
      query: graphql(`mutation TryWorderlyGiveUp($gameId: ID!, $turn: Int) {
  worderlyGiveUp(gameId: $gameId, turn: $turn) {
    game { id turn status solution challengeCode }
  }
}`),
    },
    {
      name: "Leaderboard",
      query: graphql(`query TryWorderlyLeaderboard {
  leaderboard(rules: FORGIVING, bestOnly: true) {
    rank
    playerName
    wins
    points
  }
}`),
    },
  ],
};
