import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { PHONE } from "../browser/site.ts";
import type { Tab } from "./tab.ts";

const ENTER = "\uE007";
/** Ends the browser's own process group when its input closes, as it does even if the test is interrupted. */
const UNTIL_INPUT_ENDS = 'trap : TERM; "$@" & read line; kill 0; wait';

export const PATIENTLY = { timeout: 60_000, interval: 100 };

interface Browser {
  /** Its settings, by their paths in a new home folder. */
  files: Record<string, string>;
  command(home: string): string[];
  /** Starts a session, and gives the way to send it WebDriver's commands. */
  connect(home: string): Promise<(command: string, parameters?: object) => Promise<unknown>>;
}

async function launch({ files, command }: Browser) {
  const home = mkdtempSync(join(tmpdir(), "worderly-browser-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), text);
  }
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" };
  const child = spawn("sh", ["-c", UNTIL_INPUT_ENDS, "sh", ...command(home)], {
    env,
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const exited = once(child, "exit");
  async function close() {
    child.stdin.end();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
  return { home, close };
}

/** Playwright drives only its own builds of WebKit and Firefox, so the system's are driven by WebDriver's commands. */
export async function openByWebDriver(browser: Browser): Promise<Tab> {
  const { home, close } = await launch(browser);
  try {
    const send = await browser.connect(home);
    const evaluate = (expression: string) => send("ExecuteScript", { script: `return ${expression}`, args: [] });
    const act = (type: string, actions: object[]) => send("PerformActions", { actions: [{ id: type, type, actions }] });
    const press = (value: string) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const { width, height } = PHONE.viewport;
    await send("SetWindowRect", { width, height: height + (await evaluate("outerHeight - innerHeight")) });
    return {
      goto: (url) => send("Navigate", { url }),
      evaluate,
      click: (point) => act("pointer", [{ type: "pointerMove", ...point }, ...click]),
      type: (text) => act("key", [...text.replaceAll("\n", ENTER)].flatMap(press)),
      screenshot: async () => Buffer.from(await send("TakeScreenshot", { full: false }), "base64"),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
