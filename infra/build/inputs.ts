import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

export interface Inputs {
  /** Modules. Whatever they import counts too, however indirectly. */
  readonly code: readonly string[];
  /** Files and folders that are read without being imported. */
  readonly data?: readonly string[];
}

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => name !== "node_modules")
    .flatMap((name) => filesIn(join(path, name)));
}

async function importedBy(modules: readonly string[]): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [...modules],
    bundle: true,
    packages: "external",
    external: ["*.css", "*.svg", "*?raw", "*?url"],
    platform: "node",
    format: "esm",
    outdir: "unwritten",
    write: false,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** The lock file stands for all the packages. */
export async function filesOf({ code, data = [] }: Inputs): Promise<string[]> {
  return [...new Set(["package-lock.json", ...(await importedBy(code)), ...data.flatMap(filesIn)])].sort();
}

export async function hashOf(inputs: Inputs): Promise<string> {
  const hash = createHash("sha256");
  for (const file of await filesOf(inputs)) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}
