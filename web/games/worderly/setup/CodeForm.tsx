import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { go } from "../../../state/location.ts";
import { submitting } from "../../../ui/input.ts";

/** For a code that was read out, and so came without a link. */
export function CodeForm(): VNode {
  const box = useRef<HTMLInputElement>(null);
  const open = (): void => go(`challenge/${encodeURIComponent(box.current?.value.trim() ?? "")}`);
  return (
    <form class="code-form field-with-button" onSubmit={submitting(open)}>
      <label class="labelled">
        Have a challenge code?
        <input ref={box} class="field" type="text" required pattern=".*\S.*" autocomplete="off" spellcheck={false} />
      </label>
      <button type="submit" class="button">
        Open
      </button>
    </form>
  );
}
