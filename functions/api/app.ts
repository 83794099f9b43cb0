import type { Context } from "../play/context.ts";
import type { Feature } from "../play/feature.ts";
import { startApollo } from "./apollo.ts";
import { INTERNAL_ERROR } from "./errors.ts";
import { type Endpoint, graphqlEndpoint } from "./graphql.ts";
import { type HttpReply, type HttpRequest, jsonReply } from "./http.ts";
import { type Log, logEntry, type RequestNotes } from "./log.ts";
import { createSchema } from "./schema.ts";

export type App = (request: HttpRequest) => Promise<HttpReply>;

/** Any origin may call: the token travels in a header, never in a cookie. */
const COMMON_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "x-request-id, retry-after, etag",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

const PREFLIGHT: HttpReply = {
  status: 204,
  headers: {
    "access-control-allow-methods": "GET, POST, PATCH, DELETE, OPTIONS",
    // The wildcard does not cover Authorization.
    "access-control-allow-headers": "authorization, content-type, *",
    "access-control-max-age": "86400",
  },
  body: "",
};

export async function createApp(
  features: readonly Feature[],
  contextFor: (request: HttpRequest) => Context,
  log: Log,
): Promise<App> {
  const schema = createSchema(features.map(({ resolvers }) => resolvers));
  const apollo = await startApollo(schema);
  const graphql = graphqlEndpoint(apollo, schema);
  let rest: Endpoint | undefined;

  async function answer(request: HttpRequest, notes: RequestNotes): Promise<HttpReply> {
    if (request.method === "OPTIONS") return PREFLIGHT;
    const context = { ...contextFor(request), notes };
    if (request.path === "/graphql") return graphql(request, context);
    rest ??= (await import("./rest/endpoint.ts")).restEndpoint(
      apollo,
      schema,
      features.flatMap(({ routes }) => routes),
    );
    return rest(request, context);
  }

  return async (request) => {
    const started = performance.now();
    const notes: RequestNotes = { route: null, fields: [], faults: [] };
    const reply = await answer(request, notes).catch((fault: unknown) => {
      notes.faults.push(fault);
      return jsonReply(500, {
        errors: [{ message: INTERNAL_ERROR.message, extensions: { code: INTERNAL_ERROR.code } }],
      });
    });
    log(logEntry(request.id, notes, reply.status, performance.now() - started));
    return { ...reply, headers: { ...COMMON_HEADERS, ...reply.headers, "x-request-id": request.id } };
  };
}
