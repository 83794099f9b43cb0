import type { BrowserContextOptions, Locator } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { openSite, type Site } from "./site.ts";

/** Opens the site for a test file, and fails any test in which a page complained. */
export function useSite(serverOptions = {}) {
  let site: Site;
  beforeAll(async () => {
    site = await openSite(serverOptions);
  });
  afterEach(async () => {
    await site.dismissVisitors();
    expect(site.problems.splice(0)).toEqual([]);
  });
  afterAll(() => site?.close());
  return { url: () => site.url, visitor: (options?: BrowserContextOptions) => site.visitor(options) };
}

export const eventually = <T>(read: () => T) => expect.poll(read, { timeout: 20_000 });

/** Waits for an element's text. */
export const textOf = (locator: Locator) => eventually(async () => (await locator.allTextContents()).join("\n"));
