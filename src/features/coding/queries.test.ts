// Coded passages as spans, against counts made directly from the passages.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";

const WORD_COUNT = 24;
const TEXT = Array.from({ length: WORD_COUNT }, (_, index) => (index % 3 === 2 ? "b" : "a")).join(" ");

const passage = fc.record({
  documentId: fc.integer({ min: 0, max: 1 }),
  position: fc.integer({ min: 0, max: WORD_COUNT - 9 }),
  length: fc.integer({ min: 1, max: 9 }),
  code: fc.constantFrom("War", "Navy", "Trade"),
  coder: fc.constantFrom("Ann", "Bob"),
});

const toKeys = (ranges) =>
  ranges.map(({ documentId, position, length }) => `${documentId} ${position} ${length}`).sort();
const toDistinctKeys = (ranges) => [...new Set(toKeys(ranges))];
const contains = (outer, inner) =>
  outer.documentId === inner.documentId &&
  outer.position <= inner.position &&
  inner.position + inner.length <= outer.position + outer.length;
const listWindows = (length, isIncluded = (_position) => true) =>
  [0, 1].flatMap((documentId) =>
    Array.from({ length: WORD_COUNT - length + 1 }, (_, position) => ({ documentId, position, length })).filter(
      ({ position }) => isIncluded(position),
    ),
  );

async function checkQueries(passages) {
  const corpus = await createTestCorpus([TEXT, TEXT], { limits: { words: 8 } });
  const find = async (query, request = {}) =>
    toKeys((await corpus.concordance({ query, syntax: "cql", ...request })).lines);
  await corpus.createCode({ name: "War" });
  await corpus.createCode({ name: "Navy", parent: "War" });
  const span = '<coding code="War"/>';
  // The cached result must not outlive the next change.
  expect(await find(span)).toEqual([]);
  for (const { code, coder, ...address } of passages) await corpus.codePassages({ code, coder, passages: [address] });

  const war = passages.filter(({ code }) => code !== "Trade");
  const isCoded = (range) => war.some((outer) => contains(outer, range));
  const pairs = listWindows(2, (position) => position % 3 === 1);
  const expectedByQuery = {
    [span]: war,
    '<coding code="Navy" coder="Ann"/>': war.filter(({ code, coder }) => code === "Navy" && coder === "Ann"),
    '<coding code="War"> []+ </coding>': war,
    '<coding code="War"> []+ </coding> []': war
      .map((range) => ({ ...range, length: range.length + 1 }))
      .filter(({ position, length }) => position + length <= WORD_COUNT),
    '<coding code="War"> []': war.map((range) => ({ ...range, length: 1 })),
    [`[] within ${span}`]: listWindows(1).filter(isCoded),
    [`"a" "b" within ${span}`]: pairs.filter(isCoded),
    [`"a" "b" !within ${span}`]: pairs.filter((pair) => !isCoded(pair)),
    [`${span} containing <coding code="Trade"/>`]: war.filter((outer) =>
      passages.some((inner) => inner.code === "Trade" && contains(outer, inner)),
    ),
    '(meet "b" "a" coding)': listWindows(1, (position) => position % 3 === 2).filter((word) =>
      passages.some((outer) => outer.length > 1 && contains(outer, word)),
    ),
  };
  for (const [query, expected] of Object.entries(expectedByQuery))
    expect([query, await find(query)]).toEqual([query, toDistinctKeys(expected)]);

  const words = toKeys(listWindows(1).filter(isCoded));
  expect(await find("[]", { scope: { where: [{ span: "coding", field: "code", is: ["War"] }] } })).toEqual(words);
  expect((await corpus.codeCounts()).rows[0]).toMatchObject({
    passages: toDistinctKeys(war).length,
    words: words.length,
  });
  const scope = { position: { from: 0.25, to: 0.5 } };
  const startCount = toDistinctKeys(war.filter(({ position }) => position >= 6 && position < 12)).length;
  expect([(await find(span, { scope })).length, (await corpus.codeCounts({ scope })).rows[0].passages]).toEqual([
    startCount,
    startCount,
  ]);
  expect(await find(span, { sort: ["node", "R1"] })).toEqual(toDistinctKeys(war));
}

test("every overlapping and nested passage counts", () =>
  fc.assert(fc.property(fc.array(passage, { minLength: 8, maxLength: 12 }), checkQueries), {
    seed: 1,
    numRuns: 4,
    endOnFailure: true,
  }));
