import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../client/errors.ts";
import type { SongFile } from "../../client/generated/types.ts";
import { announce } from "../state/messages.ts";
import { IconButton } from "../ui/IconButton.tsx";
import { Failure } from "../ui/Panel.tsx";
import { counted } from "../ui/text.ts";
import { readTextFile } from "./files.ts";

interface Props {
  readonly files: readonly SongFile[];
  readonly maxBytes: number;
  readonly onChange: (change: (files: readonly SongFile[]) => readonly SongFile[]) => void;
}

/** The file input covers the whole area, so the browser itself takes the drop. */
export function FileDrop({ files, maxBytes, onChange }: Props): VNode {
  const [problems, setProblems] = useState<readonly string[]>([]);
  const add = async (input: HTMLInputElement): Promise<void> => {
    const results = await Promise.allSettled([...(input.files ?? [])].map((file) => readTextFile(file, maxBytes)));
    input.value = "";
    const added = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    setProblems(results.flatMap((result) => (result.status === "rejected" ? [messageOf(result.reason)] : [])));
    // Two folders may each hold a "words.txt". Only the very same file counts once.
    const isAdded = (old: SongFile): boolean => added.some(({ name, text }) => name === old.name && text === old.text);
    onChange((before) => [...before.filter((old) => !isAdded(old)), ...added]);
    announce(`${counted(added.length, "file")} added.`);
  };
  return (
    <>
      <label class="file-drop">
        <input type="file" multiple onChange={(event) => add(event.currentTarget)} />
        <b>Drop files here,</b> or choose them
      </label>
      {problems.map((problem) => (
        <Failure key={problem} message={problem} />
      ))}
      {files.length > 0 && (
        <ul class="item-list">
          {files.map((file, index) => (
            <li key={index}>
              <span>{file.name}</span>
              <IconButton
                icon="close"
                label={`Remove ${file.name}`}
                onClick={() => onChange((all) => all.filter((other) => other !== file))}
              />
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
