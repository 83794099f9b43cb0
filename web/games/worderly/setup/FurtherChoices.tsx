import type { VNode } from "preact";
import type { Wizard } from "../../../../client/generated/types.ts";
import { Cards } from "../../../ui/Cards.tsx";
import { MoreOptions } from "../../../ui/MoreOptions.tsx";
import type { Choices } from "../choices.ts";
import { RULE_NAMES } from "../names.ts";
import { RULE_CARDS, wizardCard } from "./cards.tsx";

interface Props {
  readonly choices: Choices;
  readonly wizards: readonly Wizard[];
  readonly ranked: boolean;
  readonly onChoose: (change: Partial<Choices>) => void;
}

/** The wizard and the rules: stated in a line, and asked only of a player who wants to change them. */
export function FurtherChoices({ choices: { mode, wizard, rules }, wizards, ranked, onChoose }: Props): VNode {
  const chosen = mode === "CLASSIC" ? undefined : wizards.find(({ id }) => id === wizard);
  return (
    <MoreOptions summary={`${chosen?.name ?? "No wizard"} · ${RULE_NAMES[rules]} rules`}>
      <div class="stack">
        <Cards legend="Rules" cards={RULE_CARDS} chosen={rules} onChoose={(value) => onChoose({ rules: value })} />
        <p class="small muted">
          {ranked
            ? "Each has its own streak and leaderboard. A forgiving game has three hints, an original one none."
            : "A game from a list has unlimited hints, and leaves your streak alone."}
        </p>
      </div>
      {chosen && (
        <Cards
          legend="Wizard"
          layout="portraits"
          cards={wizards.map(wizardCard)}
          chosen={wizard}
          onChoose={(value) => onChoose({ wizard: value })}
        />
      )}
    </MoreOptions>
  );
}
