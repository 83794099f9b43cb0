import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT } from "../built.ts";
import { hashOf } from "./inputs.ts";
import { STEPS } from "./steps.ts";

const stamps = join(BUILT.root, ".stamps");
mkdirSync(stamps, { recursive: true });
const only = process.argv.slice(2);
const chosen = STEPS.filter((step) => (only.length === 0 ? !step.onlyByName : only.includes(step.name)));
for (const step of chosen) {
  const stamp = join(stamps, step.name);
  const hash = await hashOf(step);
  if ([stamp, ...step.outputs].every(existsSync) && readFileSync(stamp, "utf8") === hash) continue;
  console.error(`Building the ${step.name}…`);
  rmSync(stamp, { force: true });
  await step.run();
  writeFileSync(stamp, hash);
}
