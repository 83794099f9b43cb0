import type { Client } from "../client.ts";
import { hasCode } from "../errors.ts";
import type { DifficultyId, UploadKind } from "../generated/types.ts";
import { graphql, type ResultOf } from "../graphql.ts";
import { Problem } from "./front.ts";

const WORDS = graphql(`fragment TerminalWords on WordList { id name size: wordCount books: difficulties }`);
const PACK = graphql(`fragment TerminalPack on SongPack { id name size: songCount }`);
const WORD_LIST = graphql(`query TerminalWordList($id: ID!) { wordList(id: $id) { ...TerminalWords } }`, WORDS);
const SONG_PACK = graphql(`query TerminalSongPack($id: ID!) { songPack(id: $id) { ...TerminalPack } }`, PACK);
const HOSTS = graphql(
  `query TerminalHostsLists { wordLists { ...TerminalWords } songPacks { ...TerminalPack } }`,
  WORDS,
  PACK,
);
const OWN = graphql(`query TerminalOwnLists { session { uploads { id kind name size } } }`);

/** A word list or a song pack. */
export interface List {
  readonly id: string;
  readonly kind: UploadKind;
  readonly name: string;
  readonly size: number;
  /** The Worderly books that it can fill, once it has been loaded by its id. */
  readonly books?: readonly DifficultyId[];
}

const asWords = (list: ResultOf<typeof WORDS>): List => ({ ...list, kind: "WORD_LIST" });
const asPack = (pack: ResultOf<typeof PACK>): List => ({ ...pack, kind: "SONG_PACK" });
const unlessMissing = (error: unknown): Promise<null> | null =>
  hasCode(error, "NOT_FOUND") ? null : Promise.reject(error);

/** The player's own, then the host's. */
export async function listsOnOffer(client: Client): Promise<List[]> {
  const [own, { wordLists, songPacks }] = await Promise.all([client.readOwn(OWN, {}), client.read(HOSTS, {})]);
  return [...(own?.session.uploads ?? []), ...wordLists.map(asWords), ...songPacks.map(asPack)];
}

export async function findList(client: Client, id: string): Promise<List> {
  const list =
    (await client.read(WORD_LIST, { id }).then(({ wordList }) => asWords(wordList), unlessMissing)) ??
    (await client.read(SONG_PACK, { id }).then(({ songPack }) => asPack(songPack), unlessMissing));
  if (list) return list;
  const known = (await listsOnOffer(client)).map((other) => other.id).slice(0, 20);
  throw new Problem(`There is no list or pack with the id ${id}. Here are: ${known.join(", ")}.`);
}
