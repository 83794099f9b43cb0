import { fileURLToPath } from "node:url";
import type { GatewayHandler } from "../api/gateway.ts";
import { createApiHandler } from "./create-api.ts";

function setting(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`The environment variable ${name} is not set.`);
  return value;
}

export const handler: GatewayHandler = await createApiHandler({
  tableName: setting("TABLE_NAME"),
  gridFunction: setting("GRID_FUNCTION"),
  uploadsEnabled: setting("UPLOADS") === "on",
  originSecret: setting("ORIGIN_SECRET"),
  contentDir: fileURLToPath(new URL("./content", import.meta.url)),
  // Not console.log, which Lambda would wrap in a line of its own making.
  log: (entry) => process.stdout.write(`${JSON.stringify(entry)}\n`),
});
