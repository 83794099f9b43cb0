import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { vi } from "vitest";
import { openByWebDriver, PATIENTLY } from "./webdriver.ts";

const QUIET = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.newtabpage.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  // Each of these would go round the proxy.
  "network.dns.disabled": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
};

/** Marionette is Firefox's own port for WebDriver's commands. A message is its length in bytes, a colon, and JSON. */
async function marionette(port: number) {
  const socket = connect(port, "127.0.0.1");
  const replies = new EventEmitter();
  let unread = Buffer.alloc(0);
  socket.on("data", (bytes) => {
    unread = Buffer.concat([unread, bytes]);
    while (unread.includes(":")) {
      const start = unread.indexOf(":") + 1;
      const end = start + Number.parseInt(unread.toString("ascii", 0, start), 10);
      if (unread.length < end) return;
      const message = JSON.parse(unread.toString("utf8", start, end));
      unread = unread.subarray(end);
      replies.emit(message[1] ?? "greeting", message[2], message[3]);
    }
  });
  socket.on("error", () => socket.destroy());
  await once(replies, "greeting");
  let sent = 0;
  return async (command: string, parameters = {}) => {
    const text = JSON.stringify([0, ++sent, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [failure, result] = await once(replies, sent);
    if (failure) throw new Error(`Firefox refused ${command}: ${failure.error}. ${failure.message}`);
    return result?.value;
  };
}

export function openFirefox(proxy: URL, program: string) {
  const preferences = {
    ...QUIET,
    "marionette.port": 0,
    "network.proxy.type": 1,
    "network.proxy.http": proxy.hostname,
    "network.proxy.http_port": Number(proxy.port),
    "network.proxy.ssl": proxy.hostname,
    "network.proxy.ssl_port": Number(proxy.port),
    "toolkit.legacyUserProfileCustomizations.stylesheets": true,
  };
  return openByWebDriver({
    files: {
      "profile/user.js": Object.entries(preferences)
        .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`)
        .join("\n"),
      // With its toolbars, the window is wider than a phone.
      "profile/chrome/userChrome.css":
        ":root, body, #browser, #tabbrowser-tabbox { min-width: 0 !important; } #navigator-toolbox { display: none !important; }",
    },
    command: (home) => [program, "--headless", "--marionette", "--no-remote", "--profile", join(home, "profile")],
    async connect(home) {
      const port = await vi.waitFor(() => {
        const text = readFileSync(join(home, "profile/MarionetteActivePort"), "utf8");
        if (!text) throw new Error("Firefox has not named its port.");
        return Number(text);
      }, PATIENTLY);
      const send = await marionette(port);
      await send("NewSession");
      return send;
    },
  });
}
