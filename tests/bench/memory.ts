import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT } from "../../infra/built.ts";
import { Bot } from "../faults/bot.ts";
import { Client } from "../support/client.ts";
import { OVERSIZED } from "../support/oversized.ts";
import { ms, printMemory, printTable, timed } from "./figures.ts";
import { withRig } from "./rig.ts";

const REQUESTS = 50_000;
const SAMPLES = 5;
/** Left alone, Node sizes its heap by this machine's memory. Lambda's runtime is reported to set these for 1 GB. */
const HEAP_OF_THE_FUNCTION = ["--max-old-space-size=922", "--max-semi-space-size=51"];

async function apiSamples({ api, guest, table }) {
  const samples = [await api.residentBytes()];
  const words = JSON.parse(readFileSync(join(BUILT.content, "api", "hangman.json"), "utf8"));
  let requests = 0;
  async function counted(request) {
    if (++requests % (REQUESTS / SAMPLES) === 0) samples.push(await api.residentBytes());
    return request();
  }
  // Three requests in four are what games leave alone: a query that was never sent before, or a definition.
  function aside() {
    if (requests % 25 === 0) return guest.rest("GET", `/api/definitions/${words[requests % words.length]}`);
    return guest.graphql(`query Q${requests} { wizards { id } }`);
  }
  async function send(token, query, variables) {
    for (let count = 0; count < 3; count++) await counted(aside);
    return counted(() => new Client(guest.send, token).graphql(query, variables));
  }
  // New players keep coming, so that a cache without a bound would show.
  let seed = 0;
  async function playOn() {
    while (requests < REQUESTS) {
      await new Bot(seed++, { send, puzzleOf: table.puzzleOf }).playWhile(
        (bot) => bot.moves < 60 && requests < REQUESTS,
      );
    }
  }
  await Promise.all([playOn(), playOn(), playOn(), playOn()]);
  return samples;
}

export const memory = () =>
  withRig(async (rig) => printMemory("API", REQUESTS, await apiSamples(rig)), HEAP_OF_THE_FUNCTION);

export const refusals = () =>
  withRig(
    async ({ guest }) => {
      const times = [];
      for (const [name, { body }] of Object.entries(OVERSIZED)) {
        const text = body();
        const time = await timed(async () => {
          const { json } = await guest.rest("POST", "/graphql", text);
          if (json.errors[0].extensions.code !== "LIMIT_EXCEEDED") throw new Error(`${name} was not refused.`);
        });
        times.push([name, time]);
      }
      const [name, slowest] = times.toSorted((a, b) => b[1] - a[1])[0];
      printTable("Requests past a limit, with the heap capped at 64 MB", [
        ["Refused", "Slowest"],
        [`${times.length} of ${times.length}`, `${ms(slowest)}, for ${name}`],
      ]);
    },
    ["--max-old-space-size=64"],
  );
