import { distance } from "fastest-levenshtein";
import { Refusal } from "../../functions/engine/refusal.ts";
import type { Option } from "./definition.ts";

const SWITCHES = new Map(Object.entries({ true: true, on: true, false: false, off: false }));

export function refuse(message: string): never {
  throw new Refusal("BAD_USER_INPUT", "BAD_OPTION", message);
}

/** A command line gives only text, where JSON can give the type itself. What does not fit is left for the check. */
export function fromText({ type }: Option, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (type === "boolean") return SWITCHES.get(value) ?? value;
  return type === "number" && /^\d+$/.test(value) ? Number(value) : value;
}

export function checkValue(spelling: string, { accepts, expected }: Option, value: unknown): void {
  if (value !== undefined && !accepts(value)) refuse(`${spelling} must be ${expected}, not ${JSON.stringify(value)}.`);
}

/** Refuses a name that is unknown but near a known one. A CDK context holds other tools' keys too. */
export function refuseMisspelling(typed: string, known: readonly string[]): void {
  if (known.includes(typed)) return;
  const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");
  const letters = lettersOf(typed);
  const isNear = (name: string): boolean =>
    distance(letters, name) <= 2 || (letters.length >= 5 && (name.includes(letters) || letters.startsWith(name)));
  const [meant] = known
    .filter((name) => isNear(lettersOf(name)))
    .sort((a, b) => distance(letters, lettersOf(a)) - distance(letters, lettersOf(b)));
  if (meant) refuse(`There is no option ${typed}. Did you mean ${meant}?`);
}
