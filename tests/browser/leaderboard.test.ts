import { expect, test } from "vitest";
import { eventually, textOf, useSite } from "./use-site.ts";
import type { Visitor } from "./visitor.ts";
import { findElsewhere, startStrict } from "./worderly-player.ts";

const site = useSite();

/** Wins some games in a row and gives up the next, whose result is left open. */
async function endStreak(player: Visitor, wins: number) {
  const start = async () => (await player.api("mutation { worderlyStart(rules: FORGIVING) { id } }")).worderlyStart.id;
  for (let won = 0; won < wins; won++) {
    const id = await start();
    await findElsewhere(player, await player.answers(id), id);
  }
  await player.open(`worderly/game/${await start()}`);
  await player.giveUp();
}

async function newcomer() {
  const player = await site.visitor();
  await player.start("worderly");
  await player.giveUp();
  await player.page.locator(".standings, .no-rows").waitFor();
  return player;
}

test("a streak is listed by a name taken where it ended, each player once, and one's own row always", async () => {
  const ann = await newcomer();
  expect(await ann.page.getByLabel(/your name/).count()).toBe(0);
  await endStreak(ann, 1);
  await endStreak(ann, 2);
  await ann.page.getByText(/^This game ended a streak of 2 wins/).waitFor();
  const rows = (player: Visitor) => eventually(() => player.page.locator("tbody th").allTextContents());
  await rows(ann).toEqual(["Not listed You"]);
  await ann.takeName("Ann");
  await rows(ann).toEqual(["Ann You"]);
  await textOf(ann.page.locator("tr.mine td")).toMatch(/^1\n2\n/);

  const bo = await newcomer();
  await endStreak(bo, 1);
  await bo.open("leaderboard");
  await rows(bo).toEqual(["Ann ", "Not listed You"]);
  await bo.takeName("Bo");
  await rows(bo).toEqual(["Ann ", "Bo You"]);
  await textOf(bo.page.locator(".panel-title")).toBe("Forgiving rules\nOriginal rules");

  // As if the rows above had pushed Bo off the page.
  await bo.page.route("**/graphql", (route) => {
    const { query, variables } = route.request().postDataJSON();
    return route.continue({ postData: { query, variables: { ...variables, ...(variables?.first && { first: 1 }) } } });
  });
  await bo.page.reload();
  await textOf(bo.page.locator("tr.mine > *")).toMatch(/^2\nBo You\n1\n/);

  await startStrict(bo);
  await bo.open("leaderboard");
  await textOf(bo.page.locator(".panel-title")).toBe("Original rules\nForgiving rules");
});
