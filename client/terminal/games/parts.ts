import type { Option } from "../front.ts";
import { faint, red, type Text } from "../text.ts";

const MOST_HEARTS = 12;

/** What is lost has another shape, so that it shows without colour. */
export function hearts(left: number, atStart: number): Text {
  if (Math.max(left, atStart) > MOST_HEARTS) return red(`♥ × ${left}`);
  return [red("♥ ".repeat(left)), faint("♡ ".repeat(Math.max(0, atStart - left)))];
}

export function meter(filled: number, length: number): Text {
  return ["●".repeat(Math.min(filled, length)), faint("○".repeat(Math.max(0, length - filled)))];
}

export function numbers(most: number): Option<string>[] {
  return Array.from({ length: most }, (_, index) => ({ value: `${index + 1}`, label: `${index + 1}` }));
}
