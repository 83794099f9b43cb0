import { openMemory } from "./data/disk.ts";
import { createDynamoServer } from "./data/dynamo-server.ts";
import { DataFolder } from "./data/folder.ts";
import { LocalTable } from "./data/table.ts";
import { listen, type Running } from "./loopback.ts";
import { UserError } from "./user-error.ts";

export { LOCAL_TABLE } from "./data/table.ts";

const SWEEP_EVERY_MS = 60 * 60 * 1000;

export interface Database extends Running {
  /** Sweeps now, and every hour from now on. */
  keepSwept(now: () => number): Promise<void>;
}

/** The table on loopback, in DynamoDB's place. Without a folder it keeps everything in memory. */
export async function startDatabase(dataDir?: string, warn: (line: string) => void = console.error): Promise<Database> {
  const disk = await (dataDir ? DataFolder.open(dataDir, warn) : openMemory());
  const table = new LocalTable(disk);
  await table.mendIndex().catch(async (error: Error) => {
    await disk.close();
    throw new UserError(`Cannot use the data folder ${dataDir}: ${error.message}. No data was deleted.`);
  });
  const server = await listen(createDynamoServer(table));
  let sweeping: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  return {
    url: server.url,
    async keepSwept(now): Promise<void> {
      function sweep(): void {
        sweeping = table.sweep(now()).catch((error: Error) => warn(`Cannot sweep ${dataDir}: ${error.message}`));
      }
      timer = setInterval(sweep, SWEEP_EVERY_MS);
      sweep();
      await sweeping;
    },
    async close(): Promise<void> {
      clearInterval(timer);
      await Promise.all([server.close(), sweeping]);
      await disk.close();
    },
  };
}
