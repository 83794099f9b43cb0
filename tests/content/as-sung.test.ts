import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildCatalogue } from "../../infra/content/catalogue.ts";

const PRINTED = "Tea - Ann\r\n\r\nThe kettle\r\nsings\r\n\r\nPour, pour\r\n\r\nThe lantern hums\r\n";

/** Imports two songs, with one row of corrections for the first. */
function imported(correction) {
  const dir = mkdtempSync(join(tmpdir(), "songs-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  mkdirSync(join(dir, "folk"));
  for (const name of ["tea", "toast"]) writeFileSync(join(dir, "folk", `${name}.txt`), PRINTED);
  writeFileSync(join(dir, "SOURCES.tsv"), "file\ttitle\nfolk/tea.txt\tTea\nfolk/toast.txt\tToast");
  writeFileSync(join(dir, "fixes.tsv"), `file\tkind\tstanzas\tcounts\tleft out\nfolk/tea.txt\t${correction}`);
  return buildCatalogue(dir, join(dir, "fixes.tsv")).flatMap((pack) => pack.songs);
}

test("a correction gives a song its kind, its words as sung and its chorus each time", () => {
  const [tea, toast] = imported("Round\t1 2 3 2\tsings:0 hums:0 whistles:1");
  expect(tea.kind).toBe("Round");
  expect(Object.fromEntries(tea.words)).toEqual({ pour: 4, kettle: 1, lantern: 1, whistles: 1 });
  expect(Object.fromEntries(toast.words)).toEqual({ pour: 2, hums: 1, kettle: 1, lantern: 1, sings: 1 });
});

test("a correction can leave a song out", () => {
  expect(imported("\t\t\tNo lead").map(({ title }) => title)).toEqual(["Toast"]);
});

test("a correction that does not fit the text stops the import", () => {
  expect(() => imported("\t1 4")).toThrow(/tea\.txt.*stanza 4, but it has 3/);
  expect(() => imported("\t\tteapot")).toThrow(/tea\.txt.*"teapot"/);
});
