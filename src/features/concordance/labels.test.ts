import { expect, test } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";

async function createLabelledCorpus(text, rules = {}) {
  const corpus = await createTestCorpus([text], { rules });
  const getLines = async (query, request = {}) => (await corpus.concordance({ query, ...request })).lines;
  async function labelHits(query, name) {
    const lines = (await getLines(query)).map(({ documentId, position, length }) => ({ documentId, position, length }));
    await corpus.setLabel({ lines, label: name });
  }
  const getLabels = (...queries) => Promise.all(queries.map(async (query) => (await getLines(query))[0].label));
  return { corpus, getLines, labelHits, getLabels };
}

test("nodes that start on the same word have their own labels", async () => {
  const { corpus, labelHits, getLabels } = await createLabelledCorpus("the civil war ended");
  await labelHits("civil", "adjective");
  await labelHits("civil war", "event");
  expect(await getLabels("civil", "civil war", "civil war ended")).toEqual(["adjective", "event", ""]);
  expect((await corpus.breakdown({ query: "civil", by: "label" })).rows).toMatchObject([{ value: "adjective" }]);
  await labelHits("civil war", "");
  expect(await getLabels("civil", "civil war")).toEqual(["adjective", ""]);
  expect((await corpus.summary()).labels).toEqual(["adjective"]);
});

test("a label without a length is on every node that starts there, and another search does not replace it", async () => {
  const { corpus, labelHits, getLabels } = await createLabelledCorpus("the civil war ended");
  const lines = [{ documentId: 0, position: 1 }];
  await corpus.setLabel({ lines, label: "any" });
  await labelHits("civil war", "event");
  expect(await getLabels("civil", "civil war")).toEqual(["any", "event"]);
  await labelHits("civil", "");
  expect(await getLabels("civil", "civil war")).toEqual(["", "event"]);
  await corpus.setLabel({ lines, label: "" });
  expect((await corpus.summary()).labels).toEqual([]);
});

test("a label stays on its node when the word rules change its length", async () => {
  const { corpus, labelHits, getLabels } = await createLabelledCorpus("a well-known man", { keepHyphens: true });
  await labelHits("well-known", "word");
  await labelHits("well-known man", "phrase");
  await corpus.changeRules({ rules: { keepHyphens: false } });
  expect(await getLabels("well-known", "well-known man")).toEqual(["word", "phrase"]);
});

test("formerLabels keeps relabelled lines at their positions in a sort and a filter", async () => {
  const { corpus, getLines } = await createLabelledCorpus("sea sea sea");
  const first = { documentId: 0, position: 0, length: 1 };
  await corpus.setLabel({ lines: [first], label: "done" });
  const describeLines = async (request) =>
    (await getLines("sea", request)).map(({ position, label }) => `${position}${label}`);
  const [sorted, filtered] = [{ sort: ["label"] }, { only: [{ by: "label", value: "" }] }];
  expect([await describeLines(sorted), await describeLines(filtered)]).toEqual([
    ["1", "2", "0done"],
    ["1", "2"],
  ]);
  for (const request of [sorted, filtered])
    expect(await describeLines({ ...request, formerLabels: [{ ...first, label: "" }] })).toEqual(["0done", "1", "2"]);
});
