// A model's counts must match their concordance lines, and its words must survive export.
import { expect, test } from "vitest";
import { createExactSearch, splitVocabularyEntry } from "../../core/syntax/row-searches";
import { createTestCorpus } from "../../engine/testing/engine";
import { generateClassTexts, SMALL_VECTOR_SETTINGS, exportModelText } from "../../engine/testing/word-classes";

const ALL_WORDS = { stopWords: [], minCount: 1, dropTop: 0, topics: 2, iterations: 1 };

/** Asserts that each neighbour's count equals its number of concordance lines, and returns the words. */
async function expectCountsMatchLines(corpus, query) {
  const { spaced } = await corpus.describeEmbeddings({ model: "m" });
  const { rows } = await corpus.neighbours({ model: "m", query });
  for (const { word, count } of rows) {
    const search = createExactSearch(splitVocabularyEntry(word, spaced), "word");
    const { total } = await corpus.concordance({ ...search, vectors: { model: "m", joined: true }, limit: 0 });
    expect([word, total]).toEqual([word, count]);
  }
  return rows.map(({ word }) => word);
}

const createConllu = (words) => ({
  "a.conllu": `${words.map((word, index) => `${index + 1}\t${word}\t${word}\tNOUN\t_\t_\t0\tdep\t_\t_\n`).join("")}\n`,
});

test("vector counts match the concordance of the training text, with phrases, sampling and later edits", async () => {
  const change = (word) =>
    ({ waa: "San Diego", wab: "Diego Rivera", wac: "San Diego Rivera", wba: "san" })[word] ?? word;
  const corpus = await createTestCorpus(generateClassTexts({ documents: 20, change }), { limits: { words: 50 } });
  await corpus.saveSubcorpus({ name: "early", scope: { except: { documents: [0, 1, 2] } } });
  const settings = {
    ...SMALL_VECTOR_SETTINGS,
    model: "m",
    phrases: true,
    scope: { subcorpus: "early" },
    documentShare: 0.8,
  };
  expect(await corpus.trainEmbeddings(settings)).toMatchObject({ wholeCorpus: false, spaced: [] });
  expect(await expectCountsMatchLines(corpus, "the")).toEqual(
    expect.arrayContaining(["san diego", "diego rivera", "san"]),
  );

  await corpus.deleteSubcorpus({ name: "early" });
  await corpus.removeDocuments({ ids: [4, 5, 6] });
  await corpus.changeRules({ lists: { spellings: "wcc, wcd" } });
  expect(await expectCountsMatchLines(corpus, "the")).toContain("wcc");
});

test("a tagged token that contains a space is not a phrase, and is exported under a unique name", async () => {
  const corpus = await createTestCorpus(
    createConllu("ox|new york|b|new york|ox|new|york|b|new_york|ox|new york".split("|")),
  );
  expect(await corpus.trainEmbeddings({ ...SMALL_VECTOR_SETTINGS, model: "m" })).toMatchObject({ wholeCorpus: true });
  expect(await expectCountsMatchLines(corpus, "ox")).toContain("new york");
  const { rows } = await corpus.sharedContexts({ model: "m", first: "new york", second: "new" });
  expect(rows.find(({ word }) => word === "ox").first.count).toBe(3);
  expect(await exportModelText(corpus, "m", "projector-metadata")).toMatch(/^new_york_\t3$.*^new_york\t1$/ms);
});

test("a piece filter finds the words in which that piece has the topic", async () => {
  const corpus = await createTestCorpus(["walking walked talking talked ".repeat(20)]);
  await corpus.carrel.addVocabulary({ name: "v", file: new Blob(["[UNK]\nwalk\ntalk\n##ing\n##ed"]) });
  const scope = { pieces: "v" };
  await corpus.trainTopics({ ...ALL_WORDS, model: "m", scope });
  const { rows } = await corpus.topicWords({ model: "m", topic: 0 });
  expect(rows).toHaveLength(4);
  for (const { word: piece, count } of rows) {
    const topic = { model: "m", number: 0, piece };
    expect((await corpus.concordance({ scope, ...createExactSearch([piece], "piece"), topic })).total).toBe(count);
  }
});

test("the mallet-input export escapes words so that MALLET's line pattern reads them all", async () => {
  const corpus = await createTestCorpus(createConllu([",5", "so\u0085on", "1,5"]));
  await corpus.trainTopics({ ...ALL_WORDS, model: "m" });
  const input = await exportModelText(corpus, "m", "mallet-input");
  expect(/^\S*[\s,]*\S*[\s,]*([^\n\u0085]*)\n$/.exec(input)?.[1]).toBe("%2C5 so%C2%85on 1,5");
});

test("trainEmbeddings finishes if its corpus is renamed meanwhile", async () => {
  const corpus = await createTestCorpus(generateClassTexts({ documents: 20 }));
  let renamed: Promise<unknown> | undefined;
  const onProgress = ({ stage }) =>
    stage === "Training vectors" && (renamed ??= corpus.renameCorpus({ to: "Renamed" }));
  const { method } = await corpus.trainEmbeddings({ ...SMALL_VECTOR_SETTINGS, model: "m", epochs: 50 }, { onProgress });
  await renamed;
  expect(method.request.corpus).toBe("Renamed");
});

test("an outdated model groups its documents by their current metadata", async () => {
  const texts = { "1801.txt": "sea ship", "1802.txt": "land corn hay", "1903.txt": "wind sail mast rope" };
  const corpus = await createTestCorpus(texts, { pattern: "{year}", limits: { words: 5 } });
  await corpus.trainTopics({ ...ALL_WORDS, model: "m" });
  const getWordCountsBy = async (field) =>
    (await corpus.topicShares({ model: "m", field })).groups.map(({ label, words }) => `${label}: ${words}`);
  await corpus.editDocuments({ ids: [2], field: "year", value: "1803" });
  await corpus.editDocuments({ ids: [1, 2], field: "author", value: "Ann" });
  await corpus.removeDocuments({ ids: [0] });
  expect(await getWordCountsBy("year")).toEqual(["1801: 2", "1802: 3", "1803: 4"]);

  await corpus.changeRules({ rules: { keepHyphens: true } });
  await corpus.editDocuments({ ids: [1], field: "author", value: "Bea" });
  expect(await getWordCountsBy("author")).toEqual(expect.arrayContaining(["Ann: 4", "Bea: 3"]));
  await corpus.continueTopics({ model: "m", iterations: 1 });
  expect(await corpus.checkCorpus()).toMatchObject({ whole: true });
});
