import { pick, type Random } from "./random.ts";

/** Nearly always finds a fresh item in a long list, without marking all of it. */
const RANDOM_TRIES = 20;

/** Picks so that no item repeats until all have been picked, and then not twice in a row. */
export function pickFresh<Item>(
  items: readonly Item[],
  markOf: (item: Item) => string,
  recent: readonly string[],
  random: Random,
): { item: Item; recent: string[] } {
  const used = new Set(recent);
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const item = pick(items, random);
    if (!used.has(markOf(item))) return { item, recent: [...recent, markOf(item)] };
  }
  const marked = items.map((item) => ({ item, mark: markOf(item) }));
  const fresh = marked.filter(({ mark }) => !used.has(mark));
  const notLast = marked.filter(({ mark }) => mark !== recent.at(-1));
  const { item, mark } = pick([fresh, notLast].find((some) => some.length > 0) ?? marked, random);
  const spent = new Set(fresh.length > 0 ? [] : marked.map((each) => each.mark));
  return { item, recent: [...recent.filter((other) => !spent.has(other)), mark] };
}
