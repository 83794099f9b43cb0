import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { spelledOut } from "../../../ui/text.ts";
import { type Entry, HIDDEN, type Place } from "./geometry.ts";
import "./word-list.css";

type Define = (words: readonly string[]) => void;

export function withGaps(pattern: string): string {
  return pattern.replaceAll(HIDDEN, "·");
}

interface ChipProps {
  readonly word: string;
  readonly kind: "found" | "missed" | "bonus";
  readonly onDefine: Define;
}

function WordChip({ word, kind, onDefine }: ChipProps): VNode {
  return (
    <li>
      <button type="button" class={`chip ${kind}`} onClick={() => onDefine([word])}>
        {word}
      </button>
    </li>
  );
}

export function WordGroup({
  title,
  words,
  ...chip
}: Omit<ChipProps, "word"> & { title: string; words: readonly string[] }): VNode | null {
  if (words.length === 0) return null;
  return (
    <div class="word-group">
      <h3>
        {title} <small>{words.length}</small>
      </h3>
      <ul>
        {words.map((word) => (
          <WordChip key={word} word={word} {...chip} />
        ))}
      </ul>
    </div>
  );
}

interface Handlers {
  readonly onDefine: Define;
  readonly onPick: (place: Place) => void;
}

function SlotChip({ entry: { place, pattern, found }, onDefine, onPick }: Handlers & { entry: Entry }): VNode {
  if (found) return <WordChip word={pattern} kind="found" onDefine={onDefine} />;
  const where = `${place.direction.toLowerCase()} from row ${place.row + 1}, column ${place.column + 1}`;
  return (
    <li>
      <button
        type="button"
        class={`chip open ${place.direction.toLowerCase()}`}
        aria-label={`${spelledOut(pattern, HIDDEN)}; ${where}`}
        data-pattern={withGaps(pattern)}
        onClick={() => onPick(place)}
      />
    </li>
  );
}

/** Gives the same element until a slot's letters change, so that Preact skips it: there can be 369 of them. */
function useSlotChips({ onDefine, onPick }: Handlers): (entry: Entry) => VNode {
  const drawn = useMemo(() => new WeakMap<Place, { pattern: string; chip: VNode }>(), [onDefine, onPick]);
  return (entry) => {
    const { place, pattern } = entry;
    const earlier = drawn.get(place);
    if (earlier?.pattern === pattern) return earlier.chip;
    const chip = <SlotChip entry={entry} onDefine={onDefine} onPick={onPick} />;
    drawn.set(place, { pattern, chip });
    return chip;
  };
}

/** The board as a list: slots by length, with their known letters. */
export function WordList({
  entries,
  bonusWords,
  ...handlers
}: Handlers & { entries: readonly Entry[]; bonusWords: readonly string[] }): VNode {
  const chipOf = useSlotChips(handlers);
  const byLength: Entry[][] = [];
  for (const entry of entries) {
    const { length } = [...entry.pattern];
    byLength[length] ??= [];
    byLength[length].push(entry);
  }
  return (
    <>
      {byLength.map((group, length) => (
        <div key={length} class="word-group">
          <h3>
            {length} letters{" "}
            <small>
              {group.filter(({ found }) => found).length} of {group.length} found
            </small>
          </h3>
          <ul>{group.map(chipOf)}</ul>
        </div>
      ))}
      <WordGroup title="Bonus words" kind="bonus" words={bonusWords} onDefine={handlers.onDefine} />
      <p class="small muted">Choose a found word for its meaning, or an open slot to see it on the board.</p>
    </>
  );
}
