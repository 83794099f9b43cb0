import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Entry, shardName } from "../../functions/definitions/shards.ts";
import { explained } from "./definitions/circular.ts";
import { everydaySenses } from "./definitions/everyday-sense.ts";
import { licenceNotice, openWordNet } from "./definitions/wordnet.ts";
import { corrections, scowlSizes } from "./words/sources.ts";
import { buildTiers } from "./words/tiers.ts";

const LARGEST_SCOWL_SIZE = 50;

function writeShards(entries: readonly Entry[], dir: string): void {
  const shards = new Map<string, string>();
  for (const entry of entries) {
    const name = shardName(entry[0]);
    if (name !== null) shards.set(name, `${shards.get(name) ?? ""}${JSON.stringify(entry)}\n`);
  }
  rmSync(dir, { recursive: true, force: true });
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "LICENSE.txt"), licenceNotice());
  for (const [name, shard] of shards) writeFileSync(join(dir, name), gzipSync(shard));
}

/** Writes a definition for each inoffensive word of the built-in list that has one. Hangman's words are answers. */
export function buildDefinitions(contentDir: string): { answers: number; covered: number } {
  const tiers = buildTiers();
  const familiar = new Set(tiers.answers);
  const offensive = new Set(tiers.offensive);
  const meaningOf = everydaySenses(openWordNet(), { familiar, offensive, uncountable: corrections("uncountable") });
  // The rare tier stops at the longest rack, but a teacher's Hangman list has `photosynthesis`.
  const longWords = [...scowlSizes("english")].flatMap(([word, size]) => (size <= LARGEST_SCOWL_SIZE ? word : []));
  const listed = new Set([...tiers.answers, ...tiers.rare, ...tiers.excluded, ...longWords]);
  const words = [...listed].filter((word) => !offensive.has(word));
  const entries = words.sort().flatMap((word): Entry[] => {
    const found = meaningOf(word);
    // Only answers need to make hints, and our own definitions already do.
    const meaning = found && !found.isOurs && familiar.has(word) ? explained(word, found, meaningOf) : found;
    return meaning ? [[word, meaning.baseWord, meaning.partOfSpeech, meaning.text, meaning.isOurs]] : [];
  });
  writeShards(entries, join(contentDir, "api", "definitions"));
  return { answers: familiar.size, covered: entries.filter(([word]) => familiar.has(word)).length };
}
