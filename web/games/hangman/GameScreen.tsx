import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Game, hangman } from "../../../client/games/hangman.ts";
import { useAction } from "../../api/hooks.ts";
import { useLiveGame } from "../../api/use-live-game.ts";
import { Sprite } from "../../art/Sprite.tsx";
import { STAR } from "../../art/tokens.ts";
import { AfterGame } from "../../modes/AfterGame.tsx";
import { OccasionBar } from "../../modes/OccasionBar.tsx";
import type { ScreenProps } from "../../shell/routes.ts";
import { replaceWith } from "../../state/location.ts";
import { Definitions } from "../../ui/Definitions.tsx";
import { Confirm } from "../../ui/Dialog.tsx";
import { Feedback } from "../../ui/Feedback.tsx";
import { Hearts } from "../../ui/Hearts.tsx";
import { HelpButton } from "../../ui/Help.tsx";
import { IconButton } from "../../ui/IconButton.tsx";
import { Page, Waiting } from "../../ui/Page.tsx";
import { Failure } from "../../ui/Panel.tsx";
import { Backlog, Sending } from "../../ui/Queue.tsx";
import { Slider } from "../../ui/Slider.tsx";
import { counted, spelledOut } from "../../ui/text.ts";
import { Verdict } from "../../ui/Verdict.tsx";
import { useRememberRunning } from "../running.ts";
import { Gallows } from "./Gallows.tsx";
import { HELP } from "./help.ts";
import { capital, Keyboard } from "./Keyboard.tsx";
import { GAP, reportOn } from "./report.ts";
import { MOST_CHANCES, startGame } from "./start.ts";
import "./hangman.css";
import "./keyboard.css";

/** Split as the server does, so that a letter with its marks takes one place. */
function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}

function Word({ game: { answer, secret }, onDefine }: { game: Game; onDefine: () => void }): VNode {
  const known = lettersOf(answer);
  const places = lettersOf(secret ?? answer).map((letter, place) => (
    <span
      key={place}
      class={letter === GAP ? "gap" : known[place] === GAP ? "missed" : letter === " " ? "space" : "known"}
    >
      {letter === GAP ? "" : capital(letter)}
    </span>
  ));
  const shared = { class: "secret-word", style: { "--length": known.length }, dir: "auto" } as const;
  return secret ? (
    <button type="button" {...shared} aria-label={`${secret}: show its meaning`} onClick={onDefine}>
      {places}
    </button>
  ) : (
    <div {...shared} role="img" aria-label={`The word: ${spelledOut(answer, GAP)}`}>
      {places}
    </div>
  );
}

export function GameScreen({ id = "" }: ScreenProps): VNode {
  const { game, waiting, report, queue, failure, play } = useLiveGame(hangman, id, reportOn);
  useRememberRunning("hangman", id, game ? game.status === "PLAYING" && !failure : undefined);
  const starting = useAction();
  const [dialog, setDialog] = useState<"meaning" | "skip" | null>(null);
  const [chosen, choose] = useState<number>();
  if (!game || failure)
    return <Waiting title="Hangman" failure={failure} wayOut={{ path: "hangman", label: "New game" }} />;

  const { status, chances, startingChances, secret, score } = game;
  const occasion = { game: hangman.game, id, occasion: game.occasion, status };
  const solo = game.occasion.kind === "SOLO";
  const nextChances = chosen ?? startingChances;
  const close = (): void => setDialog(null);
  const next = (): void => starting.run(async () => replaceWith(await startGame(nextChances, game.wordListId, id)));
  const skip = (): void => (game.guesses.length + waiting.length > 0 ? setDialog("skip") : next());
  const tools = (
    <>
      <HelpButton help={HELP} />
      {solo && status === "PLAYING" && <IconButton icon="flag" label="New word" onClick={skip} />}
    </>
  );
  return (
    <Page title="Hangman" layout="wide" tools={tools}>
      <OccasionBar {...occasion} />
      <div class="hangman">
        <div class="tally">
          <Hearts left={chances} total={startingChances} label={`${counted(chances, "chance")} left`} />
          <p>
            <Sprite of={STAR} />
            Score {score}
          </p>
        </div>
        <Gallows misses={startingChances - chances} chances={startingChances} />
        <div class="stack hangman-desk">
          <Word game={game} onDefine={() => setDialog("meaning")} />
          <Failure message={starting.failure} />
          {status === "PLAYING" ? (
            <>
              <Feedback {...(report ?? { tone: "plain", text: "Tap a letter, or type one." })} />
              <Keyboard game={game} waiting={waiting} onGuess={play} />
              <div class="sending-line small muted">
                <Sending queue={queue} />
              </div>
              <Backlog queue={queue} />
            </>
          ) : (
            <Verdict won={status === "WON"} title={status === "WON" ? "You got it!" : "Out of chances"}>
              <p class="muted">
                {solo && (status === "WON" ? "Your score carries over." : "The next word starts from 0.")} Tap the word
                for its meaning.
              </p>
              {solo && (
                <>
                  <button type="button" class="button primary" aria-busy={starting.busy} onClick={next}>
                    Next word
                  </button>
                  <Slider label="Chances" value={nextChances} max={MOST_CHANCES} onChange={choose} />
                </>
              )}
              <AfterGame {...occasion} />
            </Verdict>
          )}
          {game.misses.length > 0 && <p class="misses small muted">Misses: {game.misses.map(capital).join(" ")}</p>}
        </div>
      </div>
      {dialog === "meaning" && secret && <Definitions words={[secret]} onClose={close} />}
      {dialog === "skip" && (
        <Confirm title="Leave this word?" yes="New word" no="Keep playing" onYes={next} onClose={close}>
          Your score goes back to 0.
        </Confirm>
      )}
    </Page>
  );
}
