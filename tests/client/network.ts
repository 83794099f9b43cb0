import { Client } from "../../client/client.ts";
import { OpenGames } from "../../client/open-games.ts";
import { viaHandler } from "../support/client.ts";

export type Fault = "cut" | "lost" | Response | null;

/** A line to the real handler. `fault` may cut a request, lose its reply, or answer in the server's place. */
export function lineTo(backend) {
  const send = viaHandler(() => backend.handler);
  const line = {
    fault: (_variables): Fault | Promise<Fault> => null,
    /** Every move that the server played, as against repeated or refused. */
    played: [],
    inFlight: 0,
    async fetch(_url, { method, headers, body }) {
      line.inFlight++;
      try {
        const { variables } = JSON.parse(body);
        const fault = await line.fault(variables);
        if (fault instanceof Response) return fault;
        if (fault === "cut") throw new TypeError("fetch failed");
        const { status, text } = await send({ method, url: "/graphql", headers, body });
        const move = JSON.parse(text).data?.move;
        if (move) line.played.push({ ...variables, ...move });
        if (fault === "lost") throw new TypeError("fetch failed");
        return new Response(text, { status });
      } finally {
        line.inFlight--;
      }
    },
  };
  return line;
}

/** A page that shows one game. It retries at once, so that a test does not wait. */
export function openTab(line, storage, link, gameId) {
  const client = new Client({ url: "http://localhost", storage, fetch: line.fetch });
  const impatience = setInterval(() => client.retries.wake(), 2);
  const live = new OpenGames(client).open(link, gameId);
  return {
    client,
    live,
    close() {
      clearInterval(impatience);
      client.close();
    },
  };
}
