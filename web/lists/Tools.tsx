import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListLayout, SongFile } from "../../client/generated/types.ts";
import type { Action } from "../api/hooks.ts";
import { announce } from "../state/messages.ts";
import { save } from "../state/saved.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { counted } from "../ui/text.ts";
import { joined, swapped, textOf } from "./draft.ts";
import { KINDS } from "./kinds.ts";
import { PasteForm } from "./PasteForm.tsx";
import type { Drafting } from "./saved-drafts.ts";
import { type Policy, preview } from "./server.ts";

const MORE = "lists.pasted-more";

interface Props {
  readonly drafting: Drafting;
  readonly policy: Policy;
  readonly action: Action;
}

/** What changes the whole table. */
export function Tools({ drafting: { draft, change }, policy, action }: Props): VNode {
  const { kind, rows, files, edited, language } = draft;
  const { unit, columns } = KINDS[kind];
  const [pasting, setPasting] = useState(false);
  const hasSecond = rows.some(({ second }) => second !== "");
  // Pasted phrases may be a grid of words with only spaces between them.
  const mayBeCells = hasSecond || (!edited && rows.some(({ first }) => first.includes(" ")));

  const swap = (): void => {
    change((now) => ({ rows: now.rows.map((row) => (row.second ? swapped(row) : row)) }));
    announce(`${columns[0].label}s and ${columns[1].label.toLowerCase()}s are swapped.`);
  };
  const everyCell = async (): Promise<void> => {
    // The pasted text knows best where its cells are, but it lacks the owner's changes.
    const source = edited ? [{ name: "Table", text: textOf(draft) }] : files;
    const reading = await preview(kind, source, language, "EVERY_CELL");
    change(() => ({ rows: reading.rows, account: reading.account }));
    announce(`The list now has ${counted(reading.rows.length, unit)}.`);
  };
  const addMore = async (more: readonly SongFile[], layout: ListLayout): Promise<void> => {
    const reading = await preview(kind, more, language, layout);
    change((now) => ({ ...joined(now, reading), files: kind === "SONG_PACK" ? [...now.files, ...more] : [] }));
    save(MORE, null);
    setPasting(false);
    announce(`${counted(reading.rows.length, unit)} read.`);
  };

  return (
    <div class="table-tools">
      <button type="button" onClick={() => setPasting(true)}>
        Paste more
      </button>
      {hasSecond && (
        <button type="button" onClick={swap}>
          Swap columns
        </button>
      )}
      {mayBeCells && kind === "WORD_LIST" && (
        <button type="button" onClick={() => action.run(everyCell)}>
          Every cell is a word
        </button>
      )}
      {pasting && (
        <Dialog title={`Add ${unit}s`} onClose={() => setPasting(false)}>
          <PasteForm kind={kind} policy={policy} savedAs={MORE} button="Add them" onRead={addMore} />
        </Dialog>
      )}
    </div>
  );
}
