import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { typesOf, writtenIn } from "../../infra/build/operations.ts";

const schema = readFileSync("schema.graphql", "utf8");
const check = (text: string) => typesOf(schema, writtenIn("screen.ts", `\n\nconst READ = graphql(\n\`${text}\`);`));

test("an operation's types hold the fields that it asks for", async () => {
  expect(await check("query Names { wizards { name } }")).toMatch(/NamesQuery = .*wizards: .*name: string }/);
});

test.each([
  ["query Names { wizards { nmae } }", /Cannot query field "nmae".*screen\.ts:4/s],
  ["query Word($word: Int) { definition(word: $word) { text } }", /expecting type "String!"/],
  ["{ wizards { name } }", /with a name/],
])("%s fails the build", async (text, message) => {
  expect(await check(text).catch(String)).toMatch(message);
});
