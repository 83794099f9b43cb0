import type { VNode } from "preact";
import { ICONS } from "../art/icons.ts";
import { Sprite } from "../art/Sprite.tsx";
import "./feedback.css";

type Tone = "hit" | "miss" | "plain";

const MARKS = { hit: ICONS.tick, miss: ICONS.close, plain: ICONS.info };

/** What a move came to, in words. */
export interface Report {
  readonly tone: Tone;
  /** The guess that the text is about. */
  readonly subject?: string;
  readonly text: string;
  /** For screen readers, where they need more than the subject and the text. */
  readonly spoken?: string;
  /** Whether the rest of the screen shows it too, so that a quick next move may replace it. */
  readonly obvious?: boolean;
}

/** What the last move came to. Each tone has its own mark, so that colour is never the only signal. */
export function Feedback({ tone, subject, text }: Report): VNode {
  return (
    <p key={`${subject} ${text}`} class={`feedback ${tone}`}>
      <Sprite of={MARKS[tone]} />
      <span>
        {subject && <b>{subject} </b>}
        {text}
      </span>
    </p>
  );
}
