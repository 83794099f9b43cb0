import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { graphql } from "../../client/graphql.ts";
import { client } from "../api/client.ts";
import { useAction } from "../api/hooks.ts";
import { notice } from "../state/messages.ts";
import { submitting } from "../ui/input.ts";
import { Failure } from "../ui/Panel.tsx";

const RENAME = graphql(`mutation Rename($name: String!) {
  sessionRename(playerName: $name, everywhere: true) { playerName }
}`);

interface Props {
  readonly label: string;
  readonly name?: string | null;
  readonly onSaved: () => void;
}

export function NameForm({ label, name, onSaved }: Props): VNode {
  const box = useRef<HTMLInputElement>(null);
  const { run, busy, failure } = useAction();
  const rename = async (): Promise<void> => {
    await client.requestAsPlayer(RENAME, { name: box.current?.value ?? "" });
    notice.set("Your name is saved.");
    onSaved();
  };
  return (
    <form class="stack" onSubmit={submitting(() => run(rename))}>
      <div class="field-with-button">
        <label class="labelled">
          {label}
          <input
            ref={box}
            class="field"
            type="text"
            required
            defaultValue={name ?? ""}
            placeholder="Up to 20 characters"
          />
        </label>
        <button type="submit" class="button" aria-busy={busy}>
          Save
        </button>
      </div>
      <Failure message={failure} />
    </form>
  );
}
