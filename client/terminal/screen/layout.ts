import type { Key } from "node:readline";
import { bold, faint, fitted, glyphsOf, inked, joined, type Text, widthOf, wrapped, yellow } from "../text.ts";
import type { Frame, Size } from "./terminal.ts";

const BAR = inked("97;45");
const LONGEST_LINE = 400;

/** What fills the terminal for a while. */
export interface Screen {
  draw(size: Size): Frame;
  press(key: Key): void;
}

export interface Parts {
  readonly title: Text;
  readonly corner?: Text | undefined;
  /** Gets the room that the other parts leave. */
  body(size: Size): readonly Text[];
  readonly foot: readonly Text[];
  /** What is being typed, on a screen that takes typing. */
  readonly typed?: string | undefined;
  readonly keys: readonly Text[];
}

export const clamp = (value: number, most: number): number => Math.max(0, Math.min(value, most));

/** Every screen: a title bar, a body, lines that are always in sight, the prompt, and the keys. */
export function framed({ title, corner = "", body, foot, typed, keys }: Parts, size: Size): Frame {
  const columns = size.columns - 2;
  const prompt = typed === undefined ? null : ["> ", endOf(typed, columns - 3)];
  const help = wrapped([faint(joined(keys, "  "))], columns);
  const below = [...wrapped(foot, columns), ...(prompt ? [yellow(prompt)] : []), ...help].slice(1 - size.rows);
  const rows = Math.max(0, size.rows - 1 - below.length);
  const middle = body({ columns, rows });
  const cornerWidth = Math.min(widthOf(corner), Math.floor(columns * 0.6));
  const bar = BAR([" ", fitted(bold(title), columns - cornerWidth), fitted(corner, cornerWidth), " "]);
  const lines = [...Array.from({ length: rows }, (_, row) => middle[row] ?? ""), ...below];
  const caret = { row: size.rows - 1 - help.length, column: 1 + widthOf(prompt) };
  return { lines: [bar, ...lines.map((line) => [" ", line])], ...(prompt && { caret }) };
}

function endOf(typed: string, width: number): Text {
  const glyphs = glyphsOf(typed);
  let used = 0;
  const cut = glyphs.findLastIndex((glyph) => {
    used += glyph.width;
    return used > width;
  });
  return glyphs.slice(cut + 1);
}

export function beside(left: readonly Text[], width: number, right: readonly Text[]): Text[] {
  const rows = Math.max(left.length, right.length);
  return Array.from({ length: rows }, (_, row) => [fitted(left[row] ?? "", width), right[row] ?? ""]);
}

/** As many items as there are rows, with the marked one among them. */
export function around<Item>(items: readonly Item[], marked: number, rows: number): Item[] {
  const first = clamp(marked - Math.floor(rows / 2), items.length - rows);
  return items.slice(first, first + Math.max(rows, 0));
}

export const isEnter = ({ name }: Key): boolean => name === "return" || name === "enter";

/** The line after a key that may add to it or take from it. */
export function edited(typed: string, { name, ctrl, meta, sequence = "" }: Key): string {
  if (name === "backspace") return typed.replace(/\P{M}\p{M}*$/u, "");
  if (ctrl && name === "u") return "";
  if (ctrl && name === "w") return typed.slice(0, typed.trimEnd().lastIndexOf(" ") + 1);
  return ctrl || meta || /\p{Cc}/u.test(sequence) || typed.length >= LONGEST_LINE ? typed : typed + sequence;
}
