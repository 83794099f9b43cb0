import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { SongFile, UploadKind, UploadPolicy } from "../../client/generated/types.ts";
import { client } from "../api/client.ts";
import { useAction } from "../api/hooks.ts";
import { go } from "../state/location.ts";
import { Cards } from "../ui/Cards.tsx";
import { submitting } from "../ui/input.ts";
import { Failure } from "../ui/Panel.tsx";
import { counted } from "../ui/text.ts";
import { FileDrop } from "./FileDrop.tsx";
import { gather, megabytes } from "./files.ts";
import { KINDS } from "./kinds.ts";

const KIND_CARDS = (["WORD_LIST", "SONG_PACK"] as const).map((value) => ({ value, name: KINDS[value].name }));

export function UploadForm({ policy }: { policy: UploadPolicy }): VNode {
  const [kind, setKind] = useState<UploadKind>("WORD_LIST");
  const [files, setFiles] = useState<readonly SongFile[]>([]);
  const name = useRef<HTMLInputElement>(null);
  const pasted = useRef<HTMLTextAreaElement>(null);
  const { run, busy, failure } = useAction();
  const { unit, path, advice, sample } = KINDS[kind];

  const upload = async (): Promise<void> => {
    const parts = gather(kind, pasted.current?.value ?? "", files, policy);
    const named = { name: name.current?.value ?? "" };
    const reply = await (kind === "SONG_PACK"
      ? client.requestAsPlayer(KINDS[kind].create, { ...named, files: parts })
      : client.requestAsPlayer(KINDS[kind].create, { ...named, text: parts.map(({ text }) => text).join("\n") }));
    go(`${path}/${reply.upload.id}`);
  };

  return (
    <form class="stack" onSubmit={submitting(() => run(upload))}>
      <Cards legend="Kind of list" layout="tabs" cards={KIND_CARDS} chosen={kind} onChoose={setKind} />
      <label class="labelled">
        Name of the list
        <input ref={name} class="field" type="text" required maxLength={60} />
      </label>
      <label class="labelled">
        Paste your {unit}s
        <textarea
          ref={pasted}
          class="field"
          rows={6}
          placeholder={sample}
          spellcheck={false}
          aria-describedby="upload-advice"
        />
      </label>
      <p id="upload-advice" class="small muted">
        {advice} Up to {counted(kind === "SONG_PACK" ? policy.maxSongs : policy.maxWords, unit)} or{" "}
        {megabytes(policy.maxBytes)}.
      </p>
      <FileDrop files={files} maxBytes={policy.maxBytes} onChange={setFiles} />
      <Failure message={failure} />
      <button type="submit" class="button primary" aria-busy={busy}>
        Make the list
      </button>
    </form>
  );
}
