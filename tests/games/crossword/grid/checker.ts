// Judges a layout by reading the finished grid, and shares no code with the generator.

const cellsOf = (words, { word, row, column, direction }) =>
  words[word].map((_, at) => (direction === "ACROSS" ? [row, column + at] : [row + at, column]));

function gridOf(words, { rows, columns, placements }) {
  const grid = Array.from({ length: rows }, () => Array(columns).fill(null));
  for (const placement of placements) {
    for (const [at, [row, column]] of cellsOf(words, placement).entries()) {
      if (grid[row]?.[column] === null) grid[row][column] = words[placement.word][at];
    }
  }
  return grid;
}

/** Every unbroken run of letters, by its start and direction. */
function runsOf(grid) {
  const runs = new Map();
  const readLines = (lines, name) => {
    for (const [index, line] of lines.entries()) {
      for (const start of line.keys()) {
        if (line[start] === null || (start > 0 && line[start - 1] !== null)) continue;
        const end = line.indexOf(null, start);
        runs.set(name(index, start), line.slice(start, end < 0 ? undefined : end));
      }
    }
  };
  const columns = grid[0].map((_, column) => grid.map((line) => line[column]));
  readLines(grid, (row, column) => `${row},${column} ACROSS`);
  readLines(columns, (column, row) => `${row},${column} DOWN`);
  return runs;
}

export function faultsOf(words, layout) {
  const faults = [];
  const placed = layout.placements.map(({ word }) => word).sort((a, b) => a - b);
  if (String(placed) !== String([...words.keys()])) faults.push("not every word is placed once");
  const grid = gridOf(words, layout);
  const runs = runsOf(grid);
  for (const { word, row, column, direction } of layout.placements) {
    const start = `${row},${column} ${direction}`;
    if (JSON.stringify(runs.get(start)) !== JSON.stringify(words[word])) faults.push(`${start} is not word ${word}`);
    runs.delete(start);
  }
  for (const [start, run] of runs) if (run.length > 1) faults.push(`${start} is no word`);
  const edges = [grid[0], grid.at(-1), grid.map((line) => line[0]), grid.map((line) => line.at(-1))];
  if (edges.some((edge) => edge.every((cell) => cell === null))) faults.push("a margin is empty");
  return faults;
}

/** How many groups of crossing words there are. */
export function piecesOf(words, { placements }) {
  let pieces = [];
  for (const placement of placements) {
    const cells = cellsOf(words, placement).map(String);
    const joined = pieces.filter((piece) => cells.some((cell) => piece.includes(cell)));
    pieces = [...pieces.filter((piece) => !joined.includes(piece)), [...cells, ...joined.flat()]];
  }
  return pieces.length;
}

export const picture = (words, layout) =>
  gridOf(words, layout)
    .map((line) => line.map((cell) => cell ?? "·").join(" "))
    .join("\n");
