import * as v from "valibot";
import type { AnyGame, Game, Progress, Standing } from "../engine/game.ts";
import { LIFETIME_MS, type WithSession } from "../players/player.ts";
import type { Key, StoredItem } from "../storage/store.ts";

/** A fingerprint, and the result of the move that it names. */
const receiptSchema = v.tuple([v.string(), v.unknown()]);

const bodySchema = v.object({
  deal: v.string(),
  turn: v.number(),
  state: v.unknown(),
  /** The last move, by what it was, for answering a retry with the same `turn`. */
  last: v.optional(receiptSchema),
  /** The last moves that came with an id, by that id, oldest first. */
  moves: v.optional(v.array(receiptSchema)),
  /** Milliseconds from the start to the last move. */
  took: v.optional(v.number()),
  /** Set when its room ended it, unfinished. */
  stopped: v.optional(v.literal(true)),
  /** When the game and its puzzle expire. A streak in a ranking outlives them. */
  endsAt: v.number(),
  /** Set when the host removes the streak from its ranking. */
  unlisted: v.optional(v.literal(true)),
});

/** The item that holds a game's progress. A move is one conditional write of it. */
export interface SavedGame<State> extends Omit<v.InferOutput<typeof bodySchema>, "deal"> {
  readonly name: string;
  /** Also tells apart the games of a streak, which follow each other in one saved game. */
  readonly puzzleId: string;
  readonly state: State;
  /** Kept here, so that the move which wins can enter a ranking without reading the profile. */
  readonly playerName: string | null;
  /** Null until it is first saved. */
  readonly revision: string | null;
}

export function saveKey(pk: string, gameName: string, name: string): Key {
  return { pk, sk: `game#${gameName}#${name}` };
}

export function saveNameIn({ sk }: Key): string {
  return sk.slice(sk.lastIndexOf("#") + 1);
}

/** Where a game goes when the next of its streak takes its place. */
export function pastKey(pk: string, game: AnyGame, puzzleId: string): Key {
  return { pk, sk: `past#${game.name}#${puzzleId}` };
}

export function parseSaved<State extends Progress>(
  game: Game<unknown, State>,
  item: StoredItem,
  name: string = saveNameIn(item),
): SavedGame<State> {
  const { deal: puzzleId, ...body } = v.parse(bodySchema, item.body);
  const { revision, label: playerName = null } = item;
  return { ...body, name, puzzleId, state: game.parseState(body.state), playerName, revision };
}

export async function findSaved<State extends Progress>(
  { store, pk }: WithSession,
  game: Game<unknown, State>,
  name: string,
): Promise<SavedGame<State> | null> {
  const item = await store.get(saveKey(pk, game.name, name));
  return item && parseSaved(game, item);
}

/** The last of the player's saved games whose names begin with the prefix. */
export async function savedWithPrefix<State extends Progress>(
  { store, pk }: WithSession,
  game: Game<unknown, State>,
  prefix: string,
  limit: number,
): Promise<SavedGame<State>[]> {
  return (await store.last(pk, saveKey(pk, game.name, prefix).sk, limit)).map((item) => parseSaved(game, item));
}

export function bodyOf(saved: SavedGame<unknown>): unknown {
  const { puzzleId, turn, state, last, moves, took, stopped, endsAt, unlisted } = saved;
  return { deal: puzzleId, turn, state, last, moves, took, stopped, endsAt, unlisted };
}

export function streakStanding(game: AnyGame, saved: SavedGame<Progress>): Standing | null {
  return (saved.playerName !== null && !saved.unlisted && game.streaks?.standing(saved.state)) || null;
}

export function saveGame(
  { store, pk }: WithSession,
  game: AnyGame,
  saved: SavedGame<Progress>,
  standing: Standing | null = streakStanding(game, saved),
): Promise<boolean> {
  // An ending outlives the session as it then stands, so the record cannot miss it.
  const expiresAt = saved.endsAt + (saved.state.status === "PLAYING" ? 0 : (saved.took ?? 0));
  const item = {
    ...saveKey(pk, game.name, saved.name),
    body: bodyOf(saved),
    expiresAt: standing?.permanent ? null : expiresAt,
    place: standing ?? undefined,
    label: saved.playerName ?? undefined,
  };
  return store.swap(item, saved.revision);
}

export function startedAt({ endsAt }: SavedGame<unknown>): number {
  return endsAt - LIFETIME_MS;
}

/** Whether nothing more can happen in it. */
export function isClosed(game: AnyGame, { state }: SavedGame<Progress>): boolean {
  return state.status !== "PLAYING" && !game.streaks?.goesOn(state);
}

/** Ends a running game as lost. It is no move, so the turn stays. Null if another request wrote first. */
export async function abandon<State extends Progress>(
  player: WithSession,
  game: AnyGame,
  saved: SavedGame<State>,
): Promise<State | null> {
  if (saved.state.status !== "PLAYING") return saved.state;
  const state: State = { ...saved.state, status: "LOST" };
  return (await saveGame(player, game, { ...saved, state })) ? state : null;
}
