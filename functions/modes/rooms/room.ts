import * as v from "valibot";
import type { AnyGame } from "../../engine/game.ts";
import { fingerprint } from "../../engine/ids.ts";
import { ROOM_CODE_LENGTH } from "../../engine/occasion.ts";
import { Refusal } from "../../engine/refusal.ts";
import { type Context, findGame } from "../../play/context.ts";
import { findPuzzle } from "../../play/puzzles.ts";
import { startedAt } from "../../play/saved-game.ts";
import type { Group } from "../../players/groups.ts";
import { findPublished, publicKey } from "../../players/published.ts";
import type { Key } from "../../storage/store.ts";
import { CHALLENGE_CODE_LENGTH, type Challenge, challengeName, findChallenge } from "./challenges.ts";
import { parseCode } from "./codes.ts";

/** Only the host writes it. */
const headSchema = v.object({
  host: v.string(),
  game: v.string(),
  title: v.nullable(v.string()),
  about: v.nullable(v.string()),
  together: v.boolean(),
  rounds: v.number(),
  hints: v.boolean(),
  createdAt: v.number(),
  expiresAt: v.number(),
  minutes: v.nullable(v.number()),
  started: v.boolean(),
  closesAt: v.number(),
  locked: v.boolean(),
  /** The ids of the players whom the host removed. */
  removed: v.array(v.string()),
  /** The code of the room in which the same people play again. */
  next: v.nullable(v.string()),
});
export type Head = v.InferOutput<typeof headSchema>;

export interface Room extends Group {
  readonly code: string;
  readonly game: AnyGame;
  readonly head: Head;
  readonly revision: string | null;
  /** Set for a challenge: a room of one round, whose puzzle is its maker's. */
  readonly challenge: Challenge | null;
}

export function roomName(code: string): string {
  return `room#${code}`;
}

export function roundKey(code: string, what: "puzzle" | "opening", round: number): Key {
  return { pk: roomName(code), sk: `${what}#${round}` };
}

/** The `RoomInput`, for playing again. It may hold a thousand words, so it is not in the head, which every move reads. */
export function inputKey(code: string): Key {
  return { pk: roomName(code), sk: "input" };
}

/** Says nothing of the session, and differs from room to room. */
export function playerIdOf({ code }: Room, pk: string): string {
  return fingerprint([code, pk], 10);
}

export function roomWith(code: string, game: AnyGame, head: Head, revision: string | null): Room {
  return {
    code,
    game,
    head,
    revision,
    name: roomName(code),
    createdAt: head.createdAt,
    expiresAt: head.expiresAt,
    challenge: null,
  };
}

export function roomOf(challenge: Challenge): Room {
  const { code, game, maker, saved, match } = challenge;
  const times = { createdAt: startedAt(saved), expiresAt: saved.endsAt };
  const head = {
    ...times,
    ...{ host: maker.pk, game: game.name, title: null, about: game.about(match.puzzle) },
    ...{ together: false, rounds: 1, hints: true, minutes: null, started: true, closesAt: saved.endsAt },
    ...{ locked: false, removed: [], next: null },
  };
  return { code, game, head, revision: null, name: challengeName(code), ...times, challenge };
}

export async function findRoom(context: Context, code: string): Promise<Room | null> {
  if (code.length === CHALLENGE_CODE_LENGTH) {
    const challenge = await findChallenge(context, code);
    return challenge && roomOf(challenge);
  }
  const item = code.length === ROOM_CODE_LENGTH ? await findPublished(context.store, roomName(code)) : null;
  const head = item && v.parse(headSchema, item.body);
  const game = head && findGame(context, head.game);
  return game ? roomWith(code, game, head, item.revision) : null;
}

export function refuseMissingRoom(): never {
  const message =
    "There is no room or challenge with this code. It may be mistyped, or have expired, or its host may have deleted it or left.";
  throw new Refusal("NOT_FOUND", "NO_SUCH_ROOM", message);
}

export async function loadRoom(context: Context, typed: string): Promise<Room> {
  const code = parseCode(typed);
  return (code && (await findRoom(context, code))) || refuseMissingRoom();
}

export function saveHead({ store }: Context, { name, head, revision }: Room): Promise<boolean> {
  return store.swap({ ...publicKey(name), body: head, expiresAt: head.expiresAt }, revision);
}

export async function puzzleOf(context: Context, room: Room, round: number): Promise<unknown> {
  if (room.challenge) return room.challenge.match.puzzle;
  return (await findPuzzle(context, room.game, roundKey(room.code, "puzzle", round))) ?? refuseMissingRoom();
}

export function isPastItsTime({ head }: Room, now: number): boolean {
  return head.closesAt <= now;
}
