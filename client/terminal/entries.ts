import type { Entry } from "./board.ts";

/** `7`, `7d` or `7 down`, before a word or after a command. */
const ADDRESS = /(?:^|(?<=^!\S+) +)(\d+)(?:([ad])| ?(?=across|down)([ad])[a-z]+)?(?: +|$)/i;

/** The open entry that a line names, and the rest of the line. `index` is null if its number fits none, or two. */
export function addressed(entries: readonly Entry[], line: string): { index?: number | null; rest: string } {
  const [, number, short, long] = ADDRESS.exec(line) ?? [];
  if (!number || entries.length === 0) return { rest: line };
  const way = (short ?? long)?.toLowerCase();
  const isNamed = ({ id }: Entry): boolean => (way ? id === number + way : Number.parseInt(id, 10) === Number(number));
  const [entry, another] = entries.filter((each) => each.open && isNamed(each));
  return { index: entry && !another ? entries.indexOf(entry) : null, rest: line.replace(ADDRESS, "") };
}

/** Goes round, forwards or backwards. */
export function nextOpen(entries: readonly Entry[], from: number, by: 1 | -1): number | null {
  const order = entries.map((_, step) => (from + by * (step + 1) + 2 * entries.length) % entries.length);
  return order.find((index) => entries[index]?.open) ?? null;
}
