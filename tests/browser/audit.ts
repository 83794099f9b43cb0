import axe from "axe-core";
import { expect } from "vitest";
import type { Visitor } from "./visitor.ts";

/** Fails the test, and lets it go on, if the screen scrolls sideways or axe finds anything in dark or light. */
export async function audit({ page }: Visitor, screen = "") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const findings: string[] = [];
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    // The themes differ in colour only.
    const options = colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
    const { violations } = await page.evaluate(
      (only) => window.axe.run({ ...only, resultTypes: ["violations"] }),
      options,
    );
    findings.push(...violations.map(({ id, nodes }) => `${colorScheme}: ${id} at ${nodes[0].target}`));
  }
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  if (width > page.viewportSize().width) findings.push(`${width} pixels wide`);
  expect.soft(findings, screen).toEqual([]);
}
