import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isSoundTable, readLog } from "./checksums.ts";

interface Manifest {
  /** The oldest log that is not yet in a table, or 0 if nothing was ever stored. */
  readonly log: number;
  readonly tables: ReadonlySet<number>;
}

/** What follows each tag of a change to the manifest: n is a number, and s a string. */
const FIELDS: Readonly<Record<number, string>> = {
  1: "s",
  2: "n",
  3: "n",
  4: "n",
  5: "ns",
  6: "nn",
  7: "nnnss",
  9: "n",
};
const [LOG_NUMBER, TABLE_REMOVED, TABLE_ADDED] = [2, 6, 7];

function readManifest(changes: readonly Buffer[]): Manifest | null {
  const bytes = Buffer.concat(changes);
  let at = 0;
  function number(): number {
    const byte = bytes[at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * number();
  }
  function field(kind: string): number {
    const value = number();
    if (kind === "s") at += value;
    return value;
  }
  let log: number | undefined;
  const tables = new Set<number>();
  while (at < bytes.length) {
    const tag = number();
    const [first, file = 0] = [...(FIELDS[tag] ?? "")].map(field);
    if (tag === LOG_NUMBER) log = first;
    if (tag === TABLE_REMOVED) tables.delete(file);
    if (tag === TABLE_ADDED) tables.add(file);
  }
  return log === undefined ? null : { log, tables };
}

const fileName = (number: number, ending: string): string => `${String(number).padStart(6, "0")}.${ending}`;

/**
 * Says what keeps a LevelDB folder from being read whole, if anything does. It must be asked first:
 * LevelDB deletes, as it opens a folder, every file that it can no longer account for.
 */
export function findDamage(folder: string): string | undefined {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const read = (name: string): Buffer => readFileSync(join(folder, name));
  function faultOf(name: string, isSound: (file: Buffer) => unknown): string | undefined {
    if (!names.includes(name)) return `${name} is missing`;
    return isSound(read(name)) ? undefined : `${name} is damaged`;
  }

  // A first start that was killed has made none of these yet.
  if (!names.some((name) => /^CURRENT$|\.(log|ldb)$/.test(name))) return undefined;
  const noManifest = faultOf("CURRENT", (file) => /^MANIFEST-\d+\n$/.test(String(file)));
  if (noManifest) return noManifest;
  const manifestName = String(read("CURRENT")).trim();
  if (!names.includes(manifestName)) return `${manifestName} is missing`;
  const manifest = readManifest(readLog(read(manifestName)) ?? []);
  if (!manifest) return `${manifestName} is damaged`;

  const laterLogs = names.filter((name) => /^\d+\.log$/.test(name) && Number.parseInt(name, 10) > manifest.log);
  const logs = manifest.log > 0 ? [fileName(manifest.log, "log"), ...laterLogs] : laterLogs;
  return [
    ...logs.map((name) => faultOf(name, readLog)),
    ...[...manifest.tables].map((table) => faultOf(fileName(table, "ldb"), isSoundTable)),
  ].find(Boolean);
}
