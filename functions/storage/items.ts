import { deflateRawSync, inflateRawSync } from "node:zlib";
import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import * as v from "valibot";
import type { Item, Key, RankingRow, StoredItem } from "./store.ts";

export type Attributes = Record<string, AttributeValue>;

/** Raise it only together with a migration here that reads every earlier format. */
const FORMAT = "1";

/** Writes are billed by the started KB, of which keys and a name take up to 350 bytes. A longer body is compressed. */
const MAX_PLAIN_BODY = 650;

const text = v.object({ S: v.string() });
const binary = v.object({ B: v.instance(Uint8Array) });
const keySchema = v.object({ pk: text, sk: text });
const rowSchema = v.object({ ...keySchema.entries, order: text, label: v.optional(text) });
const itemSchema = v.object({
  ...keySchema.entries,
  format: v.object({ N: v.literal(FORMAT) }),
  revision: text,
  json: v.optional(text),
  deflated: v.optional(binary),
  bytes: v.optional(binary),
  expiresAt: v.optional(v.object({ N: v.string() })),
  label: v.optional(text),
});

/** DynamoDB counts expiry in seconds. */
export function encodeTime(time: number): AttributeValue {
  return { N: String(Math.ceil(time / 1000)) };
}

export function encodeKey({ pk, sk }: Key): Attributes {
  return { pk: { S: pk }, sk: { S: sk } };
}

function encodeBody(body: unknown): Attributes {
  if (body instanceof Uint8Array) return { bytes: { B: body } };
  const json = JSON.stringify(body);
  return Buffer.byteLength(json) > MAX_PLAIN_BODY ? { deflated: { B: deflateRawSync(json) } } : { json: { S: json } };
}

export function encodeItem(item: Item, revision: string): Attributes {
  return {
    ...encodeKey(item),
    format: { N: FORMAT },
    revision: { S: revision },
    ...encodeBody(item.body),
    ...(item.expiresAt !== null && { expiresAt: encodeTime(item.expiresAt) }),
    ...(item.place && { list: { S: item.place.ranking }, order: { S: item.place.order } }),
    ...(item.label !== undefined && { label: { S: item.label } }),
  };
}

export function decodeItem(attributes: Attributes): StoredItem {
  const { pk, sk, revision, json, deflated, bytes, expiresAt, label } = v.parse(itemSchema, attributes);
  return {
    pk: pk.S,
    sk: sk.S,
    revision: revision.S,
    body: bytes?.B ?? JSON.parse(deflated ? inflateRawSync(deflated.B).toString() : (json?.S ?? "")),
    expiresAt: expiresAt ? Number(expiresAt.N) * 1000 : null,
    label: label?.S,
  };
}

export function decodeKey(attributes: Attributes): Key {
  const { pk, sk } = v.parse(keySchema, attributes);
  return { pk: pk.S, sk: sk.S };
}

export function decodeRow(attributes: Attributes): RankingRow {
  const { pk, sk, order, label } = v.parse(rowSchema, attributes);
  return { pk: pk.S, sk: sk.S, order: order.S, label: label?.S ?? null };
}
