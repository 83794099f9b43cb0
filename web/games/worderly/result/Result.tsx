import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../../../client/games/worderly.ts";
import { useAction } from "../../../api/hooks.ts";
import { WIZARD_PICTURES } from "../../../art/wizards.ts";
import { go, href } from "../../../state/location.ts";
import { Definitions } from "../../../ui/Definitions.tsx";
import { Feedback, type Report } from "../../../ui/Feedback.tsx";
import { Page } from "../../../ui/Page.tsx";
import { Failure, Figures, Panel } from "../../../ui/Panel.tsx";
import { Backlog, type Queue } from "../../../ui/Queue.tsx";
import { Verdict } from "../../../ui/Verdict.tsx";
import { Board } from "../board/Board.tsx";
import { type Cell, covers, entriesOf } from "../board/geometry.ts";
import { WordGroup } from "../board/WordList.tsx";
import { BOOK_PICTURES } from "../book-pictures.ts";
import { titleOf } from "../names.ts";
import { gamePath } from "../running.ts";
import { startGame } from "../start.ts";
import { figuresOf } from "./figures.ts";
import { StreakPanel, streakSentence } from "./StreakPanel.tsx";
import "./result.css";

function NextPuzzle({ game }: { game: Game }): VNode {
  const { run, busy, failure } = useAction();
  const { mode, rules, wordListId } = game;
  const next = async (): Promise<void> =>
    go(gamePath(await startGame({ mode, rules, wordListId, difficulty: game.difficulty.id, wizard: game.wizard?.id })));
  const setup = wordListId ? `worderly/list/${wordListId}` : "worderly";
  return (
    <>
      <Failure message={failure} />
      <button type="button" class="button primary" aria-busy={busy} onClick={() => run(next)}>
        Next puzzle
      </button>
      <a href={href(setup)}>Change book, wizard or rules</a>
    </>
  );
}

function Solution({ game }: { game: Game }): VNode {
  const [defining, setDefining] = useState<readonly string[]>([]);
  const entries = useMemo(() => entriesOf(game.slots, game.grid, game.solution), [game]);
  const words = (found: boolean): string[] =>
    entries
      .flatMap((entry) => (entry.found === found && entry.word) || [])
      .sort((a, b) => b.length - a.length || a.localeCompare(b));
  const tap = (cell: Cell): void =>
    setDefining(entries.flatMap(({ place, word }) => (covers(place, cell) && word) || []));
  return (
    <div class="solution">
      <Panel title={game.solution ? "The solution" : "The board so far"}>
        <Board game={game} onTap={tap} caption={<p>Tap {game.solution ? "any" : "a found"} word for its meaning.</p>} />
        <WordGroup title="Missed" kind="missed" words={words(false)} onDefine={setDefining} />
        <WordGroup title="Found" kind="found" words={words(true)} onDefine={setDefining} />
        <WordGroup title="Bonus words" kind="bonus" words={game.bonusWords} onDefine={setDefining} />
      </Panel>
      {defining.length > 0 && <Definitions words={defining} onClose={() => setDefining([])} />}
    </div>
  );
}

interface Props {
  readonly game: Game;
  readonly report: Report | null;
  readonly queue: Queue;
  /** What concerns other people. */
  readonly children: ComponentChildren;
}

export function Result({ game, report, queue, children }: Props): VNode {
  const { wizard, result, streak } = game;
  const won = game.status === "WON";
  const picture = wizard ? WIZARD_PICTURES[wizard.id] : BOOK_PICTURES[game.difficulty.id];
  return (
    <Page title={titleOf(game)} layout="wide">
      <div class="result">
        <div class="stack spaced outcome">
          <Verdict
            won={won}
            title={won ? "Decoded!" : game.lives > 0 ? "You gave up" : "Out of lives"}
            picture={picture}
          >
            <Backlog queue={queue} />
            {report && report.tone !== "hit" && !report.obvious && <Feedback {...report} />}
            {result && <Figures of={figuresOf(result)} />}
            {streak && <p>{streakSentence(streak, won)}</p>}
            {game.occasion.kind === "SOLO" && <NextPuzzle game={game} />}
            {children}
          </Verdict>
        </div>
        <Solution game={game} />
        <div class="stack spaced sequel">{streak && <StreakPanel game={game} />}</div>
      </div>
    </Page>
  );
}
