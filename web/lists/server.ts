// The editor's requests.
import { ApiError, detailsOf, messageOf } from "../../client/errors.ts";
import type { ListLayout, SongFile, UploadKind } from "../../client/generated/types.ts";
import { graphql, type ResultOf } from "../../client/graphql.ts";
import { client, read } from "../api/client.ts";
import { type Draft, joined, NOTHING_READ, type Reading, readingOf, textOf } from "./draft.ts";
import { GONE, unlessGone } from "./shared.ts";

export const POLICY = graphql(
  `query UploadPolicy { uploadPolicy { enabled maxBytes maxWords maxSongs maxPerSession } }`,
);
export type Policy = ResultOf<typeof POLICY>["uploadPolicy"];

const REPORT = graphql(
  `fragment Report on ReadReport { used skipped { reason count examples } doubts { reason examples rows } }`,
);
const PREVIEW = graphql(`fragment Preview on Preview { text suggestedLanguage report { ...Report } }`, REPORT);
const PREVIEW_WORDS = graphql(
  `query WordListPreview($text: String!, $language: String, $layout: ListLayout!) {
    preview: wordListPreview(text: $text, language: $language, layout: $layout) { ...Preview } }`,
  PREVIEW,
);
const PREVIEW_SONGS = graphql(
  `query SongPackPreview($files: [SongFile!]!, $language: String) {
    preview: songPackPreview(files: $files, language: $language) { ...Preview } }`,
  PREVIEW,
);
const OPEN = {
  WORD_LIST: graphql(
    `query OwnWordList($id: ID!) { list: wordList(id: $id) { name language text report { ...Report } } }`,
    REPORT,
  ),
  SONG_PACK: graphql(
    `query OwnSongPack($id: ID!) { list: songPack(id: $id) { name language text report { ...Report } } }`,
    REPORT,
  ),
};
const CREATE_WORDS = graphql(`mutation WordListCreate($name: String!, $text: String!, $language: String) {
  list: wordListCreate(name: $name, text: $text, language: $language) { id }
}`);
const UPDATE_WORDS = graphql(`mutation WordListUpdate($id: ID!, $name: String, $text: String, $language: String) {
  list: wordListUpdate(id: $id, name: $name, text: $text, language: $language) { id }
}`);
const CREATE_SONGS = graphql(`mutation SongPackCreate($name: String!, $files: [SongFile!]!, $language: String) {
  list: songPackCreate(name: $name, files: $files, language: $language) { id }
}`);
const UPDATE_SONGS = graphql(`mutation SongPackUpdate($id: ID!, $name: String, $files: [SongFile!], $language: String) {
  list: songPackUpdate(id: $id, name: $name, files: $files, language: $language) { id }
}`);
export const DELETE = {
  WORD_LIST: graphql(`mutation WordListDelete($id: ID!) { deleted: wordListDelete(id: $id) }`),
  SONG_PACK: graphql(`mutation SongPackDelete($id: ID!) { deleted: songPackDelete(id: $id) }`),
};

export type Previewed = Reading & Pick<Draft, "suggestedLanguage">;

/** Each file of words is read alone, since each may have its own header and layout. */
async function previewWords(
  files: readonly SongFile[],
  language: string | null,
  layout: ListLayout,
): Promise<Previewed> {
  let all: Previewed = { ...NOTHING_READ, suggestedLanguage: null };
  for (const { name, text } of files) {
    const { preview } = await client.read(PREVIEW_WORDS, { text, language, layout }).catch((error) => {
      if (files.length === 1 || !(error instanceof ApiError)) throw error;
      throw new ApiError(error.code, `${name}: ${messageOf(error)}`, detailsOf(error));
    });
    const suggestedLanguage = all.suggestedLanguage ?? preview.suggestedLanguage;
    all = { ...joined(all, readingOf(preview.text, preview.report)), suggestedLanguage };
  }
  return all;
}

export async function preview(
  kind: UploadKind,
  files: readonly SongFile[],
  language: string | null,
  layout: ListLayout = "GUESS",
): Promise<Previewed> {
  if (kind === "WORD_LIST") return previewWords(files, language, layout);
  const { text, report, suggestedLanguage } = (await client.read(PREVIEW_SONGS, { files: [...files], language }))
    .preview;
  return { ...readingOf(text, report), suggestedLanguage };
}

/** In the suggested language, which decides a song's filler and which words are repeats. */
export async function newDraft(
  kind: UploadKind,
  name: string,
  files: readonly SongFile[],
  layout: ListLayout,
): Promise<Draft> {
  const first = await preview(kind, files, null, layout);
  const language = first.suggestedLanguage;
  const mayDiffer = language !== null && (kind === "SONG_PACK" || first.account.skipped.length > 0);
  const reading = mayDiffer ? await preview(kind, files, language, layout) : first;
  return { ...reading, kind, name, language, suggestedLanguage: language, files, edited: false };
}

export async function storedDraft(kind: UploadKind, id: string, signal: AbortSignal): Promise<Draft> {
  const list = (await unlessGone(read(OPEN[kind], { id }, signal)))?.list;
  if (!list) throw new Error(GONE[kind]);
  const { name, language, text, report } = list;
  if (text === null || !report) throw new Error("Only the person who made this list can edit it, on their own device.");
  return { ...readingOf(text, report), kind, name, language, suggestedLanguage: null, files: [], edited: true };
}

/** Resolves to the list's id. */
export async function store(draft: Draft, id?: string): Promise<string> {
  const words = { name: draft.name, language: draft.language, text: textOf(draft) };
  const songs = { name: draft.name, language: draft.language, files: [{ name: "Songs", text: words.text }] };
  if (id && draft.kind === "SONG_PACK") return (await client.request(UPDATE_SONGS, { id, ...songs })).list.id;
  if (id) return (await client.request(UPDATE_WORDS, { id, ...words })).list.id;
  if (draft.kind === "SONG_PACK") return (await client.requestAsPlayer(CREATE_SONGS, songs)).list.id;
  return (await client.requestAsPlayer(CREATE_WORDS, words)).list.id;
}
