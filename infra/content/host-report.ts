import type { ReadReport } from "../../functions/content/report.ts";
import { BOOKS, type BookId } from "../../functions/games/worderly/books.ts";

/** Quoted, so that a control character in a file cannot act on the terminal. */
export const quoted = (text: string): string => JSON.stringify(text);

function examplesOf({ examples }: { readonly examples: readonly string[] }): string {
  return examples.length > 0 ? ` (${examples.map(quoted).join(", ")})` : "";
}

/** What a reader made of one of the host's files or folders. */
export function reportLines(path: string, unit: string, { used, skipped, doubts }: ReadReport): string[] {
  return [
    `${path.replace(/\p{Cc}/gu, "?")}: used ${used} ${unit}${used === 1 ? "" : "s"}.`,
    ...skipped.map((skip) => `  Skipped ${skip.count}: ${skip.reason}${examplesOf(skip)}`),
    ...doubts.map((doubt) => `  Please check: ${doubt.reason}${examplesOf(doubt)}`),
  ];
}

export function bookNames(books: readonly BookId[], none: string): string {
  return books.map((id) => BOOKS[id].name).join(", ") || none;
}
