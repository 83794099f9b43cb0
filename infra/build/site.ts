import { build } from "vite";

export async function buildSite(): Promise<void> {
  await build({ configFile: "web/vite.config.ts", logLevel: "warn" });
}
