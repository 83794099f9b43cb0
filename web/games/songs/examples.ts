import { graphql } from "../../../client/graphql.ts";
import type { ExampleGroup } from "../../explorer/example.ts";

export const examples: ExampleGroup = {
  name: "Songs",
  examples: [
    {
      name: "Start",
      query: graphql(`mutation TrySongsStart($level: Int!) {
  songStart(level: $level, ties: TELLING) {
    id
    turn
    words { text }
  }
}`),
      variables: { level: 6 },
    },
    {
      name: "Guess",
      query: graphql(`mutation TrySongsGuess($gameId: ID!, $turn: Int, $title: String!) {
  songGuess(gameId: $gameId, turn: $turn, title: $title) {
    outcome
    round { id turn status phase words { text count } artist kind titlePattern title }
  }
}`),
      variables: { title: "Jingle Bells" },
    },
    {
      name: "Pass",
      query: graphql(`mutation TrySongsPass($gameId: ID!, $turn: Int) {
  songPass(gameId: $gameId, turn: $turn) {
    round { id turn status phase words { text count } artist kind titlePattern title }
  }
}`),
    },
    {
      name: "Finish",
      query: graphql(`mutation TrySongsFinish($gameId: ID) {
  songFinish(gameId: $gameId) {
    score
    rounds
    message
  }
}`),
    },
  ],
};
