import type { Game } from "../../../../client/games/worderly.ts";
import { entriesOf, HIDDEN } from "./geometry.ts";

/** A game with what the others in its room have found. Either grid may be the newer, so a letter of either counts. */
export function withShared(game: Game, shared: readonly string[] | null): Game {
  if (!shared) return game;
  const grid = game.grid.map((text, row) => {
    const theirs = [...(shared[row] ?? "")];
    return [...text].map((letter, column) => (letter === HIDDEN ? (theirs[column] ?? HIDDEN) : letter)).join("");
  });
  return {
    ...game,
    grid,
    foundWords: entriesOf({ ...game, grid }).flatMap(({ found, pattern }) => (found ? pattern : [])),
  };
}
