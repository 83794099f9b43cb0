import fc from "fast-check";
import { getNullableType, isEnumType, isInputObjectType, isListType } from "graphql";
import { expect, test } from "vitest";
import { operations } from "../support/client.ts";
import { useBackend } from "../support/use-backend.ts";

const backend = await useBackend();
const numRuns = Number(process.env.INPUT_RUNS ?? 30);

const AWKWARD = [
  "",
  " ",
  "__proto__",
  "constructor",
  "<script>",
  "\u0000",
  "\ud800",
  "a.b",
  "../..",
  "%",
  "#",
  "a",
  "abc",
  "é".repeat(3000),
  "0000-00-00",
];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: "binary" }),
  fc.stringMatching(/^[a-z\n -]{1,30}$/),
);
const SCALARS = { Int: fc.oneof(fc.integer({ min: -1, max: 3 }), fc.integer()), Boolean: fc.boolean(), String: text };

/** Mostly of the right type, so that it reaches the resolver. */
function valuesOf(type, ids) {
  const inner = getNullableType(type);
  let fitting = SCALARS[inner] ?? fc.oneof(text, fc.constantFrom(...ids), fc.constantFrom(...ids));
  if (isListType(inner)) fitting = fc.array(valuesOf(inner.ofType, ids), { maxLength: 3 });
  if (isEnumType(inner)) fitting = fc.constantFrom(...inner.getValues().map(({ name }) => name));
  if (isInputObjectType(inner)) fitting = recordOf(Object.values(inner.getFields()), ids);
  return fc.oneof({ arbitrary: fitting, weight: 8 }, fc.constant(undefined), fc.jsonValue({ maxDepth: 2 }));
}

const recordOf = (members, ids) =>
  fc.record(Object.fromEntries(members.map(({ name, type }) => [name, valuesOf(type, ids)])));

function viaRest(player, { method, path, parameters }, variables) {
  const given = (place) =>
    parameters.filter((each) => each.place === place).map(({ name, argument }) => [name, variables[argument.name]]);
  const escaped = (value) => encodeURIComponent(JSON.stringify(value ?? "").replace(/^"|"$/g, ""));
  const query = given("query").map(([name, value]) => `${name}=${escaped(value)}`);
  const url = `${path.replace(/{(\w+)}/g, (_, name) => escaped(Object.fromEntries(given("path"))[name]))}?${query.join("&")}`;
  return player.rest(method, url, Object.fromEntries(given("body")));
}

const withInput = Object.entries(operations).filter(([, { parameters }]) => parameters.length > 0);

test.each(withInput)(
  "generated input to %s never gives a fault, and a refusal writes nothing",
  async (name, operation) => {
    const player = await backend.player();
    const game = `${/^(hangman|song|crossword)/.exec(name)?.[0] ?? "worderly"}Start`;
    const list = await player.call("wordListCreate", { name: "List", text: "apple\npear" });
    const args = game === "crosswordStart" ? { wordListId: list.id } : {};
    const ids = name.endsWith("Start") ? [list.id, "carols"] : [list.id, (await player.call(game, args)).id];
    const inputs = recordOf(
      operation.parameters.map(({ argument }) => argument),
      ids,
    );
    await fc.assert(
      fc.asyncProperty(inputs, fc.boolean(), async (variables, useRest) => {
        let reply;
        const calls = await backend.proxy.record(async () => {
          reply = await (useRest
            ? viaRest(player, operation, variables)
            : player.rest("POST", "/graphql", { query: operation.query, variables }));
        });
        expect(reply.status).toBeLessThan(500);
        expect(backend.logs.at(-1).faults).toBeUndefined();
        if (reply.status >= 400 || reply.json?.errors)
          expect(calls.filter(({ action }) => /Put|Write/.test(action))).toEqual([]);
      }),
      { seed: 1, numRuns },
    );
  },
);

test("generated GraphQL requests never give a fault", async () => {
  const token = fc.constantFrom(
    ...'{ } ( ) [ ] : $a ... on Query Int ! @skip if query mutation subscription fragment wizards id leaderboard first 1 null " type'.split(
      " ",
    ),
  );
  const query = fc.oneof(
    fc.array(token).map((tokens) => tokens.join(" ")),
    fc.constantFrom("{wizards{id}}", "subscription{a}", "query($a:Boolean=true){wizards @skip(if:$a){id}}"),
    fc.jsonValue(),
  );
  const member = fc.oneof(
    fc.constant(undefined),
    fc.constant({ a: null }),
    fc.constant({ persistedQuery: {} }),
    fc.jsonValue({ maxDepth: 2 }),
  );
  const request = fc.record(
    { query, variables: member, operationName: member, extensions: member },
    { requiredKeys: ["query"] },
  );
  await fc.assert(
    fc.asyncProperty(request, fc.boolean(), async (body, useGet) => {
      const search = new URLSearchParams(
        Object.entries(body).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
      );
      const reply = await (useGet
        ? backend.guest.rest("GET", `/graphql?${search}`)
        : backend.guest.rest("POST", "/graphql", body));
      expect(reply.status).toBeLessThan(500);
      expect(reply.text).not.toContain("INTERNAL_SERVER_ERROR");
    }),
    { seed: 1, numRuns: 20 * numRuns },
  );
});
