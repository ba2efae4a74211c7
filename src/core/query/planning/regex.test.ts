import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildCorpus } from "../../../features/importing/testing/corpus";
import { compileRegex } from "./regex";
import { findHitTexts, findCqlHitTexts } from "../testing/search";

const WORD = String.raw`[\p{L}\p{M}\p{N}_]`;
const NON_WORD = String.raw`[^\p{L}\p{M}\p{N}_]`;

/** Each token with its equivalent in JavaScript's syntax. */
const ATOMS = [
  ...["a", "é", "w", "-", ".", "[a-zé]", "\\p{Lu}", "(?:a|é-)"].map((atom) => [atom, atom]),
  ["\\x{e9}", "é"],
  ["(?:\\Qé-\\E)", "(?:é-)"],
  ...["\\w", "[^\\W]", "[[:word:]]", "[^[:^word:]]"].map((atom) => [atom, WORD]),
  ...["\\W", "[\\W]", "[^\\w]"].map((atom) => [atom, NON_WORD]),
  ["[^\\W\\d_]", "[\\p{L}\\p{M}]"],
  ["[[:^alpha:]]", "[^\\p{L}\\p{M}]"],
  ["\\s", "\\s"],
  ["[^\\S]", "\\s"],
];
const BOUNDARIES = [
  ["\\b", `(?:(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD}))`],
  ["\\B", `(?:(?<=${WORD})(?=${WORD})|(?<!${WORD})(?!${WORD}))`],
];

test("compileRegex matches classes and word boundaries by their Unicode definitions", async () => {
  const repeated = fc
    .tuple(fc.constantFrom(...ATOMS), fc.constantFrom("", "*", "+", "?", "{1,2}"))
    .map(([atom, quantifier]) => atom.map((source) => source + quantifier));
  const tokens = fc.array(fc.oneof(repeated, repeated, fc.constantFrom(...BOUNDARIES)), { minLength: 1, maxLength: 4 });
  const text = fc.string({ unit: fc.constantFrom(...Array.from("aéÉwЖ𝒜-'_ \u00a0٣1")), maxLength: 4 });
  await fc.assert(
    fc.property(tokens, fc.array(text, { minLength: 40, maxLength: 40 }), (pairs, texts) => {
      const [source, reference] = [0, 1].map((side) => pairs.map((pair) => pair[side]).join(""));
      const matches = compileRegex(source, true, { start: 0, end: 0 });
      expect(texts.filter(matches)).toEqual(
        texts.filter((sample) => new RegExp(`^(?:${reference})$`, "su").test(sample)),
      );
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe("searching accented text", async () => {
  const corpus = await buildCorpus(["été café cœur coeur Œuvre ŒUVRE encyclopædia Łódź søster"]);

  test.each([
    [String.raw`\bété\b`, { regex: true }, ["été"]],
    [String.raw`caf\Bé`, { regex: true }, ["café"]],
    [String.raw`caf\b.*`, { regex: true }, []],
    [String.raw`[^\W]{3,4}`, { regex: true }, ["été", "café", "cœur", "Łódź"]],
    ["coeur", {}, ["coeur"]],
    ...["coeur", "cœur", "coe*", "cœ*", "*oeur"].map((query) => [query, { matchAccents: false }, ["cœur", "coeur"]]),
    ["c?ur", { matchAccents: false }, ["cœur"]],
    ["cœ+ur", { matchAccents: false, regex: true }, ["cœur", "coeur"]],
    ["Oeuvre", { matchAccents: false, matchCase: true }, ["Œuvre"]],
    ["OEUV*", { matchAccents: false, matchCase: true }, ["ŒUVRE"]],
    ["encyclopaedia|lodz|soster", { matchAccents: false }, ["encyclopædia", "Łódź", "søster"]],
  ])("%s with %j finds %j", async (query, options, expected) => {
    expect(await findHitTexts(corpus, query, options)).toEqual(expected);
  });

  test("the CQL flag %d ignores ligatures as well as accents", async () => {
    expect(await findCqlHitTexts(corpus, '"coeur"%d')).toEqual(["cœur", "coeur"]);
  });
});
