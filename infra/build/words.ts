import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeRackCatalogues } from "../../functions/games/worderly/grid/content.ts";
import { catalogueTiers } from "../../functions/games/worderly/grid/rack-catalogues.ts";
import { hangmanWords } from "./words/hangman.ts";
import { buildTiers } from "./words/tiers.ts";

/** Writes the built-in content of Worderly and Hangman. The same packages always give the same files. */
export function buildWords(contentDir: string): void {
  const tiers = buildTiers();
  writeRackCatalogues(catalogueTiers(tiers), join(contentDir, "grid"));
  mkdirSync(join(contentDir, "api"), { recursive: true });
  writeFileSync(join(contentDir, "api", "hangman.json"), JSON.stringify(hangmanWords(tiers.answers)));
}
