import { beforeAll, expect, test } from "vitest";
import { createTestCorpus } from "../../../engine/testing/engine";
import { computeAgreement } from "./measures";

/** By coder and code: whether sentence `i` has it. Navy is a subcode of War. */
const RULES = {
  Ann: { War: (i) => i % 3 === 0, Navy: (i) => i % 7 < 2, Trade: (i) => i % 5 === 1 },
  Bob: {
    War: (i) => (i % 3 === 0 && i % 4 !== 0) || i % 11 === 5,
    Navy: (i) => i % 7 < 1,
    Trade: (i) => i % 5 === 1 || i % 13 === 0,
  },
};
const LENGTHS = Array.from({ length: 60 }, (_, i) => (i % 4) + 2);
const coders = ["Ann", "Bob"];
let corpus;

beforeAll(async () => {
  const text = LENGTHS.map((length) => `One${" word".repeat(length - 1)}.`).join(" ");
  corpus = await createTestCorpus([text, "Only Ann coded this.", "Nobody coded this."], { limits: { words: 32 } });
  let position = 0;
  const sentences = LENGTHS.map((length) => ({ documentId: 0, position: (position += length) - length, length }));
  for (const [coder, rules] of Object.entries(RULES))
    for (const [code, hasCode] of Object.entries(rules))
      await corpus.codePassages({ code, coder, passages: sentences.filter((_, i) => hasCode(i)) });
  await corpus.editCode({ code: "Navy", parent: "War" });
  await corpus.codePassages({ code: "War", coder: "Ann", passages: [{ documentId: 1, position: 1, length: 1 }] });
});

// Pairs of κ and α from AnnotationTask in NLTK 3.10.3, for War, Navy, Trade and the whole set of codes.
test.each([
  [
    "sentence",
    [
      [0.5714285714, 0.5692007797],
      [0.5833333333, 0.5734767025],
      [0.8148148148, 0.8152173913],
      [0.5664739884, 0.5673513907],
    ],
  ],
  [
    "word",
    [
      [0.6410579345, 0.6386619463],
      [0.5786407767, 0.5661511741],
      [0.8387096774, 0.8383487654],
      [0.6239100437, 0.6226785556],
    ],
  ],
])("κ and α by %s equal NLTK's", async (unit, expected) => {
  const { rows, overall } = await corpus.codingAgreement({ coders, unit });
  expect([...rows, overall].map(({ kappa, alpha }) => [kappa, alpha])).toEqual(
    expected.map((pair) => pair.map((value) => expect.closeTo(value, 9))),
  );
});

test("κ and α of the passages that both coded equal NLTK's", async () => {
  expect(await corpus.codingAgreement({ coders, unit: "passage" })).toMatchObject({
    unitCount: 30,
    overall: { kappa: expect.closeTo(0.6694214876, 9), alpha: expect.closeTo(0.673582296, 9) },
  });
});

test("a document counts if both coded in it, or on request", async () => {
  expect(await corpus.codingAgreement({ coders })).toMatchObject({
    documentCount: 1,
    unitCount: 60,
    method: { notices: [expect.stringContaining("leaves out 1 document")] },
  });
  const { rows } = await corpus.codingAgreement({ coders, unit: "document", allDocuments: true });
  expect(rows[0]).toMatchObject({ code: "War", both: 1, onlyFirst: 1, onlySecond: 0, neither: 1 });
  await expect(corpus.codingAgreement({ coders: ["Ann", "Eve"] })).rejects.toMatchObject({ code: "CODER_NOT_FOUND" });
});

test("the listed passages are exactly the units on which the coders differ", async () => {
  for (const unit of ["word", "sentence", "passage"]) {
    for (const { code, onlyFirst, onlySecond } of (await corpus.codingAgreement({ coders, unit })).rows) {
      const { rows } = await corpus.codingDisagreements({ coders, unit, code });
      expect(rows.reduce((sum, { unitCount }) => sum + unitCount, 0)).toBe(onlyFirst + onlySecond);
    }
  }
  expect((await corpus.codingDisagreements({ coders, limit: 1 })).rows).toMatchObject([
    { text: "One word", firstCodes: ["War", "Navy"], secondCodes: ["Navy", "Trade"] },
  ]);
});

test("κ and α are undefined where nothing varies", () => {
  expect(computeAgreement([["a", "a", 5]])).toEqual({ agreement: 1, kappa: null, alpha: null });
  expect(computeAgreement([])).toEqual({ agreement: null, kappa: null, alpha: null });
});
