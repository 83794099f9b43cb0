import { graphql, type ResultOf } from "../../../client/graphql.ts";
import { readSession } from "../../api/client.ts";

const LATEST = graphql(`query LatestSong { session { song { id status score rounds packId } } }`);

export type Latest = ResultOf<typeof LATEST>["session"]["song"];

export const roundPath = (id: string): string => `songs/round/${id}`;

export async function latestRound(signal: AbortSignal): Promise<Latest> {
  return (await readSession(LATEST, signal))?.song ?? null;
}
