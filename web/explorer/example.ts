import type { Operation } from "../../client/graphql.ts";
export type Variables = Readonly<Record<string, unknown>>;

export interface Example {
  readonly name: string;
  readonly query: Operation<unknown, never>;
  /** `gameId` and `turn` are added where the query declares them. */
  readonly variables?: Variables;
}

export interface ExampleGroup {
  readonly name: string;
  readonly examples: readonly Example[];
}

export interface GameInPlay {
  readonly gameId: string;
  readonly turn: number;
}

/** The first object in a reply, at any depth, that passes a test. */
function search(
  value: unknown,
  test: (fields: Record<string, unknown>) => boolean,
): Record<string, unknown> | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const fields = { ...value };
  return test(fields)
    ? fields
    : Object.values(fields)
        .map((inner) => search(inner, test))
        .find(Boolean);
}

export function tokenIn(reply: unknown): string | undefined {
  const found = search(reply, ({ token }) => typeof token === "string");
  return found && String(found.token);
}

/** A refusal that names a running game has no turn to give, and a move without one is still accepted. */
export function gameIn(reply: unknown): Partial<GameInPlay> | undefined {
  const game = search(reply, ({ id, turn }) => typeof id === "string" && typeof turn === "number");
  if (game) return { gameId: String(game.id), turn: Number(game.turn) };
  const refusal = search(reply, ({ gameId }) => typeof gameId === "string");
  return refusal && { gameId: String(refusal.gameId) };
}

export function withGame(query: string, variables: Variables, game: Partial<GameInPlay> | undefined): Variables {
  return {
    ...variables,
    ...(query.includes("$gameId") && { gameId: game?.gameId ?? "start a game first" }),
    ...(query.includes("$turn") && { turn: game?.turn ?? null }),
  };
}

export function curlCommand(url: string, query: string, variables: Variables, token: string | null): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;
  const headers = ["content-type: application/json", ...(token ? [`authorization: Bearer ${token}`] : [])];
  const body = JSON.stringify({ query, variables });
  return [`curl ${quoted(url)}`, ...headers.map((header) => `-H ${quoted(header)}`), `-d ${quoted(body)}`].join(
    " \\\n  ",
  );
}
