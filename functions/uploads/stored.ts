import { deflateRawSync, inflateRawSync } from "node:zlib";
import * as v from "valibot";
import { Refusal } from "../engine/refusal.ts";
import type { Player } from "../sessions/player.ts";
import { findPublished, publish, unpublish } from "../sessions/published.ts";
import type { Key, Store } from "../sessions/store.ts";

// An upload is a published head, and its compressed contents in parts under its owner's key.

export const UPLOAD_KINDS = ["WORD_LIST", "SONG_PACK"] as const;
export type UploadKind = (typeof UPLOAD_KINDS)[number];

export const ID_LENGTH = 24;

/** DynamoDB holds 400 KB an item. */
const PART_BYTES = 350_000;

function readonlyArray<T>(item: v.GenericSchema<T>): v.GenericSchema<readonly T[]> {
  return v.array(item) as v.GenericSchema<readonly T[]>;
}

const headSchema = v.object({
  id: v.string(),
  kind: v.picklist(UPLOAD_KINDS),
  owner: v.string(),
  name: v.string(),
  size: v.number(),
  parts: v.number(),
  books: readonlyArray(v.string()),
  report: v.object({
    used: v.number(),
    skipped: readonlyArray(v.object({ reason: v.string(), count: v.number(), examples: readonlyArray(v.string()) })),
  }),
});
export type Head = v.InferOutput<typeof headSchema>;

function headName(id: string): string {
  return `upload#${id}`;
}

function partKeys({ owner, id, parts }: Head): Key[] {
  return Array.from({ length: parts }, (_, part) => ({ pk: owner, sk: `upload#${id}#${part}` }));
}

export function refuseMissing(kind: UploadKind): never {
  const what = kind === "WORD_LIST" ? "word list" : "song pack";
  throw new Refusal(
    "NOT_FOUND",
    "NO_SUCH_UPLOAD",
    `There is no ${what} with this id. It may have been deleted, or have expired.`,
  );
}

export async function findHead(store: Store, id: string): Promise<Head | null> {
  const item = id.length === ID_LENGTH && /^[0-9a-z]+$/.test(id) ? await findPublished(store, headName(id)) : null;
  return item && v.parse(headSchema, item.body);
}

export async function loadHead(store: Store, kind: UploadKind, id: string): Promise<Head> {
  const head = await findHead(store, id);
  return head?.kind === kind ? head : refuseMissing(kind);
}

/** As JSON. */
export async function loadContents(store: Store, head: Head): Promise<string> {
  const items = await Promise.all(partKeys(head).map((key) => store.get(key)));
  const parts = items.map((item) => v.parse(v.instance(Uint8Array), (item ?? refuseMissing(head.kind)).body));
  return inflateRawSync(Buffer.concat(parts)).toString();
}

export async function saveUpload(
  player: Player,
  described: Omit<Head, "owner" | "parts">,
  contents: unknown,
  expiresAt: number,
): Promise<Head> {
  const bytes = deflateRawSync(JSON.stringify(contents));
  const head = { ...described, owner: player.pk, parts: Math.ceil(bytes.length / PART_BYTES) };
  for (const [part, key] of partKeys(head).entries()) {
    await player.store.put({ ...key, body: bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES), expiresAt });
  }
  // The id follows from the owner and the text, so if it is taken, a repeat of this request took it.
  await publish(player, headName(head.id), head, expiresAt);
  return head;
}

/** The head goes last, so that a removal that was cut short can be repeated. */
export async function eraseUpload(store: Store, head: Head): Promise<void> {
  await store.remove(partKeys(head));
  await unpublish(store, head.owner, headName(head.id));
}
