import { CACHE_CONTROL, HASHED_FOLDER, SECURITY_HEADERS } from "../../headers.ts";
import { ensure, type Visitor } from "./visitor.ts";

function ensureHeaders(path: string, response: Response, expected: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(expected)) {
    const sent = response.headers.get(name);
    ensure(sent === value, `${path} has the header ${name}: ${sent ?? "(none)"}, not ${value}`);
  }
}

async function fetchFile(visitor: Visitor, path: string, cacheControl: string, type: string): Promise<string> {
  const response = await visitor.expect(200, path);
  ensureHeaders(path, response, { ...SECURITY_HEADERS, "cache-control": cacheControl });
  // With nosniff, a browser refuses a script or a style sheet of the wrong type.
  ensure(response.headers.get("content-type")?.includes(type), `${path} is not sent as ${type}.`);
  return response.text();
}

export async function checkSite(visitor: Visitor): Promise<string> {
  const page = await fetchFile(visitor, "/", CACHE_CONTROL.page, "html");
  const files = page.match(new RegExp(`/${HASHED_FOLDER}/[\\w.-]+\\.(js|css)\\b`, "g")) ?? [];
  ensure(files.length > 0, "The page names no script.");
  for (const path of files) {
    await fetchFile(visitor, path, CACHE_CONTROL.hashed, path.endsWith(".js") ? "javascript" : "css");
  }
  await visitor.expect(404, "/no-such-file");
  return "the page, its scripts and its styles have their security and caching headers";
}

/** What a CDN or a gateway in front of the API could drop, cache or replace. */
export async function checkApi(visitor: Visitor): Promise<string> {
  const origin = "https://example.org";
  const open = { "access-control-allow-origin": "*" };
  const health = await visitor.expect(200, "/api/health", { headers: { origin } });
  ensureHeaders("/api/health", health, { ...open, "cache-control": "no-store" });
  const headers = { origin, "access-control-request-method": "POST" };
  ensureHeaders("/graphql", await visitor.expect(204, "/graphql", { method: "OPTIONS", headers }), open);

  await visitor.expect(200, "/api");
  const large = await visitor.expect(200, "/api/openapi.json", { headers: { "accept-encoding": "gzip" } });
  ensureHeaders("/api/openapi.json", large, { "content-encoding": "gzip" });
  ensure("openapi" in Object(await large.json()), "A compressed reply was changed on the way.");
  await visitor.rest(200, "/leaderboard?first=1");
  await visitor.rest(400, "/leaderboard?first=0");
  const { code } = await visitor.rest<{ code?: string }>(404, "/word-lists/none");
  ensure(code === "NOT_FOUND", "The API's own 404 was replaced on the way.");
  return "CORS, gzip, query strings and errors pass through";
}
