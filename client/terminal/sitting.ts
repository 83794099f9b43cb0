import type { Client } from "../client.ts";
import type { Outcome } from "../last-seen.ts";
import type { LiveGame } from "../live-game.ts";
import type { Entry } from "./board.ts";
import { Back, Problem, type Source } from "./front.ts";
import type { Played, Report, TerminalGame, View } from "./game.ts";
import type { Text } from "./text.ts";

/** The others in a room, as a player sees them during a game. */
export interface Company extends Source {
  /** The round, the player's place and the time left. */
  standing(): Text;
  table(): readonly Text[];
  /** The others' finds, oldest first. */
  news(): readonly string[];
}

/** `7`, `7d` or `7 down`, before a word or after a command. */
const ADDRESS = /(?:^|(?<=^!\S+) +)(\d+)(?:([ad])| ?(?=across|down)([ad])[a-z]+)?(?: +|$)/i;

/** A player at one game: what they see of it, and what their typing means. Both fronts play through this. */
export class Sitting {
  private picked = -1;
  private readonly told: Set<string>;
  private seen: { readonly game: Played; readonly view: View } | undefined;

  constructor(
    readonly kind: TerminalGame,
    readonly live: LiveGame<Played, unknown, unknown>,
    readonly client: Client,
    readonly company?: Company,
  ) {
    this.told = new Set(live.state.get().outcomes.flatMap(({ id, read }) => (read ? [id] : [])));
  }

  get game(): Played {
    const { game, failure } = this.live.state.get();
    if (failure || !game) throw new Problem(failure ?? "The server cannot be reached.");
    return game;
  }

  get isOver(): boolean {
    return this.game.status !== "PLAYING" && this.live.state.get().waiting.every(({ held }) => held);
  }

  /** For the corner of the screen. */
  get occasion(): Text {
    const { kind, date } = this.game.occasion;
    return this.company?.standing() ?? (kind === "DAILY" && `Daily ${date}`);
  }

  get view(): View {
    if (this.seen?.game !== this.game) this.seen = { game: this.game, view: this.kind.view(this.game) };
    return this.seen.view;
  }

  get entries(): readonly Entry[] {
    return this.view.board?.entries ?? [];
  }

  /** The index of the entry that is picked. Where words are typed into cells, one always is. */
  get entry(): number | null {
    if (this.isOver) return null;
    if (this.entries[this.picked]?.open) return this.picked;
    return this.kind.typing === "cells" ? this.openEntry(this.picked, 1) : null;
  }

  step(by: 1 | -1): void {
    this.picked = this.openEntry(this.entry ?? Math.max(this.picked, by < 0 ? 0 : -1), by) ?? -1;
  }

  /** The commands that are of use now, such as `!h hint`. */
  get commands(): string[] {
    const useful = this.kind.commands.filter(({ move }) => move(this.game, this.entry) !== null);
    return useful.map(({ word, help }) => `!${word} ${help}`.trim());
  }

  /** What is on its way to the server, or is held back. */
  get waiting(): string | null {
    const { waiting } = this.live.state.get();
    const names = waiting.map(({ move }) => this.kind.link.nameOf(move)).join(", ");
    const held = waiting.find((move) => move.held)?.held;
    if (held) return `${held} Held back: ${names}. Enter sends, and !d drops.`;
    if (this.client.retries.count.get() === 0) return null;
    return `The server does not answer. Trying again.${names && ` Waiting: ${names}.`}`;
  }

  /** What has become of moves since the last call. */
  news(): Report[] {
    const fresh = this.live.state.get().outcomes.filter(({ id }) => !this.told.has(id));
    for (const { id } of fresh) this.told.add(id);
    const reports = fresh.map((outcome) => this.reportOn(outcome));
    this.picked = reports.findLast(({ entry }) => entry !== undefined)?.entry ?? this.picked;
    if (fresh.length > 0) this.live.markRead();
    return reports;
  }

  /** Acts on a typed line. Gives the reason if it is no move. */
  enter(line: string): string | null {
    const typed = this.pickFrom(line.trim());
    if (typed === null) return "No open word has that number. Where two have it, add a or d.";
    if (typed === "!q") throw new Back();
    if (line.trim() === "") void this.live.sendHeld();
    else if (typed === "!d") this.live.dropHeld();
    else if (typed.startsWith("!")) return this.obey(typed);
    else if (typed) void this.live.play(this.kind.guess(typed, this.entry, this.game));
    return null;
  }

  private obey(typed: string): string | null {
    const command = this.kind.commands.find(({ word }) => `!${word}` === typed.toLowerCase());
    const move = command?.move(this.game, this.entry) ?? null;
    if (move === null) return `${typed} is of no use here. There is: ${[...this.commands, "!q leave"].join(", ")}.`;
    void this.live.play(move);
    return null;
  }

  /** Picks the entry that the line names, and gives the rest of it. Null if there is no such entry. */
  private pickFrom(typed: string): string | null {
    const [, number, short, long] = ADDRESS.exec(typed) ?? [];
    if (!number || this.entries.length === 0) return typed;
    const way = (short ?? long)?.toLowerCase();
    const isNamed = ({ id }: Entry): boolean => (way ? id === number + way : Number.parseInt(id, 10) === +number);
    const [entry, another] = this.entries.filter((each) => each.open && isNamed(each));
    if (!entry || another) return null;
    this.picked = this.entries.indexOf(entry);
    return typed.replace(ADDRESS, "");
  }

  private openEntry(from: number, by: 1 | -1): number | null {
    const { length } = this.entries;
    const order = this.entries.map((_, step) => (from + by * (step + 1) + 2 * length) % length);
    return order.find((index) => this.entries[index]?.open) ?? null;
  }

  private reportOn(outcome: Outcome<unknown, unknown>): Report {
    if ("reply" in outcome) return this.kind.report(outcome.move, outcome.reply, this.game);
    return { tone: "plain", text: `${this.kind.link.nameOf(outcome.move)} was not played. ${outcome.notPlayed}` };
  }
}
