import * as v from "valibot";
import { fingerprint } from "../../../engine/ids.ts";
import { Refusal, requireShort } from "../../../engine/refusal.ts";
import type { Challenge } from "../../../generated/types.ts";
import type { Context } from "../../../sessions/context.ts";
import { LIFETIME_MS, type Player } from "../../../sessions/player.ts";
import { findProfile } from "../../../sessions/profile.ts";
import { findPublished, publish } from "../../../sessions/published.ts";
import { LOST_RACE, untilSaved } from "../../../sessions/retry.ts";
import { findMatch } from "../../../sessions/runner.ts";
import { startOnce } from "../../../sessions/start.ts";
import { type WorderlyMatch, worderly } from "../game.ts";
import { initialState } from "../state.ts";
import { resultOf, setupOf } from "../view.ts";

/** About 58 bits: too many to guess, or for two games to share one. */
const CODE_LENGTH = 12;
const MAX_TYPED_CODE_LENGTH = 40;

/** A challenge only points to its game, so it shows the maker's name as it is now, and goes when they do. */
const pointerSchema = v.object({ pk: v.string(), gameId: v.string() });

interface Source {
  readonly code: string;
  readonly maker: Player;
  readonly match: WorderlyMatch;
}

function itemName(code: string): string {
  return `challenge#${code}`;
}

/** The code is published when it is first asked for, which keeps the last move to one write. */
export function challengeCodeOf(player: Player, match: WorderlyMatch): Promise<string> | null {
  if (match.state.status === "PLAYING") return null;
  const pointer = { pk: player.pk, gameId: match.id };
  const code = fingerprint(pointer, CODE_LENGTH);
  return untilSaved(async () => {
    const published =
      (await findPublished(player.store, itemName(code))) ??
      (await publish(player, itemName(code), pointer, player.now + LIFETIME_MS));
    return published ? code.toUpperCase() : LOST_RACE;
  });
}

async function findSource(context: Context, typed: string): Promise<Source | null> {
  requireShort("A challenge code", typed, MAX_TYPED_CODE_LENGTH);
  // Codes have no O, I or L, so these can only be misread digits.
  const code = typed.toLowerCase().replace(/[\s-]/g, "").replaceAll("o", "0").replace(/[il]/g, "1");
  const item = /^[0-9a-z]+$/.test(code) ? await findPublished(context.store, itemName(code)) : null;
  if (!item) return null;
  const { pk, gameId } = v.parse(pointerSchema, item.body);
  const maker = { ...context, pk };
  const match = await findMatch(maker, worderly, gameId);
  return match && { code, maker, match };
}

export function refuseUnknownCode(): never {
  throw new Refusal(
    "NOT_FOUND",
    "NO_SUCH_CHALLENGE",
    "There is no challenge with this code. It may be mistyped, or have expired.",
  );
}

export async function findChallenge(context: Context, code: string): Promise<Challenge | null> {
  const source = await findSource(context, code);
  if (!source) return null;
  return {
    code: source.code.toUpperCase(),
    playerName: (await findProfile(source.maker))?.profile.name ?? null,
    ...setupOf(source.match.puzzle),
    rules: source.match.state.rules,
    result: resultOf(source.match),
  };
}

export async function startChallenge(player: Player, typedCode: string): Promise<WorderlyMatch> {
  const { code, maker, match } = (await findSource(player, typedCode)) ?? refuseUnknownCode();
  // Its maker has seen the solution, so they get their own result.
  if (maker.pk === player.pk) return match;
  return startOnce(player, worderly, `c${code}`, {
    draw: async (recent) => ({ puzzle: match.puzzle, recent }),
    begin: (puzzle) => initialState(puzzle, match.state.rules, { kind: "CHALLENGE", code }),
  });
}
