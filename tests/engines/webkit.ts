import { createServer } from "node:http";
import { vi } from "vitest";
import { listen } from "../../infra/local/loopback.ts";
import { openByWebDriver, PATIENTLY } from "./webdriver.ts";

const ROUTES = {
  Navigate: "POST url",
  ExecuteScript: "POST execute/sync",
  PerformActions: "POST actions",
  SetWindowRect: "POST window/rect",
  TakeScreenshot: "GET screenshot",
};

async function freeAddress() {
  const { url, close } = await listen(createServer());
  await close();
  return new URL(url);
}

/** WebKitGTK's MiniBrowser on a virtual screen. It has no updates or telemetry. */
export async function openWebKit(proxy: URL, driver: string) {
  const address = await freeAddress();
  async function call(route: string, parameters?: object, under = "") {
    const [method, path] = route.split(" ");
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`${address}${under}${path}`, {
      method,
      body,
      signal: AbortSignal.timeout(PATIENTLY.timeout),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${route}: ${value.error}. ${value.message}`);
    return value;
  }

  return openByWebDriver({
    // With its usual buttons, the toolbar is wider than a phone.
    files: { ".config/gtk-3.0/gtk.css": "button, entry { min-width: 0; padding: 0; margin: 0; }" },
    command: () => ["xvfb-run", "--auto-servernum", driver, `--port=${address.port}`],
    async connect() {
      await vi.waitFor(() => call("GET status"), PATIENTLY);
      const alwaysMatch = {
        proxy: { proxyType: "manual", httpProxy: proxy.host, sslProxy: proxy.host, noProxy: [proxy.hostname] },
      };
      const { sessionId } = await call("POST session", { capabilities: { alwaysMatch } });
      return (command, parameters) => call(ROUTES[command], parameters, `session/${sessionId}/`);
    },
  });
}
