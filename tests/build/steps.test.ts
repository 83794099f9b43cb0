import { build } from "esbuild";
import { expect, test } from "vitest";
import { filesOf } from "../../infra/build/inputs.ts";
import { leanApollo } from "../../infra/build/lean-apollo.ts";
import { STEPS } from "../../infra/build/steps.ts";

test("a step's inputs follow from its imports", async () => {
  const files = await filesOf(STEPS.find(({ name }) => name === "words"));
  expect(files).toContain("functions/engine/random.ts");
  expect(files).not.toContain("functions/api/app.ts");
});

test("the build fails when a stand-in for a part of Apollo replaces nothing", async () => {
  const options = { bundle: true, write: false, logLevel: "silent", plugins: [leanApollo()] };
  await expect(build({ ...options, stdin: { contents: "" } })).rejects.toThrow(/Apollo no longer imports/);
});
