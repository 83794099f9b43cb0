import type { SongFile, UploadKind, UploadPolicy } from "../../client/generated/types.ts";

export function megabytes(bytes: number): string {
  return `${Number((bytes / 1e6).toFixed(1))} MB`;
}

export async function readTextFile(file: File, maxBytes: number): Promise<SongFile> {
  if (file.size > maxBytes) throw new Error(`${file.name} is larger than ${megabytes(maxBytes)}.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it is a folder, add the files inside it.`);
  });
  try {
    return { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it as “UTF-8” or “CSV UTF-8”, and add it again.`);
  }
}

/** What there is to upload. Pasted songs are told apart by a line of dashes. */
export function gather(kind: UploadKind, pasted: string, files: readonly SongFile[], policy: UploadPolicy): SongFile[] {
  const texts = (kind === "SONG_PACK" ? pasted.split(/^\s*-{3,}\s*$/m) : [pasted]).filter((text) => text.trim());
  const all = [...texts.map((text, index) => ({ name: `Pasted ${index + 1}.txt`, text: text.trim() })), ...files];
  if (all.length === 0) throw new Error("Paste some text or add a file first.");
  if (new Blob(all.map(({ text }) => text)).size > policy.maxBytes) {
    throw new Error(`That is more than ${megabytes(policy.maxBytes)} of text in all.`);
  }
  return all;
}
