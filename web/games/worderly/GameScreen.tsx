import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { worderly } from "../../../client/games/worderly.ts";
import { useLoad } from "../../api/hooks.ts";
import { useLiveGame } from "../../api/use-live-game.ts";
import { findList } from "../../lists/shared.ts";
import { AfterGame } from "../../modes/AfterGame.tsx";
import { OccasionBar } from "../../modes/OccasionBar.tsx";
import type { ScreenProps } from "../../shell/routes.ts";
import { Waiting } from "../../ui/Page.tsx";
import { withShared } from "./board/shared.ts";
import { titleOf } from "./names.ts";
import { Play } from "./play/Play.tsx";
import { reportOn } from "./report.ts";
import { Result } from "./result/Result.tsx";

const NEW_GAME = { path: "worderly", label: "New game" };

export function GameScreen({ id = "" }: ScreenProps): VNode {
  const live = useLiveGame(worderly, id, reportOn);
  const { failure } = live;
  const [shared, setShared] = useState<readonly string[] | null>(null);
  const game = useMemo(() => live.game && withShared(live.game, shared), [live.game, shared]);
  const before = useMemo(() => live.before && withShared(live.before, shared), [live.before]);
  const listId = game?.wordListId ?? "";
  const list = useLoad(async (signal) => (listId ? findList("WORD_LIST", listId, signal) : undefined), listId).data;
  if (!game || failure) return <Waiting title="Worderly" failure={failure} wayOut={NEW_GAME} />;

  const title = list?.name ?? titleOf(game);
  const occasion = { game: worderly.game, id, occasion: game.occasion, status: game.status };
  return game.status === "PLAYING" ? (
    <Play {...live} game={game} title={title} before={before}>
      <OccasionBar {...occasion} onBoard={setShared} />
    </Play>
  ) : (
    <Result {...live} game={game} title={title} listGone={list === null}>
      <AfterGame {...occasion} />
    </Result>
  );
}
