import { expect, test } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";

test.each([
  ["كتاب كتـــاب ـــ", ["كتاب", "كتـاب", "كت*", "كتا?"], "كتاب"],
  ["мʼясо м’ясо", ["м'ясо", "мʼясо", "мʼ*"], "м'ясо"],
  ["הרמב״ם הרמב''ם", ["הרמב״ם", "הרמב''ם", "הרמב’’ם"], "הרמב״ם"],
  ['הרמב״ם הרמב"ם', ["הרמב״ם", 'הרמב"ם', '*"ם', "*״ם"], "הרמב״ם"],
  ["צ׳יפס צ'יפס", ["צ׳יפס", "צ'יפס"], "צ'יפס"],
  ["novel·la noveŀla", ["novel·la", "noveŀla", "*·la"], "novel·la"],
])("%s is two tokens of one type", async (text, queries, word) => {
  const corpus = await createTestCorpus({ "a.txt": text });
  expect((await corpus.words()).rows).toMatchObject([{ word, count: 2 }]);
  for (const query of queries)
    for (const matchCase of [false, true])
      expect([query, (await corpus.concordance({ query, matchCase })).total]).toEqual([query, 2]);
});

test("raised digits are no part of a word, and raised letters are", async () => {
  const corpus = await createTestCorpus({
    "a.html": "<p>treaty<sup><a>12</a></sup> 19<sup>th</sup> <sup>3</sup>Nobody",
  });
  expect((await corpus.words()).rows.map(({ word }) => word)).toEqual(["19th", "nobody", "treaty"]);
});

test.each([
  [2, ["1.txt", "2.txt", "10.txt"]],
  [1, ["1.txt", "10.txt", "2.txt"]],
])("tokeniser version %i orders numbered files as %j", async (tokenizerVersion, expected) => {
  const corpus = await createTestCorpus({ "2.txt": "a", "10.txt": "a", "1.txt": "a" }, { rules: { tokenizerVersion } });
  expect((await corpus.concordance({ query: "a" })).lines.map(({ document }) => document)).toEqual(expected);
});

test("a raised note number does not hide the end of a sentence", async () => {
  const corpus = await createTestCorpus({ "a.txt": "It was signed.¹ “It held.”²³ Then it failed." });
  expect((await corpus.concordance({ query: "<s/>", syntax: "cql" })).total).toBe(3);
});

test("a lemma list applies whichever apostrophe it and the text have", async () => {
  const corpus = await createTestCorpus({ "a.txt": "мʼяса м’яса" }, { lists: { lemmas: "мʼяса, мʼясо" } });
  expect((await corpus.words({ scope: { attribute: "lemma" } })).rows).toMatchObject([{ word: "м'ясо", count: 2 }]);
});
