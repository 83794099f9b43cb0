import type { Progress } from "./games/link.ts";
import type { GameName } from "./generated/types.ts";
import { type Storage, valuesUnder } from "./storage.ts";

const GAMES_KEPT = 12;
const OUTCOMES_KEPT = 40;

/** What became of a move: the server's reply, or why there is none. */
export type Outcome<Move, Reply> = {
  readonly id: string;
  readonly move: Move;
  /** The game's turn and the time, when this became known. */
  readonly turn: number;
  readonly time: number;
  /** Whether the player has had time to read it. */
  readonly read?: true;
} & Fate<Reply>;

export type Fate<Reply> = { readonly reply: Reply } | { readonly notPlayed: string };

export interface Sighting<Game> {
  readonly game: Game;
  /** The last turn that moves from another device have brought the game to. */
  readonly movedElsewhereAt: number;
}

/** The query says what fields the game has, and another release may need others. */
type Stored<Game> = Sighting<Game> & { readonly name: GameName; readonly query: string; readonly time: number };

export function isAhead(game: Progress, other: Progress): boolean {
  return game.turn > other.turn || (game.status !== "PLAYING" && other.status === "PLAYING");
}

/** The games of every kind that this device has seen, the latest first. Any field but those of `Progress` may be absent. */
export function gamesSeen<Game>(storage: Storage): (Progress & Partial<Game>)[] {
  return sightings<Progress & Partial<Game>>(storage).map(({ game }) => game);
}

/** As `gamesSeen`, with each game's name and when it was seen. */
export function sightings<Game extends Progress>(storage: Storage): Stored<Game>[] {
  return valuesUnder<Stored<Game>>(storage, "game.").sort((a, b) => b.time - a.time);
}

/** One game and its moves' outcomes, as this device last saw them. */
export class LastSeen<Game extends Progress, Move, Reply> {
  /** Kept between reads, so that the parts of a game that a move leaves alone stay the same objects. */
  private known: Sighting<Game> | null = null;

  constructor(
    private readonly storage: Storage,
    private readonly name: GameName,
    private readonly query: string,
    private readonly id: string,
  ) {}

  get(): Sighting<Game> | null {
    const stored = this.storage.get<Stored<Game>>(`game.${this.id}`);
    if (stored?.query === this.query && (!this.known || isAhead(stored.game, this.known.game))) this.known = stored;
    return this.known;
  }

  /** Ignores a game that is older than the one known, as a slow reply can be. */
  see(game: Game, movedElsewhere: boolean): void {
    const known = this.get();
    if (known && isAhead(known.game, game)) return;
    if (!known) this.forgetOldGames();
    const same = known?.game.turn === game.turn && JSON.stringify(known.game) === JSON.stringify(game);
    const movedElsewhereAt = known && !movedElsewhere ? known.movedElsewhereAt : game.turn;
    this.known = { game: same ? known.game : game, movedElsewhereAt };
    this.storage.set(`game.${this.id}`, { ...this.known, name: this.name, query: this.query, time: Date.now() });
  }

  outcomes(): readonly Outcome<Move, Reply>[] {
    return this.storage.get(`outcomes.${this.id}`) ?? [];
  }

  record(id: string, move: Move, fate: Fate<Reply>): void {
    const outcome = { id, move, turn: this.known?.game.turn ?? 0, time: Date.now(), ...fate };
    const others = this.outcomes().filter((other) => other.id !== id);
    this.storage.set(`outcomes.${this.id}`, [...others, outcome].slice(-OUTCOMES_KEPT));
  }

  markRead(knownBy: number): void {
    const marked = this.outcomes().map((outcome) => (outcome.time <= knownBy ? { ...outcome, read: true } : outcome));
    this.storage.set(`outcomes.${this.id}`, marked);
  }

  forget(id: string = this.id): void {
    for (const key of [`game.${id}`, `outcomes.${id}`]) this.storage.set(key, null);
  }

  /** Running games outlast finished ones. */
  private forgetOldGames(): void {
    const isOver = ({ game }: Sighting<Progress>): number => Number(game.status !== "PLAYING");
    const games = sightings(this.storage).sort((a, b) => isOver(a) - isOver(b));
    for (const { game } of games.slice(GAMES_KEPT - 1)) this.forget(game.id);
  }
}
