/** Letters that readers take for a form of another, though Unicode does not decompose them. */
const PLAIN_FORMS: Readonly<Record<string, string>> = { ø: "o", ł: "l", đ: "d", ħ: "h", ı: "i", ς: "σ", ё: "е" };

/**
 * Lower case without accents. Marks go only from Latin and Greek letters: in other scripts they
 * make a different letter (й is not и).
 */
export function plainLetters(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/([\p{Script=Latin}\p{Script=Greek}])\p{M}+/gu, "$1")
    .normalize("NFC")
    .replace(/[øłđħıςё]/g, (letter) => PLAIN_FORMS[letter] ?? letter);
}

/** As crosswords spell it: plain letters, with ligatures written out. */
export function plainSpelling(text: string): string {
  return plainLetters(text.normalize("NFKC")).replaceAll("ß", "ss").replaceAll("æ", "ae").replaceAll("œ", "oe");
}

let segmenter: Intl.Segmenter | undefined;

/** The segmenter copies its whole input for each character, so it gets this many code units at a time. */
const PIECE = 256;

/** The first few characters. The piece's last may go on beyond it, so it counts only at the end of the text. */
function charactersFrom(text: string, start: number, size = PIECE): string[] {
  segmenter ??= new Intl.Segmenter();
  const piece = text.slice(start, start + size + ((text.codePointAt(start + size - 1) ?? 0) > 0xffff ? 1 : 0));
  const whole: string[] = [];
  for (const { segment, index } of segmenter.segment(piece)) {
    const mayGoOn = index + segment.length === piece.length && start + piece.length < text.length;
    if (mayGoOn || index >= PIECE) break;
    whole.push(segment);
  }
  return whole.length > 0 ? whole : charactersFrom(text, start, size * 2);
}

/** What a reader counts as characters. The segmenter is slow to make, so plain ASCII does without it. */
export function characters(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  const found: string[] = [];
  for (let start = 0; start < text.length; ) {
    for (const character of charactersFrom(text, start)) {
      found.push(character);
      start += character.length;
    }
  }
  return found;
}

export function isLetter(character: string): boolean {
  return /^\p{L}/u.test(character);
}

/** The letters among the code points from one to another, both included. */
export function lettersBetween(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)).filter(isLetter);
}
