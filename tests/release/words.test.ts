import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildWords } from "../../infra/build/words.ts";

test("building again gives the same files", () => {
  const contentDir = mkdtempSync(join(tmpdir(), "words-"));
  onTestFinished(() => rmSync(contentDir, { recursive: true }));
  buildWords(contentDir);
  const files = ["api/hangman.json", ...readdirSync(join(contentDir, "grid")).map((name) => `grid/${name}`)];
  const differs = (file: string) =>
    !readFileSync(join(contentDir, file)).equals(readFileSync(join("dist/content", file)));
  expect(files.filter(differs)).toEqual([]);
});
