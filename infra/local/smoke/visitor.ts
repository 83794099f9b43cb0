import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "../../../client/client.ts";
import type { Ask } from "../../../client/graphql.ts";
import { memoryStorage } from "../../../client/storage.ts";

/** Longer than the HTTP API waits for a cold Lambda. */
const TIMEOUT_MS = 35_000;
const THROTTLED_TRIES = 6;

export interface Call {
  readonly method?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly json?: unknown;
}

export function ensure(condition: unknown, failure: string): asserts condition {
  if (!condition) throw new Error(failure);
}

/** One player, who knows only a deployment's public address. */
export class Visitor {
  token: string | null = null;
  private readonly client: Client;

  constructor(private readonly origin: string) {
    this.client = new Client({
      url: origin,
      storage: memoryStorage(),
      fetch: (_, { body }) => this.send("/graphql", { method: "POST", json: JSON.parse(String(body)) }),
    });
  }

  /** One try, throttling aside: a check must show the failures that a player's retries would hide. */
  readonly ask: Ask = (operation, variables) =>
    this.client.request(operation, variables, { tries: 1, token: this.token });

  /** The gateway's 429 means that nothing ran, so even a move is safe to send again. */
  async send(path: string, { method = "GET", headers, json }: Call = {}): Promise<Response> {
    const isApi = path === "/graphql" || path.startsWith("/api/");
    for (let tries = 1; ; tries++) {
      const response = await fetch(this.origin + path, {
        method,
        headers: {
          ...(isApi && this.token && { authorization: `Bearer ${this.token}` }),
          ...(json !== undefined && { "content-type": "application/json" }),
          ...headers,
        },
        body: JSON.stringify(json),
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      if (response.status !== 429 || tries === THROTTLED_TRIES) return response;
      await response.body?.cancel();
      await sleep(250 * 2 ** (tries - 1));
    }
  }

  async expect(status: number, path: string, call: Call = {}): Promise<Response> {
    const response = await this.send(path, call);
    if (response.status === status) return response;
    const body = JSON.stringify((await response.text()).slice(0, 200));
    throw new Error(`${call.method ?? "GET"} ${path} gave ${response.status}, not ${status}: ${body}`);
  }

  async rest<Reply>(status: number, path: string, json?: unknown): Promise<Reply> {
    const response = await this.expect(status, `/api${path}`, { method: json === undefined ? "GET" : "POST", json });
    return (await response.json()) as Reply;
  }
}
