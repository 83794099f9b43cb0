export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A list's own hint, with its word blanked wherever it stands whole. Null if that leaves nothing. */
export function withoutWord(hint: string | null, word: string): string | null {
  const escaped = word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const masked = hint?.replace(new RegExp(`(?<!\\p{L})${escaped}(?!\\p{L})`, "giu"), "___") ?? "";
  return masked === hint || /[\p{L}\p{N}]/u.test(masked) ? masked : null;
}
