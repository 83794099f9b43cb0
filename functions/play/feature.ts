import type { AnyGame } from "../engine/game.ts";
import type { Mutation, Query, Resolvers } from "../generated/types.ts";
import type { Context } from "./context.ts";

export type RootField = keyof Query | keyof Mutation;

export interface Route {
  readonly field: RootField;
  readonly method: "GET" | "POST" | "PATCH" | "DELETE";
  /** After `/api`. `{id}` fills the `id` or `gameId` argument. Others come from the body, or on a GET from the query. */
  readonly path: string;
  /** Of a success. By default 200. */
  readonly status?: 201 | 204;
  /** A route needs a token unless it says so. */
  readonly token?: "optional";
  /** Makes it a route that ignores the token, and whose reply everyone shares for a moment. This is its name. */
  readonly sharedAs?: string;
  /** The `@costly` fields that the reply has, such as `WordList.entries`. It has all the others. */
  readonly with?: readonly `${string}.${string}`[];
}

/** A part of the API. */
export interface Feature {
  readonly resolvers: Resolvers<Context>;
  readonly routes: readonly Route[];
}

/** What a game's folder gives to the rest. */
export interface GameFeature extends Feature {
  readonly game: AnyGame;
}
