import { emitKeypressEvents, type Interface, type Key } from "node:readline";
import { fitted, type Glyph, type Text } from "../text.ts";

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export interface Frame {
  readonly lines: readonly Text[];
  /** Where the player is typing, from 0. */
  readonly caret?: { readonly row: number; readonly column: number };
}

export const HAS_COLOUR = !process.env.NO_COLOR;

const CSI = "\x1b[";
/** The second screen, with no wrapping: a character that is wider than we think cannot push the rows about. */
const [ENTER, LEAVE] = [`${CSI}?1049h${CSI}?7l`, `${CSI}?7h${CSI}?25h${CSI}?1049l`];

/** How long to wait before taking Esc for a key, and not for the start of one. */
const KEY_TIMING = { escapeCodeTimeout: 60 };

function encoded(glyphs: readonly Glyph[]): string {
  const inkOf = (index: number): string => (HAS_COLOUR && glyphs[index]?.ink) || "";
  const change = (index: number): string =>
    inkOf(index) === inkOf(index - 1) ? "" : `${CSI}0${inkOf(index) && ";"}${inkOf(index)}m`;
  return glyphs.map(({ text }, index) => change(index) + text).join("") + change(glyphs.length);
}

/** The only code that writes escape sequences. It puts the terminal back however the process ends. */
export class Terminal {
  private shown: string[] = [];
  private isOpen = true;

  constructor(onKey: (key: Key) => void, onResize: () => void) {
    emitKeypressEvents(process.stdin, KEY_TIMING as unknown as Interface);
    process.stdin.setRawMode(true).on("keypress", (_, key: Key) => onKey(key));
    process.stdout.on("resize", () => {
      this.shown = [];
      onResize();
    });
    process.stdout.write(ENTER);
    process.on("exit", () => this.close());
  }

  get size(): Size {
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  /** Rewrites the rows that have changed. */
  draw({ lines, caret }: Frame): void {
    if (!this.isOpen) return;
    const { columns, rows } = this.size;
    const next = Array.from({ length: rows }, (_, row) => encoded(fitted(lines[row] ?? "", columns)).trimEnd());
    const changes = next.map((line, row) => (line === this.shown[row] ? "" : `${CSI}${row + 1}H${CSI}K${line}`));
    const cursor = caret ? `${CSI}${caret.row + 1};${caret.column + 1}H${CSI}?25h` : "";
    process.stdout.write(`${CSI}?25l${changes.join("")}${cursor}`);
    this.shown = next;
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false).pause();
  }
}
