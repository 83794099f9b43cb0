import { graphql } from "../../client/graphql.ts";
import { GAMES } from "../games/index.ts";
import type { ExampleGroup } from "./example.ts";

export const CREATE_SESSION = graphql(`mutation NewSession {
  sessionCreate {
    token
  }
}`);

const player: ExampleGroup = {
  name: "Player",
  examples: [
    { name: "New session", query: CREATE_SESSION },
    {
      name: "Record",
      query: graphql(`query TryRecord {
  session {
    playerName
    records { game played won bestStreak }
  }
}`),
    },
    {
      name: "Define a word",
      query: graphql(`query TryDefineAWord($word: String!) {
  definition(word: $word) { baseWord partOfSpeech text source }
}`),
      variables: { word: "wizards" },
    },
  ],
};

export const GROUPS: readonly ExampleGroup[] = [...(await Promise.all(GAMES.map((game) => game.examples()))), player];
