const INVISIBLE = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

/** Normalizing a run of marks takes time by its square. No script needs more than Unicode's "stream-safe" 30. */
export function withoutPiledMarks(text: string): string {
  return text.replace(/\p{M}{31,}/gu, (marks) => [...marks].slice(0, 30).join(""));
}

/** Undoes what editors and word processors do to text, so that readers meet one form of each thing. */
export function tidyText(text: string): string {
  return withoutPiledMarks(text.replace(INVISIBLE, ""))
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, " ")
    .replace(/[‘’ʼ´`]/g, "'")
    .replace(/[\u2010\u2011]/g, "-")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"));
}

/** One line that is safe to store and show: no control characters, no half of a surrogate pair. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
}

export function shortened(text: string, maxLength: number): string {
  return text.length > maxLength ? `${oneLine(text.slice(0, maxLength - 1))}…` : oneLine(text);
}
