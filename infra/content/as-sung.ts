import { unusable } from "./text-file.ts";

/** How a printed text differs from what is sung. docs/songs.md has the notation. */
export interface Singing {
  /** `printed=>sung`, parted by `|`. */
  readonly changes: string;
  /** Numbers in the order sung, parted by spaces. Empty for all, as printed. */
  readonly stanzas: string;
}

const STANZA_BREAK = "¶";

/** `printed` starts with a title line, set apart. The result has a stanza a line, so that a change may span a line break. */
export function asSung(path: string, printed: string, { changes, stanzas }: Singing): string {
  if (changes === "" && stanzas === "") return printed;
  const [heading, ...body] = printed.trim().split(/\n\s*\n/);
  let text = body.join(STANZA_BREAK).replace(/\s+/g, " ");
  for (const change of changes.split("|").filter(Boolean)) {
    const [from = "", to = ""] = change.split("=>");
    if (!text.includes(from)) throw unusable(path, `A correction changes "${from}", which it does not hold.`);
    text = text.split(from).join(to);
  }
  const all = text.split(STANZA_BREAK);
  const stanzaAt = (number: string): string => {
    const stanza = all[Number(number) - 1];
    if (stanza === undefined) throw unusable(path, `A correction asks for stanza ${number}, but it has ${all.length}.`);
    return stanza;
  };
  return [heading, ...(stanzas === "" ? all : stanzas.split(" ").map(stanzaAt))].join("\n\n");
}
