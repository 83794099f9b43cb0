import { graphql, type ResultOf } from "../../../client/graphql.ts";
import { readSession } from "../../api/client.ts";

const LATEST = graphql(`query LatestHangman {
  session { hangman { id status startingChances turn wordListId wordListName lesson { position total } } }
}`);

export type Latest = ResultOf<typeof LATEST>["session"]["hangman"];

export const gamePath = (id: string): string => `hangman/game/${id}`;

export async function latestGame(signal: AbortSignal): Promise<Latest> {
  return (await readSession(LATEST, signal))?.hangman ?? null;
}
