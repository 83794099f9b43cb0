import { expect, test } from "vitest";
import { maskedMeaning } from "../../functions/definitions/hint.ts";
import { baseWords } from "../../infra/build/definitions/base-words.ts";
import { buildTiers } from "../../infra/build/words/tiers.ts";
import { DEFINITIONS } from "./built.ts";

test.each([
  ["teacher", "teacher", "one who teaches, or has taught, in a school", "one who ___, or has ___, in a school"],
  ["cats", "cat", "a Cat's kin: wildcats, catlike hunters", "a ___'s kin: ___, ___ hunters"],
  ["ran", "run", "keep running, as a runner does", "keep ___, as a ___ does"],
  ["happiness", "happiness", "joy, when not unhappy", "joy, when not ___"],
  ["seagull", "seagull", "a gull of the sea shore", "a ___ of the ___ shore"],
  ["foot", "foot", "what ends a leg; 3 feet to the yard", "what ends a leg; 3 ___ to the yard"],
  ["wolf", "wolf", "wolves hunt in packs", "___ hunt in packs"],
  ["Cafés", "cafe", "a café serves coffee", "a ___ serves coffee"],
  ["ear", "ear", "the organ of hearing", "the organ of hearing"],
  ["theatre", "theatre", "the home of plays", "the home of plays"],
  ["quickly", "quickly", "in a quick manner", null],
  ["sadness", "sadness", "the state of being sad", null],
])("%s (%s): %s", (word, baseWord, text, hint) => {
  expect(maskedMeaning({ word, baseWord, text })).toBe(hint);
});

test("no answer's hint holds the word, its base word or a form of either", () => {
  const leaks = buildTiers().answers.flatMap((word) => {
    const definition = DEFINITIONS.get(word);
    const hint = (definition && maskedMeaning(definition))?.toLowerCase() ?? "";
    const secrets = [word, definition?.baseWord];
    // "Is" and "has" are in too many definitions for their presence to tell anything.
    const isForm = (other: string) =>
      baseWords(other).some(({ lemma }) => secrets.includes(lemma) && !/^(be|have)$/.test(lemma));
    const leaking = (hint.match(/[a-z]+/g) ?? []).filter(
      (other) => secrets.includes(other) || (word.length > 3 && other.includes(word)) || isForm(other),
    );
    return leaking.map((other) => `${word}: ${other}`);
  });
  expect(leaks).toEqual([]);
});
