// Tags are counted and modelled like words, but stop lists, name detection and case folding treat them differently.
import { expect, test } from "vitest";
import { createExactSearch } from "../../core/syntax/row-searches";
import { createTestCorpus } from "../../engine/testing/engine";

const scope = { attribute: "xpos" };
const formatLine = (tag, index) => `${index + 1}\tten\tten\tDET\t${tag}\t_\t0\tdep\t_\t_\n`;
const importTags = (tags) => createTestCorpus({ "a.conllu": `${tags.split(" ").map(formatLine).join("")}\n` });
const createListReference = (text) => ({ list: { path: "tags.csv", data: new Blob([`word,count\n${text}`]) } });

test("the count of a frame of tags equals its concordance total when some words have no tag", async () => {
  const corpus = await importTags("DT JJ NN DT _ NN DT NN NN DT JJ NN");
  const { rows } = await corpus.ngrams({ scope, n: 3, openSlot: 1, minCount: 1 });
  expect(rows[0]).toMatchObject({ text: "DT * NN", count: 3 });
  for (const { words, count } of rows)
    expect((await corpus.concordance({ scope, ...createExactSearch(words, "xpos") })).total).toBe(count);
});

test("tags are not treated as stop words or names unless the request lists them in stopWords", async () => {
  const corpus = await importTags("IN TO Ncmsn NN IN TO Ncmsn NN");
  const listVocabulary = async (request) =>
    (await corpus.previewTopics({ scope, dropNames: true, ...request })).kept.commonest;
  expect(await listVocabulary({})).toEqual(["IN", "NN", "Ncmsn", "TO"]);
  expect(await listVocabulary({ stopWords: ["IN"] })).toEqual(["NN", "Ncmsn", "TO"]);
  const request = { scope, against: createListReference("IN,900\nNN,1"), swap: true, hideStopWords: true };
  expect((await corpus.keywords(request)).rows).toMatchObject([{ text: "IN" }]);
});

test("keywords matches a reference's tag in another letter case, unless either side has both cases", async () => {
  const corpus = await importTags("NN vb PD Pd AA");
  const other = await importTags(`nn nn VB VB VB PD AA Aa Aa ${"X ".repeat(50)}X`);
  for (const against of [{ corpus: other.corpus }, createListReference("nn,2\nVB,3\nPD,1\nAA,1\nAa,2\nX,51")]) {
    const { rows } = await corpus.keywords({ scope, against, minCount: 1, threshold: 0 });
    const counts = Object.fromEntries(rows.map(({ text, referenceCount }) => [text, referenceCount]));
    expect(counts).toEqual({ NN: 2, vb: 3, PD: 1, Pd: 0, AA: 1 });
  }
});
