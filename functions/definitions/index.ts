import { requireShort } from "../engine/refusal.ts";
import type { Feature } from "../play/feature.ts";
import { dictionaryIn } from "./meanings.ts";

const MAX_WORD_LENGTH = 100;

export const definitions: Feature = {
  resolvers: {
    Query: {
      definition(_, { word }, { contentDir }) {
        requireShort("A word", word, MAX_WORD_LENGTH);
        return dictionaryIn(contentDir)(word);
      },
    },
  },
  routes: [{ field: "definition", method: "GET", path: "/definitions/{word}", token: "optional" }],
};
