import { MemoryLevel } from "memory-level";
import type { Attributes } from "../../../functions/storage/items.ts";

export type Change = { type: "put"; key: string; value: Attributes } | { type: "del"; key: string };

export interface Range {
  readonly gt?: string;
  readonly gte?: string;
  readonly lt?: string;
  readonly lte?: string;
  readonly reverse?: boolean;
  readonly limit?: number;
}

/** Sorted keys and their values, in a folder or in memory. */
export interface Disk {
  get(key: string): Attributes | undefined;
  entries(range: Range): AsyncIterable<[string, Attributes]>;
  /** Makes all of the changes, or none. */
  write(changes: Change[]): Promise<void>;
  /** Rewrites the files without what has been deleted. */
  compact(): Promise<void>;
  close(): Promise<void>;
}

export async function openMemory(): Promise<Disk> {
  const level = new MemoryLevel<string, Attributes>({ valueEncoding: "json" });
  await level.open();
  return {
    get: (key) => level.getSync(key),
    entries: (range) => level.iterator(range),
    write: (changes) => level.batch(changes),
    async compact(): Promise<void> {},
    close: () => level.close(),
  };
}
