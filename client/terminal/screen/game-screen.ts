import type { Key } from "node:readline";
import type { Board } from "../board.ts";
import type { Report } from "../game.ts";
import type { Sitting } from "../sitting.ts";
import { cyan, faint, fitted, green, joined, red, type Text, widthOf, wrapped, yellow } from "../text.ts";
import { painted } from "./art.ts";
import { BoardWindow } from "./board-window.ts";
import { around, beside, edited, framed, isEnter, type Screen } from "./layout.ts";
import type { Frame, Size } from "./terminal.ts";

const TONES: Readonly<Record<Report["tone"], (text: Text) => Text>> = { hit: green, miss: red, plain: (text) => text };
const SCROLLS: Readonly<Record<string, readonly [down: number, across: number]>> = {
  up: [-3, 0],
  down: [3, 0],
  left: [0, -6],
  right: [0, 6],
  pageup: [-12, 0],
  pagedown: [12, 0],
};
const GAP = 3;
const NARROWEST_SIDE = 20;
const [NARROWEST_TEXT, WIDEST_TEXT] = [36, 60];
const MESSAGE_ROWS = 2;

/** Any game on the full screen: its board or its text, and beside that whatever there is room for. */
export class GameScreen implements Screen {
  private typed = "";
  private readonly window = new BoardWindow();
  private heard: readonly string[];

  constructor(
    private readonly sitting: Sitting,
    private readonly messages: Text[],
    private readonly done: () => void,
  ) {
    this.heard = sitting.company?.news() ?? [];
  }

  /** To be called when the game or its room has changed. */
  listen(): void {
    const news = this.sitting.company?.news() ?? [];
    this.messages.push(...news.filter((line) => !this.heard.includes(line)).map(cyan));
    this.heard = news;
    this.messages.push(...this.sitting.news().map(({ tone, text }) => TONES[tone](text)));
    // A board's answers are worth a look. Other games' are in the result.
    if (this.sitting.isOver && !this.sitting.view.board) this.done();
  }

  press(key: Key): void {
    const { sitting } = this;
    const scroll = SCROLLS[key.name ?? ""];
    if (scroll) this.window.scroll(...scroll);
    else if (sitting.isOver) isEnter(key) && this.done();
    else if (key.name === "tab") sitting.step(key.shift ? -1 : 1);
    else if (isEnter(key)) this.enter();
    else {
      this.typed = edited(this.typed, key);
      if (sitting.kind.typing === "keys" && !this.typed.startsWith("!") && this.typed) this.enter();
    }
  }

  draw(size: Size): Frame {
    const { sitting } = this;
    const { kind, view, isOver } = sitting;
    const entry = sitting.entries[sitting.entry ?? -1];
    const foot = [
      ...view.status,
      entry ? cyan(entry.label) : view.board ? "" : null,
      ...this.latestMessages(size.columns - 2),
      sitting.waiting && yellow(sitting.waiting),
    ];
    const keys = isOver ? ["Enter go on"] : [...sitting.commands, Boolean(view.board) && "Tab next word", "Esc menu"];
    const parts = { title: joined([kind.name, view.about]), corner: sitting.occasion, foot };
    const body = (room: Size): Text[] => this.stage(room);
    return framed({ ...parts, body, keys, typed: isOver ? undefined : this.typed }, size);
  }

  private enter(): void {
    const { typed } = this;
    this.typed = "";
    const complaint = this.sitting.enter(typed);
    if (complaint) this.messages.push(yellow(complaint));
  }

  /** The last message whole, and before it as many whole ones as the usual rows hold. */
  private latestMessages(columns: number): Text[] {
    const [last = [], ...earlier] = this.messages
      .slice(-MESSAGE_ROWS)
      .reverse()
      .map((message) => wrapped([message], columns));
    const rows = [...earlier.flat().map(faint), ...last];
    const kept = rows.length > MESSAGE_ROWS ? last : rows;
    return [...Array<Text>(Math.max(0, MESSAGE_ROWS - kept.length)).fill(""), ...kept];
  }

  private stage({ columns, rows }: Size): Text[] {
    const { board, main = [], picture } = this.sitting.view;
    const art = painted(picture);
    const artWidth = widthOf(art[0] ?? "");
    const sideWidth = Math.max(artWidth, this.sitting.company ? NARROWEST_SIDE + 6 : 0);
    const textWidth = Math.min(columns - sideWidth - GAP, WIDEST_TEXT);
    const room = board || textWidth < NARROWEST_TEXT ? columns : textWidth;
    const left = board ? this.board(board, { columns, rows }) : wrapped(["", ...main], room);
    const width = (board ? widthOf(left[0] ?? "") : room) + GAP;
    if (columns - width < NARROWEST_SIDE) return left;
    const table = this.sitting.company?.table().slice(0, rows) ?? [];
    const top = table.length > 0 ? ["", ...table] : [];
    const below = this.artAndEntries(art, { columns: columns - width, rows: rows - top.length });
    return beside(left, width, [...top, ...below]);
  }

  private board(board: Board, size: Size): Text[] {
    const { sitting } = this;
    const picked = sitting.entries[sitting.entry ?? -1]?.cells ?? [];
    const inCells = sitting.kind.typing === "cells" && !/^[!\d]/.test(this.typed);
    const typed = (inCells && this.typed.toUpperCase().match(/\p{L}\p{M}*/gu)) || [];
    const draw = (rows: number): Text[] => this.window.draw(board, picked, typed, { ...size, rows });
    const lines = draw(size.rows - 1);
    const width = widthOf(lines[0] ?? "");
    if (!this.window.beyond) return [fitted("", width), ...lines];
    return [...lines, fitted(yellow(`${this.window.beyond} more of the board: the arrow keys move it`), width)];
  }

  private artAndEntries(art: readonly Text[], { columns, rows }: Size): Text[] {
    const width = widthOf(art[0] ?? "");
    if (art.length === 0 || art.length > rows || width > columns) return ["", ...this.entryList(rows - 2)];
    if (columns - width - GAP >= NARROWEST_SIDE) return beside(art, width + GAP, ["", ...this.entryList(rows - 2)]);
    return [...art, "", ...this.entryList(rows - art.length - 2)];
  }

  private entryList(rows: number): Text[] {
    const { entries, entry } = this.sitting;
    const open = entries.filter((each) => each.open);
    const picked = entries[entry ?? -1];
    const lines = open.map((each) => (each === picked ? cyan(each.label) : faint(each.label)));
    return rows > 2 ? around(lines, picked ? open.indexOf(picked) : 0, rows) : [];
  }
}
