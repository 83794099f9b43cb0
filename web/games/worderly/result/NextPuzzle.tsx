import type { VNode } from "preact";
import type { Game } from "../../../../client/games/worderly.ts";
import { useAction } from "../../../api/hooks.ts";
import { go, href } from "../../../state/location.ts";
import { Failure } from "../../../ui/Panel.tsx";
import { gamePath } from "../running.ts";
import { startGame } from "../start.ts";

export function NextPuzzle({ game, listGone }: { game: Game; listGone: boolean }): VNode {
  const { run, busy, failure } = useAction();
  const { mode, rules, wordListId } = game;
  if (listGone) {
    return (
      <p>
        This board’s list has been deleted, or has expired. <a href={href("worderly")}>Play without it</a>
      </p>
    );
  }
  const next = async (): Promise<void> =>
    go(gamePath(await startGame({ mode, rules, wordListId, difficulty: game.difficulty.id, wizard: game.wizard?.id })));
  return (
    <>
      <Failure message={failure} />
      <button type="button" class="button primary" aria-busy={busy} onClick={() => run(next)}>
        Next puzzle
      </button>
      <a href={href(wordListId ? `worderly/list/${wordListId}` : "worderly")}>Change book, wizard or rules</a>
    </>
  );
}
