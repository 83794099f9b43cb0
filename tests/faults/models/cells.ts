// The models are the games once more, from the rules alone and sharing no code with the server. Each picks
// moves, applies the ones that the server acknowledged, and says what the game must then look like.

export const among = (items, random) => items[random(items.length)];

export function cellsOf({ word, row, column, direction }) {
  const [down, across] = { ACROSS: [0, 1], DOWN: [1, 0], DIAGONAL: [2, 2] }[direction];
  return [...word].map((_, at) => `${row + down * at},${column + across * at}`);
}

export const lettersIn = (grid) =>
  grid.flatMap((line, row) => [...line].flatMap((cell, column) => (/[.#]/.test(cell) ? [] : `${row},${column}`)));
