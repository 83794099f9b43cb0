import stopwords from "stopwords-iso" with { type: "json" };

/** Words that every song has. `don't`, `can't`, `won't` and `ain't` are not among them: they mark a song out. */
const FILLER = new Set(
  [
    "the an this that these those some any each every such all both own other same",
    "me my mine myself you your yours yourself he him his himself she her hers herself it its itself",
    "we us our ours ourselves they them their theirs themselves who whom whose which what",
    "am is are was were be been being have has had having do does did",
    "will would shall should can could may might must cannot let",
    "isn't aren't wasn't weren't haven't hasn't hadn't doesn't didn't wouldn't shouldn't couldn't shan't",
    "and or but nor if as so than then because though although while till until yet when where why how",
    "at by for from in into of off on onto to up upon with within without out about through",
    "above across after against along among around before behind below beneath beside between",
    "again ever only many much more like get got",
    "not no there here now too very just also oh ah ooh yeah",
    // Old forms, and words clipped for the metre
    "thou thee thy thine thyself ye art wast wert hast hath hadst dost doth didst shalt wilt canst wouldst couldst",
    "unto whence thence hence thus whilst ere tis twas twere twill twould e'en ev'ry thro thru tho altho ha'e o'er e'er afore",
    // Speech as it is sung
    "em ya yer til cause cos gonna wanna gotta im ive youre d'you y'all",
  ].flatMap((group) => group.split(" ")),
);

function isEnglishFiller(word: string): boolean {
  const uncontracted = word.replace(/'(?:s|m|d|ll|ve|re)$/, "");
  return /^[a-z]$/.test(uncontracted) || FILLER.has(uncontracted);
}

const STOPWORDS: Readonly<Record<string, readonly string[]>> = stopwords;
/** Where stopwords-iso has a language under another code. */
const LISTED_AS: Readonly<Record<string, string>> = { nb: "no", nn: "no", fil: "tl" };
const CRIES = ["oh", "ah", "ooh", "yeah"];

/** The long lists were made for searching news, and run on into nouns and verbs. True filler is short. */
const MAX_STOPWORDS = 400;

/** Short words on those lists that songs are about (model-labelled). */
const NOT_FILLER: Readonly<Record<string, string>> = {
  de: "dank ende ernst gott groß große gut gute guter gutes jahr jahre lang mann neue offen tag tage tagen uhr wahr zeit",
  es: "bueno buena claro día días fin final horas hoy lejos lugar mal nueva nuevo sal sola solo tarde valor",
  fr: "beau bon cher chère force gens haut merci mille mot parle passé pense pur pure sein seul seule vive voie été",
  it: "anni anno buono cima città fine forza gente male mondo nome nuovo paese piedi tempo uomo vita",
  pt: "adeus ano anos boa bom dia fim hora horas longe lugar mal noite nome nova novo povo tarde tempo",
  ru: "белый вечер вода война время глаз год голос город дверь день дом друг душа жена жизнь жить земля люди мать мир народ ночь окно отец путь рука свет сила слово улица утро",
};

/** The words up to the greatest length that leaves no more than MAX_STOPWORDS. */
function shortest(words: readonly string[]): string[] {
  const tooLong = words.map((word) => word.length).sort((a, b) => a - b)[MAX_STOPWORDS] ?? Infinity;
  return words.filter((word) => word.length < tooLong);
}

/** Tells which words say nothing in a language (a BCP 47 tag). English stands in for one that has no list. */
export function fillerTest(language: string | null): (word: string) => boolean {
  const primary = language === null ? "en" : new Intl.Locale(language).language;
  const code = LISTED_AS[primary] ?? primary;
  const listed = code !== "en" && Object.hasOwn(STOPWORDS, code) && STOPWORDS[code];
  if (!listed) return isEnglishFiller;
  const filler = new Set([...shortest(listed), ...CRIES]);
  for (const word of NOT_FILLER[code]?.split(" ") ?? []) filler.delete(word);
  // An elision such as qu'il is filler when all its parts are.
  return (word) => filler.has(word) || word.split("'").every((part) => /^[a-z]?$/.test(part) || filler.has(part));
}
