import type { UploadKind } from "../../client/generated/types.ts";
import { graphql } from "../../client/graphql.ts";

/** What differs between the two kinds of upload. */
export const KINDS = {
  WORD_LIST: {
    name: "Words",
    unit: "word",
    reportUnit: "line",
    path: "lists/words",
    advice: "One word a line.",
    sample: "necessary\nrhythm\nseparate",
    create: graphql(
      `mutation WordListCreate($name: String!, $text: String!) { upload: wordListCreate(name: $name, text: $text) { id } }`,
    ),
    remove: graphql(`mutation WordListDelete($id: ID!) { deleted: wordListDelete(id: $id) }`),
  },
  SONG_PACK: {
    name: "Songs",
    unit: "song",
    reportUnit: "file",
    path: "lists/songs",
    advice:
      "“Title - Artist”, then the lyrics, with --- between songs. Files may also be ChordPro, LRC or OpenLyrics. " +
      "Only word counts are kept.",
    sample: "Title - Artist\nThe words of the song…\n---\nNext title - Artist",
    create: graphql(
      `mutation SongPackCreate($name: String!, $files: [SongFile!]!) { upload: songPackCreate(name: $name, files: $files) { id } }`,
    ),
    remove: graphql(`mutation SongPackDelete($id: ID!) { deleted: songPackDelete(id: $id) }`),
  },
} as const satisfies Record<UploadKind, object>;
