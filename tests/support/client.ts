import { readFileSync } from "node:fs";
import { buildSchema } from "graphql";
import { operationsOf } from "../../functions/api/rest/operations.ts";
import { FEATURES } from "../../functions/handlers/features.ts";

export const schema = buildSchema(readFileSync(new URL("../../schema.graphql", import.meta.url), "utf8"));
const routes = FEATURES.flatMap((feature) => feature.routes);
export const operations = Object.fromEntries(
  operationsOf(schema, routes).map((operation) => [operation.id, operation]),
);

/** Sends a request to a Lambda handler as an HTTP API event. */
export const viaHandler =
  (handlerFor, sourceIp) =>
  async ({ method, url, headers, body }) => {
    const [rawPath, rawQueryString = ""] = url.split("?");
    const requestContext = { requestId: "test-request", http: { method, sourceIp } };
    const handler = await handlerFor();
    const reply = await handler({ rawPath, rawQueryString, headers, body, isBase64Encoded: false, requestContext });
    return { status: reply.statusCode, headers: reply.headers, text: reply.body };
  };

export const viaHttp =
  (base) =>
  async ({ url, ...init }) => {
    const reply = await fetch(base + url, { ...init, redirect: "manual" });
    return { status: reply.status, headers: Object.fromEntries(reply.headers), text: await reply.text() };
  };

export class Client {
  constructor(send, token = null) {
    this.send = send;
    this.token = token;
  }

  async rest(method, url, body, extraHeaders = {}) {
    const headers = { "content-type": "application/json", ...extraHeaders };
    if (this.token) headers.authorization = `Bearer ${this.token}`;
    const reply = await this.send({
      method,
      url,
      headers,
      body: typeof body === "string" ? body : JSON.stringify(body),
    });
    return { ...reply, json: reply.text ? JSON.parse(reply.text) : null };
  }

  async graphql(query, variables) {
    return (await this.rest("POST", "/graphql", { query, variables })).json;
  }

  /** Runs one root field through GraphQL, asking for every field of its result. A refusal is thrown. */
  async call(field, variables = {}) {
    const { data, errors } = await this.graphql(operations[field].query, variables);
    if (errors) throw Object.assign(new Error(errors[0].message), errors[0].extensions);
    return data[field];
  }

  async refusal(field, variables) {
    const outcome = await this.call(field, variables).catch((error) => error);
    if (!outcome?.code || !(outcome instanceof Error)) throw new Error(`${field} was not refused.`);
    return outcome;
  }

  async signUp(playerName) {
    return new Client(this.send, (await this.call("sessionCreate", { playerName })).token);
  }
}
