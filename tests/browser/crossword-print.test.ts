import { expect, test } from "vitest";
import { longList, makeList } from "./crossword-player.ts";
import { PHONE } from "./site.ts";
import { eventually, useSite } from "./use-site.ts";

const site = useSite();

const pagesIn = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type \/Page\b/g)?.length;

/** What a page holds when printed. Sizes are in millimetres. */
function inspect(paper) {
  const page = paper.getBoundingClientRect();
  const parts = [...paper.querySelectorAll("li, rect, h2")];
  const isOnPage = ({ left, right, bottom }) =>
    left >= page.left - 1 && right <= page.right + 1 && bottom <= page.bottom + 1;
  return {
    cutOff: parts.filter((part) => !isOnPage(part.getBoundingClientRect())).length,
    colours: [...new Set(parts.map((part) => getComputedStyle(part).color))],
    square: (paper.querySelector("rect").getBoundingClientRect().width * 25.4) / 96,
    points: Number.parseFloat(paper.style.fontSize),
    gridLetters: paper.querySelector("svg").textContent.replace(/\d/g, "").length,
  };
}

test.each([
  [30, { square: 6.5, points: 9 }],
  [200, { square: 4, points: 6 }],
])(
  "30 words with hints of %i characters and a word bank fill one page, and their key a second",
  async (length, least) => {
    const teacher = await site.visitor({ ...PHONE, colorScheme: "dark" });
    const { page } = teacher;
    const hints = longList(length);
    await teacher.open(`crossword/print/${await makeList(teacher, hints)}`);
    const [sheet, key] = [page.locator(".paper").first(), page.locator(".paper").last()];
    const layout = await key.innerHTML();
    expect(await sheet.textContent()).not.toMatch(/mountain/i);
    await teacher.button("Another layout").click();
    await eventually(() => key.innerHTML()).not.toBe(layout);
    await page.getByRole("checkbox", { name: "Word bank" }).check();
    expect(await page.locator(".word-bank li").allTextContents()).toEqual(Object.keys(hints).sort());

    for (const format of ["A4", "Letter"]) expect(pagesIn(await page.pdf({ format }))).toBe(2);
    await page.emulateMedia({ media: "print" });
    const printed = await sheet.evaluate(inspect);
    expect(printed).toMatchObject({ cutOff: 0, colours: ["rgb(0, 0, 0)"], gridLetters: 0 });
    expect(printed.square).toBeGreaterThanOrEqual(least.square);
    expect(printed.points).toBeGreaterThanOrEqual(least.points);
    expect(await key.evaluate(inspect)).toMatchObject({ cutOff: 0, gridLetters: await key.locator("rect").count() });
    expect(await page.locator("body").innerText()).not.toMatch(/Another layout|Worksheet/);
  },
);
