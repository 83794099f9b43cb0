import type { SongFile, UploadKind } from "../../client/generated/types.ts";

const DOCUMENT = /\.(?:docx?|odt|rtf|pdf|pages|xlsx?|ods|numbers|pptx?)$/i;
const DASHES = /^\s*-{3,}\s*$/;

export function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}

export async function readTextFile(file: File, maxBytes: number): Promise<SongFile> {
  if (DOCUMENT.test(file.name)) throw new Error(`${file.name} is not plain text. Open it, and paste the text here.`);
  if (file.size > maxBytes) throw new Error(`${file.name} is larger than ${megabytes(maxBytes)}.`);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} cannot be read. If it is a folder, add the files inside it.`);
  });
  try {
    return { name: file.name, text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Paste the text here, or save it as “UTF-8” or “CSV UTF-8”.`);
  }
}

/** A line of dashes parts songs, unless it underlines a song's first line. */
function pastedSongs(pasted: string): string[] {
  const songs: string[][] = [[]];
  for (const line of pasted.split(/\r?\n/)) {
    const song = songs.at(-1) ?? [];
    if (DASHES.test(line) && song.length !== 1) songs.push([]);
    else if (song.length > 0 || line.trim()) song.push(line);
  }
  return songs.map((lines) => lines.join("\n"));
}

/** What there is to read. */
export function gather(kind: UploadKind, pasted: string, files: readonly SongFile[], maxBytes: number): SongFile[] {
  const texts = (kind === "SONG_PACK" ? pastedSongs(pasted) : [pasted]).filter((text) => text.trim());
  const all = [...texts.map((text, index) => ({ name: `Pasted ${index + 1}`, text })), ...files];
  if (all.length === 0) throw new Error("Paste some text or add a file first.");
  if (new Blob(all.map(({ text }) => text)).size > maxBytes) {
    throw new Error(`That is more than ${megabytes(maxBytes)} of text in all.`);
  }
  return all;
}
