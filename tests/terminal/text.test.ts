import fc from "fast-check";
import { expect, test } from "vitest";
import { framed } from "../../client/terminal/screen/layout.ts";
import { bold, fitted, plain, widthOf, wrapped } from "../../client/terminal/text.ts";

const PIECES = [
  "\x1b[2J",
  "\x1b]0;title\x07",
  "\x9b31m",
  "\r",
  "\n",
  "\t",
  "\b",
  "\u202e",
  "\u2028",
  "漢",
  "👩‍🚀",
  "e\u0301",
  "a",
  " ",
];
const anyText = fc.array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" }).map((pieces) => pieces.join(""));
const check = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 150 });

test("no control character is written, whoever wrote the text", () => {
  expect(plain(["Ada", bold("\x1b[2J\u202e!")])).toBe("Ada [2J!");
  check(anyText, (text) => {
    expect(plain(bold(text))).not.toMatch(/[\p{Cc}\p{Zl}\p{Bidi_Control}]/u);
  });
});

test("wide characters are cut and wrapped by the columns that they take", () => {
  expect(plain(fitted("漢字漢字", 6))).toBe("漢字… ");
  expect(wrapped(["one two 漢字漢字"], 7).map(plain)).toEqual(["one two", "漢字漢", "字"]);
  check(anyText, fc.integer({ min: 2, max: 30 }), (text, width) => {
    const rows = wrapped([text], width);
    expect(widthOf(fitted(text, width))).toBe(width);
    expect(Math.max(...rows.map(widthOf))).toBeLessThanOrEqual(width);
    expect(plain(rows).replaceAll(" ", "")).toBe(plain(text).replaceAll(" ", ""));
  });
});

test("a screen keeps its size, and its prompt in sight", () => {
  check(anyText, fc.integer({ min: 20, max: 90 }), fc.integer({ min: 6, max: 30 }), (text, columns, rows) => {
    const parts = { title: text, corner: text, body: () => [text], foot: [text, text], typed: text, keys: ["Esc"] };
    const { lines, caret } = framed(parts, { columns, rows });
    expect([lines.length, widthOf(lines[0])]).toEqual([rows, columns]);
    expect(plain(lines[caret.row])).toMatch(/^ > /);
    expect(caret.column).toBeLessThan(columns);
  });
});
