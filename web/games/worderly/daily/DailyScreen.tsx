import type { VNode } from "preact";
import { graphql } from "../../../../client/graphql.ts";
import { untilAnswered } from "../../../../client/retry.ts";
import { client } from "../../../api/client.ts";
import { useOnce } from "../../../api/hooks.ts";
import type { ScreenProps } from "../../../shell/routes.ts";
import { GameScreen, NoGame } from "../GameScreen.tsx";
import { dailiesSeen } from "./attempts.ts";

const DAILY = graphql(`mutation WorderlyDaily($date: String) { game: worderlyDaily(date: $date) { id } }`);

/** Asking for a date starts its one attempt or returns it, so the same link serves everyone, at any time. */
export function DailyScreen({ id: date = "" }: ScreenProps): VNode {
  const { data: game, failure } = useOnce(
    async (signal) =>
      dailiesSeen().get(date) ?? (await client.requestAsPlayer(DAILY, { date }, untilAnswered(signal))).game,
  );
  return game ? <GameScreen id={game.id} /> : <NoGame failure={failure} />;
}
