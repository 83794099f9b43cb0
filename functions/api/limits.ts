/** Each is well above what the site, the explorer and the standard introspection query send. */
export const LIMITS = {
  /** A 1 MB upload still fits when its client writes every accented letter as an escape. */
  bodyBytes: 4 * 1024 * 1024,
  jsonValues: 10_000,
  replyBytes: 5 * 1024 * 1024,
  /** An alias is repeated in every object of a list. */
  nameLength: 200,
  lines: 2000,
  tokens: 2000,
  depth: 20,
  fields: 500,
  aliases: 15,
  rootFields: 8,
  mutations: 4,
} as const;
