import { graphql, type ResultOf } from "../../../client/graphql.ts";
import { readSession } from "../../api/client.ts";

const LATEST = graphql(`query LatestHangman { session { hangman { id status startingChances turn } } }`);

export const gamePath = (id: string): string => `hangman/game/${id}`;

export async function latestGame(signal: AbortSignal): Promise<ResultOf<typeof LATEST>["session"]["hangman"]> {
  return (await readSession(LATEST, signal))?.hangman ?? null;
}

export async function findRunning(signal: AbortSignal): Promise<string | null> {
  const game = await latestGame(signal);
  return game?.status === "PLAYING" ? game.id : null;
}
