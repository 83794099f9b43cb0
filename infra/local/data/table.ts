import type { KeySchemaElement, TableDescription } from "@aws-sdk/client-dynamodb";
import { getIndexActions } from "dynalite/db/index.js";
import type { Attributes } from "../../../functions/storage/items.ts";
import { TABLE } from "../../../functions/storage/table.ts";
import type { Change, Disk, Range } from "./disk.ts";

export const LOCAL_TABLE = "worderly";

/** The prefixes of keys that dynalite itself uses, as in the data folders of release 1.0.0. */
export const ITEMS = `item-${LOCAL_TABLE}~`;
export const ROWS = `index-global~${LOCAL_TABLE}~${TABLE.index.name}~`;

function keySchema({ partitionKey, sortKey }: { partitionKey: string; sortKey: string }): KeySchemaElement[] {
  return [
    { AttributeName: partitionKey, KeyType: "HASH" },
    { AttributeName: sortKey, KeyType: "RANGE" },
  ];
}

export const DESCRIPTION: TableDescription = {
  TableName: LOCAL_TABLE,
  KeySchema: keySchema(TABLE),
  AttributeDefinitions: [TABLE, TABLE.index]
    .flatMap(keySchema)
    .map(({ AttributeName }) => ({ AttributeName, AttributeType: "S" })),
  GlobalSecondaryIndexes: [
    {
      IndexName: TABLE.index.name,
      KeySchema: keySchema(TABLE.index),
      Projection: { ProjectionType: "INCLUDE", NonKeyAttributes: [...TABLE.index.projected] },
    },
  ],
};

/** A range of the keys that have this prefix, given without it. */
export function within(prefix: string, { gt, gte = "", lt = "\xff", lte, reverse, limit }: Range = {}): Range {
  const from = gt === undefined ? { gte: prefix + gte } : { gt: prefix + gt };
  const to = lte === undefined ? { lt: prefix + lt } : { lte: prefix + lte };
  return { ...from, ...to, reverse, limit };
}

function rowChanges(before: Attributes | undefined, after: Attributes | undefined): Change[] {
  const { puts, deletes } = getIndexActions(DESCRIPTION.GlobalSecondaryIndexes, before, after, DESCRIPTION);
  return [
    ...deletes.map(({ key }): Change => ({ type: "del", key: ROWS + key })),
    ...puts.map(({ key, item }): Change => ({ type: "put", key: ROWS + key, value: item })),
  ];
}

/** The items and their index on a disk. */
export class LocalTable {
  private readonly queues = new Map<string, Promise<void>>();

  constructor(readonly disk: Disk) {}

  /** Runs the tasks for one item one after another. */
  inTurn(key: string, task: () => Promise<void>): Promise<void> {
    const done = (this.queues.get(key) ?? Promise.resolve()).then(task, task).finally(() => {
      if (this.queues.get(key) === done) this.queues.delete(key);
    });
    this.queues.set(key, done);
    return done;
  }

  /** Writes or deletes an item together with its row, so that no kill or full disk can come between them. */
  async save(key: string, item: Attributes | undefined): Promise<void> {
    const change: Change = item ? { type: "put", key: ITEMS + key, value: item } : { type: "del", key: ITEMS + key };
    await this.disk.write([...rowChanges(this.disk.get(ITEMS + key), item), change]);
  }

  /** Release 1.0.0 wrote rows apart from their items, so a kill could leave a wrong row, or none. */
  async mendIndex(): Promise<void> {
    const due = new Map<string, Change>();
    for await (const [key] of this.disk.entries(within(ROWS))) due.set(key, { type: "del", key });
    for await (const [, item] of this.disk.entries(within(ITEMS))) {
      for (const change of rowChanges(undefined, item)) due.set(change.key, change);
    }
    await this.disk.write([...due.values()]);
  }

  /** Deletes what has expired, as DynamoDB does, and takes all that was ever deleted out of the files. */
  async sweep(now: number): Promise<void> {
    const hasExpired = (item: Attributes | undefined): boolean =>
      Number(item?.[TABLE.expiryAttribute]?.N) * 1000 <= now;
    for await (const [stored, item] of this.disk.entries(within(ITEMS))) {
      if (!hasExpired(item)) continue;
      const key = stored.slice(ITEMS.length);
      // It may have been written again since the sweep began.
      await this.inTurn(key, async () => (hasExpired(this.disk.get(stored)) ? this.save(key, undefined) : undefined));
    }
    await this.disk.compact();
  }
}
