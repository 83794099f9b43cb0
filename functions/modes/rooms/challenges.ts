import * as v from "valibot";
import type { AnyGame, Match, Progress } from "../../engine/game.ts";
import { fingerprint } from "../../engine/ids.ts";
import type { Occasion } from "../../engine/occasion.ts";
import type { Context, Player } from "../../play/context.ts";
import { type Found, findById } from "../../play/matches.ts";
import { saveNameFor } from "../../play/save-names.ts";
import { findSaved } from "../../play/saved-game.ts";
import { startOnce } from "../../play/start.ts";
import { LIFETIME_MS } from "../../players/player.ts";
import { findPublished, publish } from "../../players/published.ts";
import { LOST_RACE, untilSaved } from "../../storage/retry.ts";

/** About 58 bits: too many to guess, or for two games to share one. */
export const CHALLENGE_CODE_LENGTH = 12;
/** Only release 1.0.0 made chains of more than two. */
const MAX_CHAIN = 4;

/** A challenge only points to its game, so it shows the maker's name as it is now, and goes when they do. */
const pointerSchema = v.object({ pk: v.string(), gameId: v.string(), game: v.optional(v.string()) });

export interface Challenge extends Found<unknown, Progress> {
  readonly code: string;
  readonly maker: Player;
  readonly game: AnyGame;
}

export function challengeName(code: string): string {
  return `challenge#${code}`;
}

/**
 * The code is published when it is first asked for, which keeps the last move to one write. A room's game has none,
 * since it would give the others in the room a second attempt.
 */
export function challengeCodeOf(
  player: Player,
  game: AnyGame,
  match: Match<unknown, Progress>,
): Promise<string> | null {
  if (match.state.status === "PLAYING" || match.occasion.kind === "ROOM") return null;
  const pointer = { pk: player.pk, gameId: match.id };
  const code = fingerprint(pointer, CHALLENGE_CODE_LENGTH);
  return untilSaved(async () => {
    const published =
      (await findPublished(player.store, challengeName(code))) ??
      (await publish(player, challengeName(code), { ...pointer, game: game.name }, player.now + LIFETIME_MS));
    return published ? code.toUpperCase() : LOST_RACE;
  });
}

export async function findChallenge(context: Context, code: string): Promise<Challenge | null> {
  const item = await findPublished(context.store, challengeName(code));
  if (!item) return null;
  const pointer = v.parse(pointerSchema, item.body);
  const maker = { ...context, pk: pointer.pk };
  // Release 1.0.0 did not name the game, but the id fits only one.
  for (const game of context.games.filter(({ name }) => name === (pointer.game ?? name))) {
    const found = await findById(maker, game, pointer.gameId);
    if (found) return { code, maker, game, ...found };
  }
  return null;
}

/** The challenge, the one that its maker took up, and so on back to the game in which the puzzle was first played. */
async function chainOf(context: Context, challenge: Challenge, room: number = MAX_CHAIN): Promise<Challenge[]> {
  const { occasion } = challenge.match;
  const earlier = occasion.kind === "CHALLENGE" && room > 1 ? await findChallenge(context, occasion.code) : null;
  return [challenge, ...(earlier ? await chainOf(context, earlier, room - 1) : [])];
}

/** Every code of one puzzle leads to the same occasion: its daily, or else its first challenge. */
async function occasionBehind(context: Context, challenge: Challenge): Promise<Occasion> {
  const { code, match } = (await chainOf(context, challenge)).at(-1) ?? challenge;
  return match.occasion.kind === "SOLO" ? { kind: "CHALLENGE", code } : match.occasion;
}

export async function dailyDateOf(context: Context, challenge: Challenge): Promise<string | null> {
  const occasion = await occasionBehind(context, challenge);
  return occasion.kind === "DAILY" ? occasion.date : null;
}

/** The player's one attempt at the puzzle, by whatever code or daily they came to it. */
export async function attemptAt(player: Player, challenge: Challenge): Promise<Match<unknown, Progress>> {
  const { game, match } = challenge;
  const chain = await chainOf(player, challenge);
  const own = chain.find(({ maker }) => maker.pk === player.pk);
  if (own) return own.match;
  // Release 1.0.0 gave each code an attempt of its own.
  const byCode = chain.map(({ code }): Occasion => ({ kind: "CHALLENGE", code }));
  const saved = await Promise.all(byCode.map((each) => findSaved(player, game, saveNameFor(each))));
  const occasion = byCode.find((_, index) => saved[index]) ?? (await occasionBehind(player, challenge));
  const { puzzle } = match;
  const state = game.begin(puzzle, game.choicesOf(puzzle, match.state), occasion, null);
  return startOnce(player, game, occasion, async () => ({ puzzle, state }));
}
