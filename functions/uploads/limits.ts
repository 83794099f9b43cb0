import { Refusal } from "../engine/refusal.ts";

export const MEGABYTE = 1024 * 1024;

export const UPLOAD_LIMITS = {
  maxBytes: MEGABYTE,
  maxWords: 100_000,
  maxSongs: 200,
  maxPerSession: 100,
  maxBytesPerSession: 10 * MEGABYTE,
} as const;

/** Gives the size of the texts in UTF-8. */
export function requireSmall(texts: readonly string[]): number {
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  if (bytes <= UPLOAD_LIMITS.maxBytes) return bytes;
  const message = `An upload can have at most 1 MB of text, and this has ${bytes} bytes.`;
  throw new Refusal("LIMIT_EXCEEDED", "UPLOAD_TOO_LARGE", message, { most: UPLOAD_LIMITS.maxBytes });
}
