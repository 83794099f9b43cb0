import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { schema } from "../support/client.ts";
import { audit } from "./audit.ts";
import { PHONE } from "./site.ts";
import { eventually, textOf, useSite } from "./use-site.ts";

const site = useSite();

async function explore(device?) {
  const player = await site.visitor(device);
  const { page } = player;
  await player.open();
  await player.link(/^API explorer/).click();
  await player.button("Run").waitFor();
  const box = (name: string) => page.getByRole("textbox", { name });
  const row = (name: string) => page.getByRole("group", { name, exact: true });
  const explorer = {
    ...player,
    box,
    status: page.locator(".console").getByRole("status"),
    namesIn: (name: string) => row(name).getByRole("button").allTextContents(),
    variables: async () => JSON.parse(await box("Variables").inputValue()),
    edit: async (change: object) =>
      box("Variables").fill(JSON.stringify({ ...(await explorer.variables()), ...change })),
    /** By keyboard, as the site takes two quick clicks for one. Gives the reply, and its refusal's reason. */
    async press(name = "Run") {
      await Promise.all([page.waitForEvent("request"), player.button(name).press("Enter")]);
      await textOf(explorer.status).not.toBe("Running…");
      const reply = JSON.parse((await box("Reply").inputValue()) || "{}");
      return { ...reply.data, refused: reply.errors && (reply.errors[0].extensions.reason ?? reply.errors[0].message) };
    },
    async choose(topic: string, example: string) {
      await row("Topic").getByRole("button", { name: topic }).press("Enter");
      await row("Example").getByRole("button", { name: example, exact: true }).press("Enter");
    },
    async run(topic: string, example: string) {
      await explorer.choose(topic, example);
      return explorer.press();
    },
    async curl() {
      const { stdout } = await promisify(execFile)("sh", ["-c", await box("The same call with curl").inputValue()]);
      return JSON.parse(stdout).data;
    },
  };
  return explorer;
}

test("every example runs as it stands, with the session, game, turn, list and room carried along", async () => {
  const explorer = await explore();
  await explorer.run("Lists", "Save");
  const refused: string[] = [];
  for (const topic of await explorer.namesIn("Topic")) {
    await explorer.button(topic).press("Enter");
    for (const example of await explorer.namesIn("Example")) {
      const reply = await explorer.run(topic, example);
      expect(Object.keys(reply).length > 1 || reply.refused, `${topic}, ${example}`).toBeTruthy();
      if (reply.refused) refused.push(`${topic}, ${example}: ${reply.refused}`);
    }
  }
  // One guess earns no power point, and the sample title may happen to end the round before the pass.
  expect(refused.filter((line) => line !== "Songs, Pass: GAME_OVER")).toEqual([
    expect.stringMatching(/^Worderly, Power-up/),
  ]);
  expect(await explorer.token()).toBeNull();
  const description = await explorer.page.request.get(await explorer.link("openapi.json").getAttribute("href"));
  expect((await description.json()).openapi).toMatch(/^3\.1/);
}, 120_000);

test("after a move from curl, a conflict or Load brings the turn up to date", async () => {
  const explorer = await explore();
  await explorer.run("Hangman", "Start");
  await explorer.choose("Hangman", "Guess");
  expect((await explorer.curl()).hangmanGuess.game.turn).toBe(1);
  await explorer.choose("Hangman", "Guess");
  await explorer.edit({ letter: "q" });
  expect((await explorer.press()).refused).toBe("OUT_OF_TURN");
  await textOf(explorer.status).toContain("you can run this again");
  expect(await explorer.variables()).toMatchObject({ letter: "q", turn: 1 });
  expect((await explorer.press()).hangmanGuess.game.turn).toBe(2);

  await explorer.edit({ letter: "z" });
  await explorer.curl();
  await explorer.run("Hangman", "Load");
  await explorer.choose("Hangman", "Guess");
  expect((await explorer.variables()).turn).toBe(3);
});

test("a move whose reply is lost is told in plain words, and played once however often it is sent", async () => {
  const explorer = await explore();
  const { page } = explorer;
  await explorer.run("Hangman", "Start");
  await page.route("**/graphql", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await explorer.run("Hangman", "Guess");
  await textOf(page.getByRole("alert")).toBe("The server cannot be reached. Check your connection and try again.");
  expect(await explorer.box("Reply").inputValue()).toBe("");
  for (const button of ["Run", "Send the last move again"])
    expect((await explorer.press(button)).hangmanGuess).toMatchObject({ replayed: true, game: { turn: 1 } });
  await explorer.edit({ letter: "a" });
  expect((await explorer.press()).hangmanGuess).toMatchObject({ replayed: false, game: { turn: 2 } });
});

test("a new session, or the end of one, leaves nothing of the old one behind", async () => {
  const explorer = await explore();
  await explorer.run("Hangman", "Start");
  await explorer.run("Lists", "Save");
  await explorer.run("Player", "New session");
  await explorer.choose("Hangman", "Guess");
  expect(await explorer.variables()).toMatchObject({ gameId: "start a game first", turn: null });
  await explorer.choose("Lists", "Load");
  expect(await explorer.variables()).toEqual({ wordListId: "run Save under Lists first" });

  await explorer.run("Hangman", "Start");
  await explorer.box("Query").fill("mutation { sessionDelete }");
  await explorer.curl();
  expect((await explorer.run("Hangman", "Guess")).refused).toBe("UNKNOWN_SESSION");
  expect((await explorer.variables()).gameId).toBe("start a game first");
  expect((await explorer.run("Hangman", "Start")).hangmanStart.turn).toBe(0);
});

test("the schema waits out an outage, has every operation, and leads from an argument to its types", async () => {
  const explorer = await explore(PHONE);
  const { page } = explorer;
  const reconnect = await explorer.cutApi();
  await page.reload();
  await page.getByText("Waiting for the server").waitFor();
  await reconnect();
  const search = page.getByLabel("Find a type, field or argument");
  const fields = () => page.locator("details[open] > ul > li > code > b").allTextContents();
  for (const root of [schema.getQueryType(), schema.getMutationType()]) {
    await search.fill(root.name);
    await eventually(fields).toEqual(Object.keys(root.getFields()));
  }
  await search.fill("moveid");
  await eventually(fields).toContain("crosswordGuess");
  await explorer.button("CrosswordMove").first().click();
  await eventually(fields).toEqual(Object.keys(schema.getType("CrosswordMove").getFields()));
  expect(await page.locator("details").innerText()).not.toContain("`");
  await audit(explorer);
  await search.fill("nonsense");
  await page.getByText("Nothing in the schema has that name.").waitFor();
});
