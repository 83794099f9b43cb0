import { chromium } from "playwright-core";
import { PHONE } from "../browser/site.ts";
import type { Tab } from "./tab.ts";

export async function openChromium(proxy: URL, executablePath: string): Promise<Tab> {
  const args = ["--disable-gpu", "--disable-quic", `--proxy-server=${proxy.host}`];
  const browser = await chromium.launch({ executablePath, args });
  const page = await browser.newPage({ viewport: PHONE.viewport });
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
