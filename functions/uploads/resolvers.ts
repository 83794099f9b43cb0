import { Refusal } from "../engine/refusal.ts";
import type { DifficultyId, Resolvers } from "../generated/types.ts";
import type { Context } from "../sessions/context.ts";
import { type Player, playerOf } from "../sessions/player.ts";
import { describeSongPack, describeWordList } from "./describe.ts";
import { UPLOAD_LIMITS } from "./limits.ts";
import { createUpload, removeOwnUpload } from "./manage.ts";
import { readShelf } from "./shelf.ts";
import type { Uploads } from "./uploads.ts";

interface UploadServices {
  readonly enabled: boolean;
  readonly uploads: Uploads;
  /** The books that a list can fill. */
  readonly survey: (list: { id: string; words: readonly string[] }) => Promise<readonly DifficultyId[]>;
}

function requireFewSongs(count: number, allowed: number): void {
  if (count <= allowed) return;
  throw new Refusal(
    "LIMIT_EXCEEDED",
    "TOO_MANY_SONGS",
    `A pack can have at most ${UPLOAD_LIMITS.maxSongs} songs, and this has ${count}.`,
  );
}

// The readers are imported on use, so that a cold start for a guess does not pay for them.
export function uploadResolvers({ enabled, uploads, survey }: UploadServices): Resolvers<Context> {
  const uploaderOf = (context: Context): Player => {
    if (!enabled)
      throw new Refusal("LIMIT_EXCEEDED", "UPLOADS_OFF", "The host of this site has switched uploads off.", {
        limit: "off",
      });
    return playerOf(context);
  };
  return {
    Query: {
      uploadPolicy: () => ({ enabled, ...UPLOAD_LIMITS }),
      wordList: (_, { id }, context) => describeWordList(context, id),
    },
    Mutation: {
      async wordListCreate(_, { name, text }, context) {
        const id = await createUpload(uploaderOf(context), {
          kind: "WORD_LIST",
          name,
          texts: [text],
          async read(listId) {
            const { readLexicon } = await import("../content/lexicon.ts");
            const { words, report } = readLexicon(text, UPLOAD_LIMITS.maxWords);
            return { contents: words, report, books: await survey({ id: listId, words }) };
          },
        });
        return describeWordList(context, id);
      },
      async songPackCreate(_, { name, files }, context) {
        const player = uploaderOf(context);
        // One more file may be the list of the others.
        requireFewSongs(files.length, UPLOAD_LIMITS.maxSongs + 1);
        const id = await createUpload(player, {
          kind: "SONG_PACK",
          name,
          texts: files.flatMap((file) => [file.name, file.text]),
          async read() {
            const { readSongFiles } = await import("../content/song-files.ts");
            const { songs, report } = readSongFiles(files);
            requireFewSongs(songs.length, UPLOAD_LIMITS.maxSongs);
            return { contents: songs, report, books: [] };
          },
        });
        return describeSongPack(context, uploads, id);
      },
      wordListDelete: (_, { id }, context) => removeOwnUpload(playerOf(context), "WORD_LIST", id),
      songPackDelete: (_, { id }, context) => removeOwnUpload(playerOf(context), "SONG_PACK", id),
    },
    Session: {
      uploads: async (player) => (await readShelf(player)).entries,
    },
  };
}
