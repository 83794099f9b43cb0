import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Refusal } from "../../functions/engine/refusal.ts";
import { buildCatalogue, catalogueText } from "./catalogue.ts";

const CATALOGUE = new URL("../../functions/games/songs/catalogue.json", import.meta.url);
const CORRECTIONS = fileURLToPath(new URL("song-corrections.tsv", import.meta.url));

try {
  const dir = process.argv[2];
  if (!dir)
    throw new Refusal("BAD_USER_INPUT", "BAD_OPTION", "Usage: npm run import-songs -- DIR, a folder with SOURCES.tsv");
  const packs = buildCatalogue(dir, CORRECTIONS);
  writeFileSync(CATALOGUE, catalogueText(packs));
  for (const { name, songs } of packs) console.log(`${name}: ${songs.length} songs`);
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
