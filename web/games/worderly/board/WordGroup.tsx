import type { VNode } from "preact";
import "./word-list.css";

export interface Words {
  readonly language: string | null;
  /** Absent where the words have no definitions. */
  readonly onDefine: ((words: readonly string[]) => void) | undefined;
}

interface ChipProps extends Words {
  readonly word: string;
  readonly kind: "found" | "missed" | "bonus";
}

export function WordChip({ word, kind, language, onDefine }: ChipProps): VNode {
  if (!onDefine) {
    return (
      <li class={`chip ${kind}`} lang={language ?? undefined}>
        {word}
      </li>
    );
  }
  return (
    <li>
      <button type="button" class={`chip ${kind}`} onClick={() => onDefine([word])}>
        {word}
      </button>
    </li>
  );
}

type Props = Omit<ChipProps, "word"> & { readonly title: string; readonly words: readonly string[] };

export function WordGroup({ title, words, ...chip }: Props): VNode | null {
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
