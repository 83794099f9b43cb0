import { HeaderMap } from "@apollo/server";
import type { GraphQLSchema } from "graphql";
import { LRUCache } from "lru-cache";
import type { ApiContext, Apollo } from "./apollo.ts";
import { HttpError, type HttpReply, type HttpRequest, jsonBody, jsonReply, requireSendable } from "./http.ts";
import { checkQuery } from "./query-limits.ts";

export type Endpoint = (request: HttpRequest, context: ApiContext) => Promise<HttpReply>;

const TO_EXPLORER: HttpReply = { status: 302, headers: { location: "/explorer.html" }, body: "" };

export function graphqlEndpoint(apollo: Apollo, schema: GraphQLSchema): Endpoint {
  const withinLimits = new LRUCache<string, true>({
    max: 500,
    maxSize: 100_000,
    sizeCalculation: (_, query) => query.length + 1,
  });

  return async (request, context) => {
    const { method, query: search } = request;
    const accept = request.headers.accept ?? "*/*";
    context.notes.route = "graphql";
    if (method === "GET" && search === "" && accept.includes("text/html")) return TO_EXPLORER;
    try {
      const body = method === "POST" ? jsonBody(request) : undefined;
      const query = body ? body.query : new URLSearchParams(search).get("query");
      if (typeof query === "string" && !withinLimits.get(query)) {
        checkQuery(query);
        if (/__(schema|type)\b/.test(query)) (await import("./describe-schema.ts")).describeSchema(schema);
        withinLimits.set(query, true);
      }
      const headers = new HeaderMap().set("accept", accept).set("content-type", "application/json");
      const reply = await apollo.executeHTTPGraphQLRequest({
        httpGraphQLRequest: { method, headers, search, body },
        context: async () => context,
      });
      if (reply.body.kind !== "complete") throw new Error("graphql 16 has no incremental delivery.");
      const answer = {
        status: reply.status ?? 200,
        headers: Object.fromEntries(reply.headers),
        body: reply.body.string,
      };
      requireSendable(answer);
      return answer;
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      return jsonReply(error.status, {
        errors: [{ message: error.message, extensions: { code: error.code, reason: error.reason } }],
      });
    }
  };
}
