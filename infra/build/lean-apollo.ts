import type { Plugin, PluginBuild } from "esbuild";

const unused = (name: string): string =>
  `export function ${name}() { throw new Error("${name} was left out of the bundle by lean-apollo.ts."); }`;

/** By what Apollo imports, the code to bundle in its place. */
const STAND_INS: readonly (readonly [imported: RegExp, importer: RegExp, code: string])[] = [
  // In an ES module it falls back to SHA-256 in JavaScript, and hashes the whole schema with that.
  [/^@apollo\/utils\.createhash$/, /./, 'export { createHash } from "node:crypto";'],
  // We hand Apollo a finished schema.
  [/^@graphql-tools\/schema$/, /./, unused("makeExecutableSchema")],
  // These two import all of graphql, which keeps its unused half in the bundle: the plugins that we
  // switch off, and a check for features of graphql 17.
  [/^\.\/plugin\/\w+(\/default)?\/index\.js$/, /ApolloServer\.js$/, "export {};"],
  [/^graphql$/, /incrementalDeliveryPolyfill\.js$/, 'export { execute, version } from "graphql";'],
  // It prints the schema only to tell apart the cached queries of several schemas, and we have one.
  [
    /^graphql$/,
    /ApolloServer\.js$/,
    'export { GraphQLError, assertValidSchema, print } from "graphql"; export const printSchema = () => "";',
  ],
  // Its CommonJS copy would be bundled beside ours.
  [/^lru-cache$/, /utils\.keyvaluecache/, 'export { LRUCache } from "lru-cache";'],
];

/** Trims Apollo to what the API Lambda uses, for its cold start. The fault tests and the rehearsal run the result. */
export function leanApollo(): Plugin {
  return { name: "lean-apollo", setup: replaceImports };
}

function replaceImports(build: PluginBuild): void {
  const unmatched = new Set(STAND_INS.map(([filter, importers]) => `${filter} from ${importers}`));
  // These are Apollo's private paths, so a new version may move them.
  build.onEnd(() => ({ errors: [...unmatched].map((what) => ({ text: `Apollo no longer imports ${what}.` })) }));
  for (const [index, [filter, importers, contents]] of STAND_INS.entries()) {
    const namespace = `lean-apollo-${index}`;
    build.onResolve({ filter }, ({ importer }) => {
      if (!importer.includes("node_modules") || !importers.test(importer)) return null;
      unmatched.delete(`${filter} from ${importers}`);
      return { path: "stand-in", namespace };
    });
    build.onLoad({ filter: /./, namespace }, () => ({ contents, resolveDir: "." }));
  }
}
