import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const FOLDERS = ["client", "web", "infra/local"];

/** The source files that may hold an operation. */
export function operationFiles(): string[] {
  return FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  )
    .filter((file) => /\.tsx?$/.test(file) && !/generated|node_modules/.test(file))
    .filter((file) => readFileSync(file, "utf8").includes("graphql("));
}
