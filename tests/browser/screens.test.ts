import axe from "axe-core";
import { expect, test } from "vitest";
import { measureFirstScreen } from "./first-screen.ts";
import { DESKTOP, PHONE } from "./site.ts";
import { tour } from "./tour.ts";
import { useSite } from "./use-site.ts";

const site = useSite();

test.each([
  ["phone", PHONE],
  ["desktop", DESKTOP],
])(
  "on a %s no screen scrolls sideways, and axe finds nothing in light or dark",
  { timeout: 180_000 },
  async (_, device) => {
    const visitor = await site.visitor(device);
    const { page } = visitor;
    await page.addInitScript(axe.source);
    const findings: string[] = [];
    await tour(visitor, async (screen) => {
      for (const colorScheme of ["light", "dark"] as const) {
        await page.emulateMedia({ colorScheme });
        // The themes differ in colour only.
        const options = colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
        const { violations } = await page.evaluate(
          (only) => window.axe.run({ ...only, resultTypes: ["violations"] }),
          options,
        );
        findings.push(...violations.map(({ id, nodes }) => `${screen}, ${colorScheme}: ${id} at ${nodes[0].target}`));
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > device.viewport.width) findings.push(`${screen} is ${width} pixels wide`);
    });
    expect(findings).toEqual([]);
  },
);

test("the first screen is small, stays still, and loads no other screen", async () => {
  const { scriptGzipBytes, firstScreenBytes, layoutShift, scripts } = await measureFirstScreen(
    await site.visitor(PHONE),
  );
  expect(scriptGzipBytes).toBeLessThan(45_000);
  expect(firstScreenBytes).toBeLessThan(100_000);
  expect(layoutShift).toBe(0);
  expect(scripts).not.toMatch(/__schema|maskPattern|worderlyGuess|wordListCreate/);
});
