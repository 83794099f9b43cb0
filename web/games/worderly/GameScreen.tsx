import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { worderly } from "../../../client/games/worderly.ts";
import { useLiveGame } from "../../api/use-live-game.ts";
import { AfterGame } from "../../modes/AfterGame.tsx";
import { OccasionBar } from "../../modes/OccasionBar.tsx";
import type { ScreenProps } from "../../shell/routes.ts";
import { Waiting } from "../../ui/Page.tsx";
import { useRememberRunning } from "../running.ts";
import { withShared } from "./board/shared.ts";
import { Play } from "./play/Play.tsx";
import { reportOn } from "./report.ts";
import { Result } from "./result/Result.tsx";

export function NoGame({ failure }: { failure?: string | null }): VNode {
  return <Waiting title="Worderly" failure={failure} wayOut={{ path: "worderly", label: "New game" }} />;
}

export function GameScreen({ id = "" }: ScreenProps): VNode {
  const live = useLiveGame(worderly, id, reportOn);
  const { failure, report, queue } = live;
  const [shared, setShared] = useState<readonly string[] | null>(null);
  const game = useMemo(() => live.game && withShared(live.game, shared), [live.game, shared]);
  const before = useMemo(() => live.before && withShared(live.before, shared), [live.before]);
  const isSolo = game?.occasion.kind === "SOLO";
  useRememberRunning("worderly", id, game ? isSolo && game.status === "PLAYING" && !failure : undefined);
  if (!game || failure) return <NoGame failure={failure} />;

  const occasion = { game: worderly.game, id, occasion: game.occasion, status: game.status };
  return game.status === "PLAYING" ? (
    <Play {...live} game={game} before={before}>
      <OccasionBar {...occasion} onBoard={setShared} />
    </Play>
  ) : (
    <Result game={game} report={report} queue={queue}>
      <AfterGame {...occasion} />
    </Result>
  );
}
