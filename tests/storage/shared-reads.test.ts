import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { sharedReads } from "../../functions/storage/shared-reads.ts";

test("all who ask during a read share the next one, and a failure is not kept", async () => {
  const share = sharedReads();
  let reads = 0;
  const ask = () => share("room", () => sleep(1, ++reads));
  expect(await Promise.all([ask(), ask(), ask(), ask()])).toEqual([1, 2, 2, 2]);
  const [failed, after] = await Promise.allSettled([share("room", () => Promise.reject(new Error("down"))), ask()]);
  expect([failed.status, after.value, await ask()]).toEqual(["rejected", 3, 4]);
});
