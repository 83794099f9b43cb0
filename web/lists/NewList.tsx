import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ListLayout, SongFile, UploadKind } from "../../client/generated/types.ts";
import { go, href } from "../state/location.ts";
import { useChoices } from "../state/saved.ts";
import { Cards } from "../ui/Cards.tsx";
import { Confirm } from "../ui/Dialog.tsx";
import type { Draft } from "./draft.ts";
import { KINDS } from "./kinds.ts";
import { PasteForm } from "./PasteForm.tsx";
import { NEW_DRAFT, PASTED, saveDraft, savedDraft } from "./saved-drafts.ts";
import { newDraft, type Policy } from "./server.ts";

const KIND_CARDS = (["WORD_LIST", "SONG_PACK"] as const).map((value) => ({ value, name: KINDS[value].name }));

/** A lone file of words lends its name. */
function nameFor(kind: UploadKind, files: readonly SongFile[]): string {
  const fileName = kind === "WORD_LIST" && files.length === 1 && /^(.{1,60})\.\w+$/.exec(files[0]?.name ?? "")?.[1];
  return (
    fileName || `${KINDS[kind].name}, ${new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long" })}`
  );
}

function check(draft: Draft): void {
  saveDraft(NEW_DRAFT, draft);
  go("lists/new");
}

export function NewList({ policy }: { policy: Policy }): VNode {
  const [{ kind }, choose] = useChoices<{ kind: UploadKind }>("lists.choices", { kind: "WORD_LIST" });
  const unsaved = useMemo(() => savedDraft(NEW_DRAFT), []);
  const [rival, setRival] = useState<Draft | null>(null);
  const read = async (files: readonly SongFile[], layout: ListLayout): Promise<void> => {
    const draft = await newDraft(kind, nameFor(kind, files), files, layout);
    if (unsaved?.edited) setRival(draft);
    else check(draft);
  };
  return (
    <>
      {unsaved && (
        <p class="doubt">
          “<bdi>{unsaved.name}</bdi>” is not saved yet. <a href={href("lists/new")}>Go on checking it</a>
        </p>
      )}
      <Cards
        legend="Kind of list"
        layout="tabs"
        cards={KIND_CARDS}
        chosen={kind}
        onChoose={(value) => choose({ kind: value })}
      />
      <PasteForm kind={kind} policy={policy} savedAs={PASTED} button="Check the list" onRead={read} />
      <p class="small muted">
        No list to hand? <a href={href("lists/sample")}>Try the sample</a>
      </p>
      {rival && (
        <Confirm
          title="Start afresh?"
          yes="Start afresh"
          no="Keep them"
          onYes={() => check(rival)}
          onClose={() => setRival(null)}
        >
          Your changes to “{unsaved?.name}” have not been saved, and will be lost.
        </Confirm>
      )}
    </>
  );
}
