import { Refusal } from "../engine/refusal.ts";

const MEGABYTE = 1024 * 1024;

export const UPLOAD_LIMITS = { maxBytes: MEGABYTE, maxWords: 100_000, maxSongs: 200, maxPerSession: 10 } as const;

/** For the whole deployment, per UTC day. It is what bounds the bill, since sessions cost nothing to make. */
export const DAILY_CAP = { uploads: 500, bytes: 25 * MEGABYTE } as const;

/** Gives the size of the texts in UTF-8. */
export function requireSmall(texts: readonly string[]): number {
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  if (bytes <= UPLOAD_LIMITS.maxBytes) return bytes;
  throw new Refusal(
    "LIMIT_EXCEEDED",
    "UPLOAD_TOO_LARGE",
    `An upload can have at most 1 MB of text, and this has ${bytes} bytes.`,
  );
}
