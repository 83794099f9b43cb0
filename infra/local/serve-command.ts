import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { BUILT_IN_NAME } from "../content/named-site.ts";
import { readFlags } from "./flags.ts";
import { invitation } from "./invitation.ts";
import { startServer } from "./server.ts";
import { onStopSignal } from "./stop-signal.ts";

export const DEFAULT_DATA = ".worderly";

/** Where a running server notes its database's address, for commands that need the same data. */
export function databaseNote(dataDir: string): string {
  return join(dataDir, "database-url");
}

export async function serve(args: string[]): Promise<void> {
  const { data = resolve(DEFAULT_DATA), ...flags } = readFlags(args);
  const defaults = { port: 4000, host: "127.0.0.1", uploads: true };
  const server = await startServer({ ...defaults, ...flags, data, print: console.log, printError: console.error });
  try {
    writeFileSync(databaseNote(data), server.databaseUrl);
  } catch (error) {
    await server.close();
    throw error;
  }
  onStopSignal(() => {
    server.close().finally(() => process.exit(0));
    rmSync(databaseNote(data), { force: true });
  });
  console.log(invitation(flags.siteName ?? BUILT_IN_NAME, server.url).join("\n"));
  console.log(`Its API is at /graphql and /api, and its data in ${data}. Ctrl+C stops it.`);
}
