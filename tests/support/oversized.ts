const times = (count, part) => Array.from({ length: count }, (_, at) => part(at)).join(" ");
const query = (text) => () => JSON.stringify({ query: text() });

/** GraphQL requests past each limit, with a word that the refusal must name. */
export const OVERSIZED = {
  "a 5 MB body": { names: "bytes", body: query(() => `{ __typename } #${"x".repeat(5_000_000)}`) },
  "JSON nested a million deep": { names: "nested", body: () => `{"variables":${"[".repeat(1e6)}${"]".repeat(1e6)}}` },
  "a list of a million values": {
    names: "values",
    body: () => JSON.stringify({ variables: { words: Array(1e6).fill("") } }),
  },
  "a million tokens": { names: "tokens", body: query(() => `{ ${"a ".repeat(1e6)} }`) },
  "a million comments": { names: "lines", body: query(() => `{ __typename ${"#\n".repeat(1e6)} }`) },
  "a million directives": { names: "tokens", body: query(() => `{ __typename ${"@a ".repeat(1e6)} }`) },
  "selections nested 900 deep": { names: "nesting", body: query(() => "{a".repeat(900) + "}".repeat(900)) },
  "a value nested 900 deep": { names: "nesting", body: query(() => `{ a(b: ${"[".repeat(900)}${"]".repeat(900)}) }`) },
  "nesting by fragments": {
    names: "nesting",
    body: query(() => `{ ...F0 } ${times(30, (at) => `fragment F${at} on Query { a { ...F${at + 1} } }`)}`),
  },
  "fragments that double 40 times": {
    names: "fields",
    body: query(() => `{ ...F0 } ${times(40, (at) => `fragment F${at} on Query { ...F${at + 1} ...F${at + 1} }`)}`),
  },
  "one field 1,500 times": { names: "fields", body: query(() => `{ wizards { ${"id ".repeat(1500)} } }`) },
  "an unused fragment of 1,500 fields": {
    names: "fields",
    body: query(() => `{ __typename } fragment F on Wizard { ${"id ".repeat(1500)} }`),
  },
  "an alias of 1 MB": { names: "name", body: query(() => `{__schema{types{fields{${"a".repeat(1e6)}:name}}}}`) },
  "16 aliases": { names: "aliases", body: query(() => `{ session { ${times(16, (at) => `a${at}: playerName`)} } }`) },
  "9 top-level fields": {
    names: "top-level",
    body: query(() => `{ ${times(9, (at) => `a${at}: leaderboard { rank }`)} }`),
  },
  "5 mutations in a fragment": {
    names: "mutations",
    body: query(
      () => `mutation { ...M } fragment M on Mutation { ${times(5, (at) => `a${at}: hangmanStart { id }`)} }`,
    ),
  },
};
