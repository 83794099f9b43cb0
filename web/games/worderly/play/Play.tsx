import type { ComponentChildren, VNode } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Game, Move, Reply } from "../../../../client/games/worderly.ts";
import type { Live } from "../../../api/use-live-game.ts";
import { ICONS } from "../../../art/icons.ts";
import { Sprite } from "../../../art/Sprite.tsx";
import { BOLT } from "../../../art/tokens.ts";
import { Definitions } from "../../../ui/Definitions.tsx";
import { Confirm, Dialog } from "../../../ui/Dialog.tsx";
import { Feedback, type Report } from "../../../ui/Feedback.tsx";
import { HelpButton } from "../../../ui/Help.tsx";
import { IconButton } from "../../../ui/IconButton.tsx";
import { keepFocus, useMedia } from "../../../ui/input.ts";
import { Page } from "../../../ui/Page.tsx";
import { Particles } from "../../../ui/Particles.tsx";
import { Backlog } from "../../../ui/Queue.tsx";
import { counted } from "../../../ui/text.ts";
import { useTrailing } from "../../../ui/trailing.ts";
import { Board } from "../board/Board.tsx";
import { type Cell, covers, entriesOf, type Place, revealedBetween } from "../board/geometry.ts";
import { WordList } from "../board/WordList.tsx";
import { HELP } from "../help.ts";
import { titleOf } from "../names.ts";
import { Caption } from "./Caption.tsx";
import { Composer } from "./Composer.tsx";
import { Status } from "./Status.tsx";
import "./play.css";
import "./spells.css";

type Props = Live<Game, Move, Reply> & { readonly game: Game; readonly children: ComponentChildren };

const ADVICE: Report = {
  tone: "plain",
  text: "Spell words of three or more letters. The gold diagonal uses every tile.",
};

export function Play({ game, before, reply, report, queue, play, children }: Props): VNode {
  const wide = useMedia("(min-width: 64rem)");
  const [dialog, setDialog] = useState<"words" | "giveUp" | null>(null);
  const [defining, setDefining] = useState<readonly string[]>([]);
  const [place, setPlace] = useState<Place | null>(null);
  // The board and the message do not wait for a list of hundreds of slots.
  const listed = useTrailing(game);
  const entries = useMemo(() => entriesOf(listed.slots, listed.grid, null), [listed]);
  const picked = entries.find((entry) => entry.place === place && !entry.found);
  const { letters, wizard, streak } = game;
  const revealed = useMemo(() => (before ? revealedBetween(before.grid, game.grid) : undefined), [before]);
  const cast = before !== null && reply?.outcome === "POWERUP";
  const charged = game.powerPoints > 0;

  const close = (): void => setDialog(null);
  const pick = useCallback((chosen: Place): void => {
    setPlace(chosen);
    setDialog(null);
  }, []);
  const tap = (cell: Cell): void => {
    const here = entries.filter((entry) => covers(entry.place, cell));
    const words = here.flatMap(({ word }) => word ?? []);
    setDefining(words);
    // A second tap on a crossing picks the other slot.
    if (words.length === 0) setPlace(here.find((entry) => entry.place !== place)?.place ?? null);
  };

  const wordList = useMemo(
    () => <WordList entries={entries} bonusWords={game.bonusWords} onDefine={setDefining} onPick={pick} />,
    [entries],
  );
  // Kept between moves, which seldom change them, so that a reply is drawn sooner.
  const tools = useMemo(
    () => (
      <>
        <HelpButton help={HELP} />
        <IconButton icon="flag" label="Give up" onClick={() => setDialog("giveUp")} />
      </>
    ),
    [],
  );
  const composer = useMemo(
    () => (
      <Composer letters={letters} onMove={play}>
        {!wide && (
          <button type="button" class="button" onClick={() => setDialog("words")}>
            <Sprite of={ICONS.list} />
            Words
          </button>
        )}
        {wizard?.comboRequirement && (
          <button
            type="button"
            class={`button cast ${charged ? "ready" : ""}`}
            title={wizard.powerupDescription}
            onMouseDown={keepFocus}
            onClick={() => play("powerup")}
          >
            <Sprite of={BOLT} />
            Cast <span class={wide ? "" : "spoken-only"}>{wizard.powerupName}</span>
          </button>
        )}
      </Composer>
    ),
    [letters, play, wide, wizard, charged],
  );
  return (
    <Page title={titleOf(game)} layout="screen" tools={tools}>
      {children}
      <div class={`worderly ${wizard?.id ?? ""} ${cast ? "casting" : ""}`}>
        <Status game={game} />
        <Board
          game={game}
          fresh={revealed}
          picked={picked?.place}
          onTap={tap}
          caption={<Caption game={game} queue={queue} pattern={picked?.pattern} />}
        >
          {cast && <Particles key={game.turn} kind="spell" />}
        </Board>
        <div class="desk">
          <div class="last-move">
            <Backlog queue={queue} />
            <Feedback key={game.turn} {...(report ?? ADVICE)} />
          </div>
          {composer}
        </div>
        {wide && (
          <section class="side-list stack" aria-label="Words">
            <h2 class="spoken-only">Words</h2>
            {wordList}
          </section>
        )}
      </div>
      {dialog === "words" && (
        <Dialog title="Words" onClose={close}>
          {wordList}
        </Dialog>
      )}
      {dialog === "giveUp" && (
        <Confirm title="Give up?" yes="Give up" no="Keep playing" onYes={() => play("giveUp")} onClose={close}>
          The game counts as lost, and you see the solution.
          {streak && streak.wins > 0 && ` It ends your streak of ${counted(streak.wins, "win")}.`}
        </Confirm>
      )}
      {defining.length > 0 && <Definitions words={defining} onClose={() => setDefining([])} />}
    </Page>
  );
}
