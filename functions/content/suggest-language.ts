const SAMPLE_WORDS = 2000;

/** Scripts that nearly always mean one language. Japanese comes before Chinese, whose characters it shares. */
const SCRIPTS: Readonly<Record<string, RegExp>> = {
  ja: /[\p{sc=Hiragana}\p{sc=Katakana}]/u,
  ko: /\p{sc=Hangul}/u,
  el: /\p{sc=Greek}/u,
  he: /\p{sc=Hebrew}/u,
  th: /\p{sc=Thai}/u,
  hy: /\p{sc=Armenian}/u,
  ka: /\p{sc=Georgian}/u,
  ta: /\p{sc=Tamil}/u,
  bn: /\p{sc=Bengali}/u,
  hi: /\p{sc=Devanagari}/u,
  zh: /\p{sc=Han}/u,
};

const RUSSIAN = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя";
const ARABIC = "ءآأؤإئابتثجحخدذرزسشصضطظعغفقلمنهو";

/** Each language's letters beyond a to z, and short words that its lists and songs are full of. */
const SIGNS: Readonly<Record<string, readonly [letters: string, words: string]>> = {
  en: ["", "the and of to you with that is it my"],
  es: ["áéíñóúü¿¡", "el la los las un una de del que y en con por mi"],
  fr: ["àâçéèêëîïôœùûü", "le la les un une de des du et que je se est dans pour"],
  de: ["äöüß", "der die das ein eine und ich sich nicht ist mit"],
  it: ["àèéìòù", "il lo la gli le un una di che e non per con"],
  pt: ["áàâãçéêíóôõú", "o os um uma de do da que e não com"],
  nl: ["éëï", "de het een en van ik niet is"],
  sv: ["åäöé", "en ett och att jag är inte"],
  da: ["æøåé", "en et og at jeg er ikke af mig"],
  nb: ["æøåé", "en et ei og å jeg er ikke av meg"],
  fi: ["äö", "ja on ei se että minä"],
  is: ["áðéíóúýþæö", "og að ég er"],
  pl: ["ąćęłńóśźż", "się nie w z na jest"],
  cs: ["áčďéěíňóřšťúůýž", "se je na v že"],
  sk: ["áäčďéíĺľňóôŕšťúýž", "sa je na v že"],
  hr: ["čćđšž", "se je na u da"],
  hu: ["áéíóöőúüű", "az és egy nem"],
  ro: ["ăâîșț", "și un o de în nu"],
  tr: ["âçğıöşü", "bir ve bu için"],
  ru: [RUSSIAN, "и в не что я"],
  uk: [`${RUSSIAN.replace(/[ёъыэ]/g, "")}ґєії`, "і в не що я"],
  ar: [`${ARABIC}ةكيى`, "في من على"],
  fa: [`${ARABIC}پچژکگی`, "در از به"],
};

/** A language's tag, or null unless the words point to one language more than to any other. */
export function suggestLanguage(words: readonly string[]): string | null {
  const sample = words.slice(0, SAMPLE_WORDS).map((word) => word.toLowerCase().normalize("NFC"));
  const script = Object.entries(SCRIPTS).find(
    ([, pattern]) => 5 * sample.filter((word) => pattern.test(word)).length > sample.length,
  );
  if (script) return script[0];

  const tokens = sample.flatMap((word) => word.split(" ")).filter(Boolean);
  const marked = tokens.map((token) => token.match(/[¿¡]|[^\P{L}a-z]/gu) ?? []).filter((found) => found.length > 0);
  const scores = Object.entries(SIGNS).map(([tag, [letters, shortWords]]) => {
    const common = new Set(shortWords.split(" "));
    const spelled = marked.filter((found) => found.every((letter) => letters.includes(letter))).length;
    return { tag, score: 2 * spelled - marked.length + tokens.filter((token) => common.has(token)).length };
  });
  const [best, next] = scores.sort((a, b) => b.score - a.score);
  // One loanword in a long list says nothing.
  return best && next && best.score > Math.max(next.score, tokens.length / 25) ? best.tag : null;
}
