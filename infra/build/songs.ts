import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";

export function buildSongs(contentDir: string): void {
  mkdirSync(join(contentDir, "api"), { recursive: true });
  copyFileSync("functions/games/songs/catalogue.json", join(contentDir, "api", "songs.json"));
}
