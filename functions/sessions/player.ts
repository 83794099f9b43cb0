import { createHash, randomBytes } from "node:crypto";
import { Refusal } from "../engine/refusal.ts";
import { DAY_MS } from "../engine/time.ts";
import type { Context } from "./context.ts";

/** How long a game or an upload is kept. Either one renews the session, which so outlives all that it holds. */
export const LIFETIME_MS = 365 * DAY_MS;

/** Whoever holds a token. Nothing is read to make one: finding an item under `pk` is the proof. */
export interface Player extends Context {
  readonly pk: string;
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export function playerWith(context: Context, token: string): Player {
  return { ...context, pk: `session#${createHash("sha256").update(token).digest("base64url").slice(0, 22)}` };
}

/** For what anyone may ask, but a player may see more of. */
export function visitorOf(context: Context): Player | null {
  return context.token === null ? null : playerWith(context, context.token);
}

export function playerOf(context: Context): Player {
  const player = visitorOf(context);
  if (player) return player;
  throw new Refusal(
    "UNAUTHENTICATED",
    "NO_TOKEN",
    "Create a session, and send its token as `Authorization: Bearer <token>`.",
  );
}
