// Times handlers inside a new process, where nothing but Node is loaded. The job arrives as a message.
import { pathToFileURL } from "node:url";

function check(reply) {
  if (reply.statusCode >= 400 || reply.body?.includes('"errors"')) throw new Error(reply.body);
}

const JOBS = {
  async cold({ entry, event }) {
    const started = performance.now();
    const { handler } = await import(pathToFileURL(entry));
    check(await handler(event));
    return performance.now() - started;
  },

  /** The books take turns, so that memory is sampled over an even mix. */
  async boards({ entry, books, rounds, samples }) {
    const { handler } = await import(pathToFileURL(entry));
    const figures = books.map(() => ({ times: [], racks: [], failures: 0 }));
    const resident = [process.memoryUsage.rss()];
    for (let round = 1; round <= rounds; round++) {
      for (const [at, book] of books.entries()) {
        const before = process.cpuUsage();
        const reply = await handler({ task: "board", book, avoidRacks: [] }).catch(() => ({}));
        const { user, system } = process.cpuUsage(before);
        figures[at].times.push((user + system) / 1000);
        if (reply.board) figures[at].racks.push([...reply.board.letters].sort().join(""));
        else figures[at].failures++;
      }
      if (round % (rounds / samples) === 0) resident.push(process.memoryUsage.rss());
    }
    return { figures, resident };
  },

  /** The calls take turns, so that a busy moment slows all alike. What goes `before` one is not timed. */
  async warm({ calls, rounds }) {
    const times = calls.map(() => []);
    const handlerOf = async ({ entry, name = "handler" }) => (await import(pathToFileURL(entry)))[name];
    for (let round = 0; round < rounds; round++) {
      for (const [at, call] of calls.entries()) {
        await (await handlerOf(call.before))(call.before.event);
        const handler = await handlerOf(call);
        const started = performance.now();
        check(await handler(call.event));
        times[at].push(performance.now() - started);
      }
    }
    return times;
  },
};

process.once("message", async (job) => process.send(await JOBS[job.kind](job), () => process.exit()));
