import { GraphQLBoolean, GraphQLInt, getNamedType } from "graphql";
import { HttpError, type HttpRequest, jsonBody } from "../http.ts";
import type { Operation, Parameter } from "./operations.ts";

export interface Matched {
  readonly operation: Operation;
  readonly variables: Record<string, unknown>;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    throw new HttpError(400, "BAD_USER_INPUT", "BAD_PATH", "The path has a malformed percent escape.");
  }
}

function fits(pattern: string, segments: readonly string[]): boolean {
  const parts = pattern.split("/");
  return parts.length === segments.length && parts.every((part, at) => part.startsWith("{") || part === segments[at]);
}

function fromQuery(text: string, { argument }: Parameter): unknown {
  const type = getNamedType(argument.type);
  if (type === GraphQLBoolean && /^(true|false)$/.test(text)) return text === "true";
  return type === GraphQLInt && /^-?\d+$/.test(text) ? Number(text) : text;
}

/** A mistyped `turn` would silently make a retry unsafe, so unknown names are refused. */
function requireKnown(body: object, parameters: readonly Parameter[]): void {
  const known = parameters.filter(({ place }) => place === "body").map(({ name }) => name);
  const unknown = Object.keys(body).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const message = `Unknown field ${JSON.stringify(unknown.slice(0, 50))}. This takes: ${known.join(", ") || "none"}.`;
  throw new HttpError(400, "BAD_USER_INPUT", "UNKNOWN_FIELD", message);
}

export function matchRequest(operations: readonly Operation[], request: HttpRequest): Matched {
  const segments = request.path.replace(/\/$/, "").split("/");
  const onPath = operations.filter(({ path }) => fits(path, segments));
  if (onPath.length === 0)
    throw new HttpError(404, "NOT_FOUND", "NO_SUCH_ROUTE", "There is no such route. See /api/openapi.json.");
  const operation = onPath.find(({ method }) => method === request.method);
  if (!operation) {
    const allow = onPath.map(({ method }) => method).join(", ");
    throw new HttpError(405, "BAD_USER_INPUT", "WRONG_METHOD", `This route takes ${allow}.`, { allow });
  }

  const body = request.method === "GET" ? {} : jsonBody(request);
  requireKnown(body, operation.parameters);
  const query = new URLSearchParams(request.query);
  const given = (parameter: Parameter): unknown => {
    const { name, place } = parameter;
    if (place === "path") return decoded(segments[operation.path.split("/").indexOf(`{${name}}`)] ?? "");
    const text = query.get(name);
    if (place === "query") return text === null ? undefined : fromQuery(text, parameter);
    if (text !== null)
      throw new HttpError(400, "BAD_USER_INPUT", "BAD_ARGUMENT", `Send ${name} in the JSON body, not in the address.`);
    return body[name];
  };
  const entries = operation.parameters.map((parameter) => [parameter.argument.name, given(parameter)]);
  return { operation, variables: Object.fromEntries(entries.filter(([, value]) => value !== undefined)) };
}
