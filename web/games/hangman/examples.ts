import { graphql } from "../../../client/graphql.ts";
import type { ExampleGroup } from "../../explorer/example.ts";

export const examples: ExampleGroup = {
  name: "Hangman",
  examples: [
    {
      name: "Start",
      query: graphql(`mutation TryHangmanStart($chances: Int) {
  hangmanStart(chances: $chances) {
    id
    turn
    answer
    chances
  }
}`),
      variables: { chances: 6 },
    },
    {
      name: "Guess",
      query: graphql(`mutation TryHangmanGuess($gameId: ID!, $turn: Int, $letter: String!) {
  hangmanGuess(gameId: $gameId, turn: $turn, letter: $letter) {
    outcome
    game { id turn status answer misses chances score secret }
  }
}`),
      variables: { letter: "e" },
    },
    {
      name: "Hint",
      query: graphql(`mutation TryHangmanHint($gameId: ID!, $turn: Int) {
  hangmanHint(gameId: $gameId, turn: $turn) {
    game { id turn answer hint chances }
  }
}`),
    },
  ],
};
