import type { VNode } from "preact";
import { worderly } from "../../../client/games/worderly.ts";
import { useLiveGame } from "../../api/use-live-game.ts";
import type { ScreenProps } from "../../shell/routes.ts";
import { Waiting } from "../../ui/Page.tsx";
import { useRememberRunning } from "../running.ts";
import { Play } from "./play/Play.tsx";
import { reportOn } from "./report.ts";
import { Result } from "./result/Result.tsx";

export function NoGame({ failure }: { failure?: string | null }): VNode {
  return <Waiting title="Worderly" failure={failure} wayOut={{ path: "worderly", label: "New game" }} />;
}

export function GameScreen({ id = "" }: ScreenProps): VNode {
  const live = useLiveGame(worderly, id, reportOn);
  const { game, failure, report, queue } = live;
  // A daily has a panel of its own on the home page.
  useRememberRunning("worderly", id, game ? game.status === "PLAYING" && !game.daily && !failure : undefined);
  if (!game || failure) return <NoGame failure={failure} />;
  return game.status === "PLAYING" ? (
    <Play {...live} game={game} />
  ) : (
    <Result game={game} report={report} queue={queue} />
  );
}
