import type { Progress } from "../../../../client/games/link.ts";
import type { Game } from "../../../../client/games/worderly.ts";
import type { GameStatus } from "../../../../client/generated/types.ts";
import { graphql } from "../../../../client/graphql.ts";
import { gamesSeen } from "../../../../client/last-seen.ts";
import { client, readSession } from "../../../api/client.ts";
import { readSaved, save } from "../../../state/saved.ts";

const ATTEMPTS = graphql(`query DailyAttempts { session { dailies { date status } } }`);

/** The dailies that this device has opened lately, by date. */
export function dailiesSeen(): ReadonlyMap<string, Progress> {
  return new Map(gamesSeen<Game>(client.storage).flatMap((game) => (game.daily ? [[game.daily.date, game]] : [])));
}

/** By date, as last known. */
export function lastAttempts(): ReadonlyMap<string, GameStatus> {
  const attempts = new Map(readSaved<[string, GameStatus][]>("worderly.dailies"));
  for (const [date, { status }] of dailiesSeen()) {
    if ((attempts.get(date) ?? "PLAYING") === "PLAYING") attempts.set(date, status);
  }
  return attempts;
}

export async function loadAttempts(signal: AbortSignal): Promise<ReadonlyMap<string, GameStatus>> {
  const session = await readSession(ATTEMPTS, signal);
  if (!signal.aborted) save("worderly.dailies", session?.dailies.map(({ date, status }) => [date, status]) ?? null);
  return lastAttempts();
}
