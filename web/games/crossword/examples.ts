import { graphql } from "../../../client/graphql.ts";
import type { ExampleGroup } from "../../explorer/example.ts";

export const examples: ExampleGroup = {
  name: "Crossword",
  examples: [
    {
      name: "Start",
      query: graphql(`mutation TryCrosswordStart($wordListId: ID!) {
  crosswordStart(wordListId: $wordListId) {
    id
    turn
    grid
    clues { number direction length hint }
  }
}`),
      variables: { wordListId: "the id of a word list" },
    },
    {
      name: "Guess",
      query: graphql(`mutation TryCrosswordGuess($gameId: ID!, $turn: Int, $clue: Int!, $word: String!) {
  crosswordGuess(gameId: $gameId, turn: $turn, clue: $clue, word: $word) {
    outcome
    solved
    game { id turn status grid points wrong }
  }
}`),
      variables: { clue: 0, word: "apple" },
    },
    {
      name: "Hint",
      query: graphql(`mutation TryCrosswordHint($gameId: ID!, $turn: Int, $clue: Int!) {
  crosswordHint(gameId: $gameId, turn: $turn, clue: $clue) {
    outcome
    game { id turn status grid hints }
  }
}`),
      variables: { clue: 0 },
    },
    {
      name: "Worksheet",
      query: graphql(`query TryCrosswordSheet($wordListId: ID!) {
  crosswordSheet(wordListId: $wordListId) {
    name
    solution
    clues { number direction hint word }
  }
}`),
      variables: { wordListId: "the id of one of your word lists" },
    },
  ],
};
