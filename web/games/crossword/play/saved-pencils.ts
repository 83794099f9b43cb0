import { readSaved, save } from "../../../state/saved.ts";
import type { Pencil } from "./pencil.ts";

const KEY = "crossword.pencils";
const GAMES_KEPT = 12;

const all = (): Record<string, Pencil> => readSaved(KEY) ?? {};

export function savedPencil(gameId: string): Pencil | undefined {
  return all()[gameId];
}

/** Keeps those of the games that were written in last. */
export function savePencil(gameId: string, pencil: Pencil): void {
  const others = Object.entries(all()).filter(([id]) => id !== gameId);
  save(KEY, Object.fromEntries([...others, [gameId, pencil]].slice(-GAMES_KEPT)));
}
