import { expect, test } from "vitest";
import { audit } from "./audit.ts";
import { paste, SMALL_PHONE, saved } from "./list-owner.ts";
import { textOf, useSite } from "./use-site.ts";

const site = useSite();

test("one song is named from a suggestion, the next gets away, and the summary counts both", async () => {
  const player = await site.visitor();
  const { page } = player;
  await player.open("songs");
  await page.getByText("More options").click();
  await page.getByLabel(/^Level/).fill("3");
  await player.button("Start").click();
  const [title] = await player.started();
  expect(await page.locator(".ranking li").count()).toBe(3);
  await page.getByRole("combobox").fill(title.toLowerCase());
  const option = page.getByRole("option", { name: title, exact: true });
  while ((await option.getAttribute("aria-selected")) !== "true") await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await player.heading("That’s the one!").waitFor();

  await player.button("Next song").click();
  const [second] = await player.started();
  await player.button("Pass").click();
  await textOf(page.locator(".bar")).toMatch(/\d+ times/);
  await page.getByRole("combobox").fill("No such song");
  await player.button("Guess").click();
  await page.getByText("Artist:").waitFor();
  await textOf(page.locator(".last-clue .spoken-only")).toMatch(/^The title has \d+ words?: /);
  await player.button("Pass").click();
  await player.heading("It got away").waitFor();
  await textOf(page.locator(".song-title b")).toBe(second);

  await player.button("Finish").click();
  await player.heading("Well done!").waitFor();
  await page.reload();
  await textOf(page.locator(".figures dd")).toBe("1\n2");
});

test("a fan stays with a pack's link, though another round was running, until leaving it", async () => {
  const [band, fan] = [await site.visitor(), await site.visitor(SMALL_PHONE)];
  const { page } = fan;
  const lyrics = "Paper Lantern - The Wicks\nglow glow moth night\n---\nPaper Boat - The Wicks\ntide tide rope gull";
  await paste(band, "Songs", lyrics);
  await band.page.getByLabel("Name of the list").fill("Our set");
  const id = await saved(band);
  await fan.start("songs");
  await fan.button("Pass").click();
  await page.locator(".chart").waitFor();
  await page.getByRole("combobox").fill("No such song");
  await fan.button("Guess").click();
  await page.locator(".title-pattern").waitFor();
  await audit(fan, "last-clue");

  const [title] = await fan.start(`songs/list/${id}`);
  await textOf(page.locator(".pack-name")).toBe("Our set");
  await page.getByRole("combobox").fill("paper");
  await page.getByRole("option", { name: title }).click();
  await fan.button("Finish").filter({ hasText: "Finish" }).click();
  await fan.link("Play again").click();
  await fan.page.getByRole("radio", { name: /^Our set/, checked: true }).waitFor();
  expect((await fan.start("songs"))[0]).toMatch(/^Paper/);

  await band.api("mutation ($id: ID!) { songPackDelete(id: $id) }", { id });
  await page.reload();
  await textOf(page.getByRole("alert")).toContain("may have been deleted");
  expect((await fan.start("songs"))[0]).not.toMatch(/^Paper/);
});
