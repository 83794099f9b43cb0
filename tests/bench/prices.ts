import { billedBytes } from "../support/table.ts";

/** US dollars in us-east-1, on demand, before any free tier. */
const PRICES = {
  readUnit: 0.125e-6,
  writeUnit: 0.625e-6,
  storedGigabyte: 0.25 + 0.2, // with point-in-time recovery
  httpApiRequest: 1e-6,
  cloudFrontRequest: 1e-6,
  sentGigabyte: 0.085,
  lambdaRequest: 0.2e-6,
  lambdaGigabyteSecond: 0.0000133334,
  loggedGigabyte: 0.5,
};

/** Not measurable without AWS: an invocation's billed time at 1 GB, and the lines that Lambda and the HTTP API log. */
const ASSUMED = { seconds: 0.03, loggedBytes: 800 };

/** As the SDK sends an item, binary values are base64. */
export function sizeOf(item = {}) {
  const decoded = Object.entries(item).map(([name, value]) => [
    name,
    value.B ? { B: Buffer.from(value.B, "base64") } : value,
  ]);
  return billedBytes(Object.fromEntries(decoded));
}

const readUnits = (items) => Math.max(1, Math.ceil(items.reduce((sum, item) => sum + sizeOf(item), 0) / 4096));

/** Bills calls by DynamoDB's rules. `items` holds the last version of each item, to tell when the index changes. */
export function unitsOf(calls, items = new Map()) {
  const units = { read: 0, write: 0 };
  const rowOf = (item) => item?.list && JSON.stringify([item.list, item.order, item.label]);
  for (const { action, input, output } of calls) {
    if (action === "PutItem") {
      const key = input.Item.pk.S + input.Item.sk.S;
      const [before, after] = [items.get(key), input.Item];
      units.write += Math.ceil(Math.max(sizeOf(before), sizeOf(after)) / 1024);
      if (rowOf(before) !== rowOf(after)) units.write += [before, after].filter(rowOf).length;
      items.set(key, after);
    } else if (action === "BatchGetItem") {
      // A batch is billed as so many reads.
      units.read += Object.values(output.Responses)
        .flat()
        .reduce((sum, item) => sum + readUnits([item]), 0);
    } else if (action === "UpdateItem") units.write++;
    else units.read += readUnits(output.Items ?? [output.Item]) / (input.ConsistentRead ? 1 : 2);
  }
  return units;
}

/** A line a service. `cached` requests end at CloudFront. */
export function billFor({ requests, cached = 0, invocations, read, write, sentBytes, storedBytes }) {
  const lines = [
    ["HTTP API", `${requests.toFixed(1)} requests`, requests * PRICES.httpApiRequest],
    [
      "CloudFront",
      `${Math.round(sentBytes / 1000)} KB sent`,
      (requests + cached) * PRICES.cloudFrontRequest + (sentBytes / 1e9) * PRICES.sentGigabyte,
    ],
    [
      "Lambda",
      `${invocations.toFixed(1)} invocations`,
      invocations * (PRICES.lambdaRequest + ASSUMED.seconds * PRICES.lambdaGigabyteSecond),
    ],
    [
      "DynamoDB",
      `${read.toFixed(1)} reads, ${write.toFixed(1)} writes`,
      read * PRICES.readUnit + write * PRICES.writeUnit,
    ],
    ["Stored for a year", `${Math.round(storedBytes)} bytes`, 12 * (storedBytes / 1e9) * PRICES.storedGigabyte],
    ["Logs", "", ((invocations * ASSUMED.loggedBytes) / 1e9) * PRICES.loggedGigabyte],
  ];
  return [...lines, ["Total", "", lines.reduce((sum, [, , dollars]) => sum + dollars, 0)]];
}
