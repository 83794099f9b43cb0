import { statfsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Level } from "level";
import type { Attributes } from "../../../functions/storage/items.ts";
import { UserError } from "../user-error.ts";
import { findDamage } from "./damage.ts";
import type { Change, Disk, Range } from "./disk.ts";

export class DataInUse extends UserError {}

/** In Node, a Level is LevelDB, which can do more than the type that it shares with browsers says. */
type LevelDb = Level<string, Attributes> & { compactRange(start: string, end: string): Promise<void> };

const [BEFORE_ALL, AFTER_ALL] = ["!", "~"];
const RETRY_MS = 1000;

/** Opening writes the logs out as a table, and they hold about this much at most. */
const ROOM_TO_OPEN = 8 * 1024 * 1024;

function causeOf(error: unknown): NodeJS.ErrnoException {
  return ((error as Error).cause ?? error) as NodeJS.ErrnoException;
}

async function openWhole(dataDir: string): Promise<LevelDb> {
  const folder = join(dataDir, "table");
  let damage: string | undefined;
  try {
    damage = findDamage(folder);
  } catch (error) {
    damage = causeOf(error).message;
  }
  // Another server's work in progress can look like damage. With these options LevelDB tries the lock and stops.
  const onlyTheLock = { createIfMissing: false, errorIfExists: true };
  const level = new Level<string, Attributes>(folder, { valueEncoding: "json", ...(damage && onlyTheLock) });
  try {
    await level.open();
    return level as LevelDb;
  } catch (error) {
    const { code, message } = causeOf(error);
    if (code === "LEVEL_LOCKED") {
      throw new DataInUse(
        `The data folder ${dataDir} is in use by another server. Stop it, or choose another with --data.`,
      );
    }
    const isDamaged = code === "LEVEL_CORRUPTION" || /is (missing|damaged)$/.test(damage ?? "");
    const advice = isDamaged ? "Put a backup in its place" : "Check its permissions and the disk's free space";
    throw new UserError(
      `Cannot use the data folder ${dataDir}: ${damage ?? message}. No data was deleted. ${advice}, or choose another with --data.`,
    );
  }
}

/** LevelDB in a data folder. While the disk takes no writes they fail, and reads go on. */
export class DataFolder implements Disk {
  private failure: unknown;
  private mending: Promise<void> | undefined;
  private isClosed = false;

  private constructor(
    private readonly level: LevelDb,
    private readonly dataDir: string,
    private readonly warn: (line: string) => void,
  ) {}

  static async open(dataDir: string, warn: (line: string) => void): Promise<DataFolder> {
    return new DataFolder(await openWhole(dataDir), dataDir, warn);
  }

  get(key: string): Attributes | undefined {
    return this.level.getSync(key);
  }

  entries(range: Range): AsyncIterable<[string, Attributes]> {
    return this.level.iterator(range);
  }

  async write(changes: Change[]): Promise<void> {
    if (this.failure) throw this.failure;
    try {
      await this.level.batch(changes);
    } catch (error) {
      if (!this.failure) this.mending = this.mend(error);
      throw error;
    }
  }

  /** LevelDB would write on after half a record, and lose all of that at the next start. Opening begins a new log. */
  private async mend(failure: unknown): Promise<void> {
    this.failure = failure;
    this.warn(`Cannot write to ${this.dataDir}, so nobody can play until that is mended: ${causeOf(failure).message}`);
    while (this.failure && !this.isClosed) {
      await sleep(RETRY_MS);
      try {
        const { bavail, bsize } = statfsSync(this.dataDir);
        if (bavail * bsize < ROOM_TO_OPEN) continue;
        await this.level.close();
        await this.level.open({ createIfMissing: false });
        this.failure = undefined;
        this.warn(`${this.dataDir} can be written to again.`);
      } catch {
        // The disk is still failing.
      }
    }
  }

  /** Moves the log into a table, whose length the manifest knows. */
  private flush(): Promise<void> {
    return this.level.compactRange(BEFORE_ALL, BEFORE_ALL);
  }

  async compact(): Promise<void> {
    await this.flush();
    // LevelDB rewrites its oldest files only where a newer one overlaps them, as one with these two keys does.
    await this.write([BEFORE_ALL, AFTER_ALL].map((key) => ({ type: "del", key })));
    await this.level.compactRange(BEFORE_ALL, AFTER_ALL);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.mending;
    // A log that loses its end, in a bad copy for one, looks only like a server that was killed.
    if (!this.failure) await this.flush();
    await this.level.close();
  }
}
