import { createServer, request as httpRequest } from "node:http";
import { listen } from "../../infra/local/loopback.ts";

/**
 * A browser's only way out: a loopback proxy in front of the server, which a test can cut.
 * It is also the browser's proxy for all other hosts, and passes nothing on to them.
 */
export async function startLine(target: string) {
  const server = createServer((request, response) => {
    const { method, url = "", headers } = request;
    if (line.cut || !url.startsWith("/")) return response.destroy();
    const onward = httpRequest(target + url, { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  const line = { ...(await listen(server)), cut: false };
  return line;
}
