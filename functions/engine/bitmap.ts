/** A set of small whole numbers as base64 text, which keeps the largest board's progress under 1 KB. */
export type Bitmap = string;

export const EMPTY_BITMAP: Bitmap = "";

export function readBitmap(bitmap: Bitmap): (index: number) => boolean {
  const bytes = Buffer.from(bitmap, "base64url");
  return (index) => ((bytes[index >> 3] ?? 0) & (1 << (index & 7))) !== 0;
}

export function withBits(bitmap: Bitmap, indexes: readonly number[]): Bitmap {
  const before = Buffer.from(bitmap, "base64url");
  const bytes = Buffer.alloc(Math.max(before.length, ...indexes.map((index) => (index >> 3) + 1)));
  before.copy(bytes);
  for (const index of indexes) bytes[index >> 3] = (bytes[index >> 3] ?? 0) | (1 << (index & 7));
  return bytes.toString("base64url");
}

export function countBits(bitmap: Bitmap): number {
  let count = 0;
  for (const byte of Buffer.from(bitmap, "base64url")) {
    for (let rest = byte; rest > 0; rest &= rest - 1) count++;
  }
  return count;
}

export function unionOf(bitmaps: readonly Bitmap[]): Bitmap {
  const all = bitmaps.map((bitmap) => Buffer.from(bitmap, "base64url"));
  const union = Buffer.alloc(Math.max(0, ...all.map(({ length }) => length)));
  for (const bytes of all) for (const [at, byte] of bytes.entries()) union[at] = (union[at] ?? 0) | byte;
  return union.toString("base64url");
}
