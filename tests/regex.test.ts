import { existsSync, readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { check } from "recheck";
import { parseSync, Visitor } from "vite";
import { expect, test, vi } from "vitest";

const files = ["functions", "client"]
  .filter(existsSync)
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name}`))
  .filter((file) => file.endsWith(".ts") && !file.includes("generated"));

function literalsIn(file) {
  const found = [];
  const Literal = ({ regex }) => regex && found.push({ file, source: regex.pattern, flags: regex.flags });
  new Visitor({ Literal }).visit(parseSync(file, readFileSync(file, "utf8")).program);
  return found;
}

/** A pattern put together from parts is caught as its module loads. One made later, in a function, is not. */
async function builtIn(file) {
  if (!/^\S.*new RegExp\(/m.test(readFileSync(file, "utf8"))) return [];
  const found = [];
  const construct = (Original, parts) => {
    const made = new Original(...parts);
    if (new Error().stack.split("\n")[2].includes(file)) found.push({ file, source: made.source, flags: made.flags });
    return made;
  };
  vi.resetModules();
  vi.stubGlobal("RegExp", new Proxy(RegExp, { construct }));
  await import(resolve(file)).finally(() => vi.unstubAllGlobals());
  return found;
}

/** Seeded, and bounded by steps instead of the clock, so that a busy machine gives the same verdict. */
const SEARCH = {
  randomSeed: 1,
  timeout: null,
  seedingTimeout: null,
  incubationTimeout: null,
  attackTimeout: null,
  recallTimeout: -1,
  maxIteration: 1,
  maxInitialGenerationSize: 30,
  maxGenerationSize: 10,
  crossoverSize: 5,
  mutationSize: 10,
  maxAttackStringSize: 20_000,
  attackLimit: 10_000_000,
};

/** Unicode's classes are slow to analyse. These stand-ins overlap with each other, and with ASCII, as they do. */
const SMALL_CLASSES = { L: "a-zA-Zéя", Ll: "a-zé", Lu: "A-ZÉ", M: "\\u0301", N: "0-9" };
const withSmallClasses = (source) =>
  source.replace(/\[(?:\\.|[^\]\\])*\]|\\p\{\w+\}|\\./g, (part) => {
    const small = part.replace(/\\p\{(\w+)\}/g, (whole, name) => SMALL_CLASSES[name] ?? whole);
    return part.startsWith("\\p") ? `[${small}]` : small;
  });

async function verdict({ source, flags }) {
  // Without an open-ended repeat, a pattern does a bounded amount of work at each position.
  if (!/[*+]|,\}/.test(source.replace(/\\.|\[(?:\\.|[^\]\\])*\]/g, ""))) return "safe";
  const result = await check(withSmallClasses(source), flags, SEARCH);
  return result.status === "safe" ? "safe" : (result.complexity?.summary ?? result.error.kind);
}

test.each([/^\{([\w-]+)[: ]?([^{}]*)\}$/, / +$/, /^(?:\p{L}+ ?)+$/u, /\d+(?=x)/])(
  "the check finds %s slow",
  async (pattern) => {
    expect(await verdict(pattern)).toMatch(/polynomial|exponential/);
  },
);

test("no regular expression backtracks slowly", { timeout: 180_000 }, async () => {
  const patterns = files.flatMap(literalsIn);
  const literals = patterns.length;
  for (const file of files) patterns.push(...(await builtIn(file)));
  expect(literals).toBeGreaterThan(100);
  expect(patterns.length).toBeGreaterThan(literals);

  const slow = [];
  for (const pattern of patterns) {
    const found = await verdict(pattern);
    if (found !== "safe") slow.push(`${pattern.file}: /${pattern.source}/ is ${found}`);
  }
  expect(slow).toEqual([]);
});
