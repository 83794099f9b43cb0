import type { VNode } from "preact";
import { WIZARD } from "../../../../client/games/worderly.ts";
import type { DifficultyId, WizardId, WorderlyMode, WorderlyRules } from "../../../../client/generated/types.ts";
import { graphql } from "../../../../client/graphql.ts";
import { read } from "../../../api/client.ts";
import { useLoad } from "../../../api/hooks.ts";
import type { ScreenProps } from "../../../shell/routes.ts";
import { go } from "../../../state/location.ts";
import { useChoices } from "../../../state/saved.ts";
import { Cards } from "../../../ui/Cards.tsx";
import { HelpButton } from "../../../ui/Help.tsx";
import { Page, Waiting } from "../../../ui/Page.tsx";
import { SetupForm } from "../../../ui/SetupForm.tsx";
import { HELP } from "../help.ts";
import { RULE_NAMES } from "../names.ts";
import { gamePath, runningRanked } from "../running.ts";
import { startGame } from "../start.ts";
import { bookCard, modeCards, RULE_CARDS, wizardCard } from "./cards.tsx";
import "./setup.css";

interface Choices {
  readonly mode: WorderlyMode;
  readonly rules: WorderlyRules;
  readonly difficulty: DifficultyId;
  readonly wizard: WizardId;
}

const DEFAULTS: Choices = { mode: "HEART_POINTS", rules: "ORIGINAL", difficulty: "SIMPLE_SCROLL", wizard: "OLDSPELLA" };

const OFFER = graphql(
  `query WorderlyOffer($id: ID!, $ownList: Boolean!) {
  wizards { ...Wizard }
  difficulties { id name rows columns minWords maxWords rackSize }
  wordList(id: $id) @include(if: $ownList) { name difficulties }
}`,
  WIZARD,
);

export function SetupScreen({ id: wordListId }: ScreenProps): VNode {
  const [remembered, choose] = useChoices("worderly.choices", DEFAULTS);
  const { data, failure } = useLoad((signal) =>
    Promise.all([read(OFFER, { id: wordListId ?? "", ownList: Boolean(wordListId) }, signal), runningRanked(signal)]),
  );
  if (!data) return <Waiting title="Worderly" failure={failure} />;

  const [{ wizards, difficulties, wordList }, running] = data;
  const playable = (book: DifficultyId): boolean => wordList?.difficulties.includes(book) ?? true;
  const book =
    difficulties.find(({ id }) => id === remembered.difficulty && playable(id)) ??
    difficulties.find(({ id }) => playable(id));
  if (!book) return <Waiting title="Worderly" failure="This list has too few words to fill a book." />;

  const mode = playable("SIMPLE_SCROLL") ? remembered.mode : "HEART_POINTS";
  const { rules, wizard } = remembered;
  const runningId = wordList ? undefined : running[rules];
  const ruleName = `${RULE_NAMES[rules]} rules`;
  const chosen = mode === "CLASSIC" ? ["Classic"] : [book.name, wizards.find(({ id }) => id === wizard)?.name];
  const summary = runningId
    ? `Finish or give up your game under ${ruleName.toLowerCase()} first.`
    : [wordList?.name, ...chosen, ruleName].filter(Boolean).join(" · ");
  const start = async (): Promise<void> =>
    go(gamePath(runningId ?? (await startGame({ mode, rules, wizard, difficulty: book.id, wordListId }))));

  return (
    <Page title="Worderly" layout="wide" tools={<HelpButton help={HELP} />}>
      <SetupForm summary={summary} button={runningId ? "Continue" : "Start"} onStart={start}>
        <div class="columns">
          <Cards
            legend="Mode"
            cards={modeCards(playable("SIMPLE_SCROLL"))}
            chosen={mode}
            onChoose={(value) => choose({ mode: value })}
          />
          <Cards legend="Rules" cards={RULE_CARDS} chosen={rules} onChoose={(value) => choose({ rules: value })} />
        </div>
        {mode === "HEART_POINTS" && (
          <>
            <Cards
              legend="Book"
              layout="shelf"
              cards={difficulties.map((each) => bookCard(each, playable(each.id)))}
              chosen={book.id}
              onChoose={(value) => choose({ difficulty: value })}
            />
            <Cards
              legend="Wizard"
              layout="shelf"
              cards={wizards.map(wizardCard)}
              chosen={wizard}
              onChoose={(value) => choose({ wizard: value })}
            />
          </>
        )}
      </SetupForm>
    </Page>
  );
}
