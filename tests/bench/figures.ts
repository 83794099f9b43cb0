export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => percentile(values, 0.5);

export const ms = (value) => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
const megabytes = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;
export const ratio = (value, baseline) => `${(value / baseline).toFixed(2)}×`;

export async function timed(action) {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

/** The median time of each action. They take turns, so that a busy moment slows all alike. */
export async function medianTimes(rounds, actions) {
  const times = actions.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, action] of actions.entries()) times[at].push(await timed(action));
  }
  return times.map(median);
}

/** Prints rows, the first of which is the header, as a Markdown table. */
export function printTable(title, rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const line = (row) => `| ${row.map((cell, column) => String(cell).padEnd(widths[column])).join(" | ")} |`;
  const rule = widths.map((width) => "-".repeat(width));
  console.log(`\n${title}\n\n${[rows[0], rule, ...rows.slice(1)].map(line).join("\n")}`);
}

export function printMemory(name, requests, samples) {
  printTable(`The ${name} Lambda's resident memory`, [
    ["Requests", ...samples.map((_, at) => (at * requests) / (samples.length - 1))],
    ["Memory", ...samples.map(megabytes)],
  ]);
}
