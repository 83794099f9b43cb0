export const FRUIT = {
  apple: "It keeps the doctor away",
  banana: "Long and yellow",
  "ice cream": "Cold and sweet",
  lemon: "Sour and yellow",
  orange: "A colour too",
  "crème brûlée": "A pudding with a burnt top",
};

/** Thirty words, each with a hint of about `length` characters. */
export function longList(length: number) {
  const words = `mountain river forest desert island valley glacier volcano ocean harbour meadow canyon prairie lagoon
    plateau estuary peninsula waterfall tundra savannah cliff beach marsh cavern summit delta jungle reef oasis stream`;
  const filler = "a feature of the land that geographers describe, measure and draw on their maps, ".repeat(3);
  return Object.fromEntries(
    words.split(/\s+/).map((word, index) => [word, `Hint${index}x ${filler}`.slice(0, length).trim()]),
  );
}

export async function signIn({ page, open }) {
  const reply = await page.request.post("/graphql", { data: { query: "mutation { sessionCreate { token } }" } });
  const token = JSON.stringify((await reply.json()).data.sessionCreate.token);
  await open();
  await page.evaluate((value) => localStorage.setItem("worderly-place.token", value), token);
}

/** Makes a list, from words and their hints, as the visitor's own. */
export async function makeList(visitor, hints: Record<string, string>, language?: string) {
  if (visitor.page.url() === "about:blank") await signIn(visitor);
  const text = ["word\thint", ...Object.entries(hints).map((entry) => entry.join("\t"))].join("\n");
  const create = `mutation ($text: String!, $language: String) { wordListCreate(name: "Week 3", text: $text, language: $language) { id } }`;
  return (await visitor.api(create, { text, language })).wordListCreate.id;
}

/** The play screen, for a player who knows the list. */
export function solving({ page }, hints: Record<string, string>) {
  const clue = page.locator("#present-clue");
  return {
    clue,
    box: page.getByRole("textbox", { name: /^Your answer to/ }),
    word: async () => (await page.locator(".square.in-word").allTextContents()).join(""),
    pick: (word: string) => page.locator(".clue-list").getByRole("button", { name: hints[word] }).click(),
    async answer() {
      const shown = await clue.textContent();
      return Object.keys(hints).find((word) => shown.includes(hints[word])) ?? "";
    },
  };
}
