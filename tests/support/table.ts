import { createHash } from "node:crypto";
import { inflateRawSync } from "node:zlib";
import { DynamoDBClient, GetItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";
import { LOCAL_TABLE } from "../../infra/local/database.ts";
import { loopbackClient } from "../../infra/local/loopback.ts";

export const pkOf = (token) => `session#${createHash("sha256").update(token).digest("base64url").slice(0, 22)}`;

export const bodyOf = (item) =>
  item.total ??
  JSON.parse(item.json?.S ?? inflateRawSync(Buffer.from((item.deflated ?? item.bytes).B, "base64")).toString());

/** An item's size as DynamoDB bills it: names and values in bytes, a number at two digits a byte plus one. */
export function billedBytes(item) {
  const sizeOf = ({ S, N, B }) => (S !== undefined ? Buffer.byteLength(S) : N ? Math.ceil(N.length / 2) + 1 : B.length);
  return Object.entries(item).reduce((sum, [name, value]) => sum + name.length + sizeOf(value), 0);
}

/** The table seen from behind the API, as only the host can. */
export function openTable(url, TableName = LOCAL_TABLE) {
  const client = new DynamoDBClient(loopbackClient(url));

  async function puzzleOf(token, gameId) {
    const Key = { pk: { S: pkOf(token) }, sk: { S: `puzzle#${gameId.split(".")[1]}` } };
    return bodyOf((await client.send(new GetItemCommand({ TableName, Key }))).Item);
  }

  return {
    client,
    puzzleOf,
    /** A board's or a crossword's words, or the one Hangman word or song title. */
    async secretOf(token, gameId) {
      const puzzle = await puzzleOf(token, gameId);
      return (puzzle.board?.placements ?? puzzle.clues)?.map(({ word }) => word) ?? [puzzle.secret ?? puzzle.title];
    },
    async scan() {
      const items = [];
      for await (const page of paginateScan({ client }, { TableName })) items.push(...page.Items);
      return items;
    },
  };
}
