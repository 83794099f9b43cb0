import { graphql } from "../../../client/graphql.ts";
import { untilAnswered } from "../../../client/retry.ts";
import { client } from "../../api/client.ts";

const RUNNING = graphql(`query RunningCrosswords {
  myGames(running: true) { games { id game occasion { kind } } }
}`);

export const gamePath = (id: string): string => `crossword/game/${id}`;

export async function findRunning(signal: AbortSignal): Promise<string | null> {
  const games = (await client.readOwn(RUNNING, {}, untilAnswered(signal)))?.myGames.games;
  return games?.find(({ game, occasion }) => game === "CROSSWORD" && occasion.kind === "SOLO")?.id ?? null;
}
