import { describe, expect, test } from "vitest";
import { collectIfIdle } from "../../core/storage/locks";
import { createExactSearch, createPiecePairSearch } from "../../core/syntax/row-searches";
import { createNaiveSplitter } from "../../core/text/pieces/testing/naive-splitter";
import { createBertVocabulary } from "../../core/text/pieces/vocabulary";
import { createTestCorpus } from "../../engine/testing/engine";

const PIECES = "[UNK] the The walk talk sing ##ing ##ed ##s ##er un ##walk ship ' s a".split(" ");
const WORDS = "the The walking talked singers unwalked ship's a zebra singinging Walks".split(" ");
const generateText = (seed, length) =>
  Array.from({ length }, (_, i) => WORDS[(((i + seed) * (i + 3 * seed)) >> 1) % WORDS.length]).join(" ");
const TEXTS = {
  "1800_a.txt": generateText(1, 90),
  "1800_b.txt": generateText(2, 7),
  "1900_c.txt": generateText(3, 60),
  "1900_d.txt": WORDS.join(" "),
};

const splitNaively = (text, uncased = true) =>
  createNaiveSplitter(createBertVocabulary(PIECES, uncased))(text).map((id) => PIECES[id]);
const countItems = (items) => items.reduce((counts, item) => ({ ...counts, [item]: (counts[item] ?? 0) + 1 }), {});
const getCounts = ({ rows }) => Object.fromEntries(rows.map(({ word, count }) => [word, count]));
const allWords = Object.values(TEXTS).join(" ").split(" ");

let setUpCount = 0;
async function setUp(limits = {}) {
  const app = await createTestCorpus(TEXTS, { limits, pattern: "{year}_{letter}" });
  const addVocabulary = (name, lowercase, pieces = PIECES) =>
    app.carrel.addVocabulary({ name, lowercase, replace: true, file: new Blob([pieces.join("\n")]) });
  const [{ name: uncased }, { name: cased }] = [
    await addVocabulary(`uncased ${setUpCount}`, true),
    await addVocabulary(`cased ${setUpCount++}`, false),
  ];
  return { app, addVocabulary, uncased, cased };
}

describe.each([{}, { words: 16 }])("with shard limits %j", (limits) => {
  test("a word list counts pieces, and a search for each finds the words that contain it", async () => {
    const { app, uncased, cased } = await setUp(limits);
    for (const pieces of [uncased, cased]) {
      const split = (text) => splitNaively(text, pieces === uncased);
      const list = await app.words({ scope: { pieces } });
      const stream = split(allWords.join(" "));
      expect(getCounts(list)).toEqual(countItems(stream));
      expect(list.method.sizes["pieces in scope (N)"]).toBe(stream.length);
      for (const { word, range } of list.rows) {
        expect(range).toBe(Object.values(TEXTS).filter((text) => split(text).includes(word)).length);
        const { lines } = await app.concordance({
          scope: { pieces },
          ...createExactSearch([word], "piece"),
          limit: 1000,
        });
        expect(lines.map(({ node }) => node)).toEqual(allWords.filter((candidate) => split(candidate).includes(word)));
      }
    }
  });

  test("counts on pieces are those of a corpus whose words are the pieces", async () => {
    const { app, uncased } = await setUp(limits);
    const encodedTexts = Object.entries(TEXTS).map(([path, text]) => [
      path,
      splitNaively(text)
        .map((piece) => `p${PIECES.indexOf(piece)}`)
        .join(" "),
    ]);
    const referenceApp = await createTestCorpus(Object.fromEntries(encodedTexts), { pattern: "{year}_{letter}" });
    const where = [{ field: "year", is: [1800] }];
    const formatters = {
      words: ({ count, dp, perMillion }) => [count, dp.toFixed(9), perMillion].join(),
      cooccurrences: ({ weight }) => String(weight),
      keywords: ({ count, referenceCount, logRatio }) => [count, referenceCount, logRatio].join(),
    };
    for (const [call, options] of [
      ["words"],
      ["cooccurrences", { minCount: 1 }],
      ["keywords", { minCount: 1, threshold: 0 }],
    ]) {
      const [actual, expected] = await Promise.all([
        app[call]({ scope: { where, pieces: uncased }, ...options }),
        referenceApp[call]({ scope: { where }, ...options }),
      ]);
      expect(actual.total).toBeGreaterThan(2);
      expect(actual.rows.map(formatters[call]).sort()).toEqual(expected.rows.map(formatters[call]).sort());
    }
  });

  test("pieceRates agrees with naive counts by document and by field", async () => {
    const { app, uncased, cased } = await setUp(limits);
    const getExpectedRates = (texts) => {
      const words = texts.join(" ").split(" ");
      const rates = [true, false].map((isUncased) => ({
        pieces: splitNaively(words.join(" "), isUncased).length,
        unknown: words.filter((word) => splitNaively(word, isUncased).includes("[UNK]")).length,
      }));
      return { words: words.length, rates };
    };
    const texts = Object.values(TEXTS);
    const vocabularies = [uncased, cased];
    const { rows, overall } = await app.pieceRates({ vocabularies });
    expect(rows).toMatchObject(texts.map((text) => getExpectedRates([text])));
    expect(overall).toMatchObject(getExpectedRates(texts).rates);
    const byYear = await app.pieceRates({ vocabularies, field: "year" });
    expect(byYear.rows).toMatchObject([getExpectedRates(texts.slice(0, 2)), getExpectedRates(texts.slice(2))]);
    const { narrowed, rates } = byYear.rows[1];
    const lines = await app.concordance({
      scope: { ...narrowed, pieces: cased },
      ...createExactSearch(["[UNK]"], "piece"),
    });
    expect(lines.total).toBe(rates[1].unknown);
  });
});

test("splitWords groups forms with the same pieces, and each row's search finds its count", async () => {
  const { app, uncased, cased } = await setUp();
  for (const [vocabularies, total] of [
    [[uncased], 10],
    [[uncased, cased], 11],
  ]) {
    const { rows } = await app.splitWords({ vocabularies, sortBy: "pieces" });
    expect(rows).toHaveLength(total);
    expect(rows[0].splits[0]).toHaveLength(3);
    for (const { word, count, splits, search } of rows) {
      expect(splits).toEqual(vocabularies.map((name) => splitNaively(word, name === uncased)));
      expect((await app.concordance(search)).total).toBe(count);
    }
  }
  const listWords = async (only) =>
    (await app.splitWords({ vocabularies: [uncased, cased], only })).rows.map(({ word }) => word).sort();
  expect(await listWords("unknown")).toEqual(["zebra"]);
  expect(await listWords("different")).toEqual(["The", "Walks"]);
});

test("a stop list hides its words in any case, with marks and [UNK]", async () => {
  const { app, cased } = await setUp();
  const visible = Object.keys(getCounts(await app.words({ scope: { pieces: cased }, hideStopWords: true })));
  expect(visible).toContain("##ing");
  expect(visible.filter((piece) => ["the", "The", "'", "[UNK]"].includes(piece))).toEqual([]);
});

test("calls that cannot use pieces reject with an explanation", async () => {
  const { app, uncased } = await setUp();
  const scope = { pieces: uncased };
  await expect(app.ngrams({ scope, n: 2 })).rejects.toThrow("not of pieces");
  await expect(app.collocates({ scope, query: "the" })).rejects.toThrow("not of pieces");
  await expect(app.keywords({ scope, n: 2 })).rejects.toThrow("not of pieces");
  await expect(app.words({ scope: { ...scope, attribute: "lemma" } })).rejects.toThrow("either pieces or lemma");
  await expect(app.words({ scope: { pieces: "none" } })).rejects.toThrow('no vocabulary "none"');
  await expect(app.concordance(createExactSearch(["##ing"], "piece"))).rejects.toThrow("choose a vocabulary");
});

test("a topic model of pieces still works after its vocabulary is replaced or deleted", async () => {
  const { app, addVocabulary, uncased } = await setUp({ words: 16 });
  const model = { model: "m" };
  const noFiltering = { stopWords: [], minCount: 1, dropTop: 0 };
  const trained = await app.trainTopics({
    ...model,
    ...noFiltering,
    scope: { pieces: uncased },
    topics: 2,
    iterations: 5,
    chunkWords: 20,
  });
  const { scope } = trained.method.request;
  const getState = async () => {
    const { total } = await app.concordance({ scope, ...createExactSearch(["##ing"], "piece") });
    return [total, await (await app.exportModel({ ...model, format: "mallet-input" })).text()];
  };
  const before = await getState();
  const getTopicLines = async (number) =>
    (
      await app.concordance({
        scope,
        ...createExactSearch(["##ing"], "piece"),
        topic: { ...model, number },
        limit: 999,
      })
    ).lines;
  const addresses = new Set(
    [...(await getTopicLines(0)), ...(await getTopicLines(1))].map((line) => `${line.documentId} ${line.position}`),
  );
  expect(addresses.size).toBe(before[0]);
  // Passages are cut by words, which keep their positions.
  const passages = before[1]
    .trim()
    .split("\n")
    .map((line) => line.split("\t")[2]);
  expect(passages[1]).toBe(splitNaively(allWords.slice(20, 40).join(" ")).join(" "));
  expect(passages.join(" ")).toBe(splitNaively(allWords.join(" ")).join(" "));

  await addVocabulary(uncased, true, ["[UNK]", "the"]);
  expect(Object.keys(getCounts(await app.words({ scope: { pieces: uncased } })))).toEqual(["[UNK]", "the"]);
  expect(await getState()).toEqual(before);
  await app.carrel.deleteVocabulary({ name: uncased });
  expect(await collectIfIdle()).toBe(true);
  await app.carrel.configure({ backend: "cpu" }); // Empties the cache.
  expect(await getState()).toEqual(before);
  await app.deleteModel(model);
  await expect(app.words({ scope })).rejects.toThrow("replaced or deleted");
});

test("previewTopics with dropNames drops the pieces that occur mostly in names", async () => {
  const { uncased } = await setUp();
  const app = await createTestCorpus({ "a.txt": "Ship Talker talked Talker walked Ship walked Walked" });
  const { kept, dropped } = await app.previewTopics({ scope: { pieces: uncased }, dropNames: true, minCount: 1 });
  expect(kept.commonest).toEqual(["##ed", "walk"]);
  expect(dropped).toMatchObject([{ reason: "names", commonest: ["talk", "##er", "ship"] }]);
});

test("word vectors of pieces survive the deletion of their vocabulary, and a project export", async () => {
  const { app, uncased } = await setUp({ words: 16 });
  const { carrel, corpus } = app;
  const settings = { model: "v", algorithm: "word2vec", dimensions: 8, minCount: 1, epochs: 1, sample: 0 };
  const trained = await app.trainEmbeddings({ ...settings, scope: { pieces: uncased } });
  const stream = splitNaively(allWords.join(" "));
  expect(trained).toMatchObject({ tokens: stream.length, words: new Set(stream).size });
  const { rows } = await app.neighbours({ model: "v", query: "##ing" });
  expect(rows.map(({ word }) => word)).toContain("##ed");

  await carrel.deleteVocabulary({ name: uncased });
  const { file } = await carrel.exportProject({ corpora: [corpus] });
  await carrel.deleteCorpus({ corpus });
  await collectIfIdle();
  await carrel.openProject({ file });
  expect((await app.neighbours({ model: "v", query: "##ing" })).rows).toEqual(rows);
  const { total } = await app.concordance({
    scope: trained.settings.scope,
    ...createPiecePairSearch("walk", "##ing", 1),
  });
  expect(total).toBeGreaterThan(0);
  expect(await app.continueEmbeddings({ model: "v", epochs: 1 })).toMatchObject({ epochs: 2, tokens: stream.length });
});

test("a project file includes vocabularies, but no words of other corpora or of removed documents", async () => {
  const [{ app, addVocabulary, uncased }, other] = [
    await setUp(),
    await createTestCorpus({ "a.txt": "secret secret" }),
  ];
  const { carrel, corpus } = app;
  await Promise.all([app.learnVocabulary({ name: "mine" }), other.learnVocabulary({ name: "theirs" })]);
  const { file } = await carrel.exportProject({ corpora: [corpus] });
  await app.removeDocuments({ ids: [(await app.documents({})).rows[0].id] });
  expect((await carrel.exportProject({ corpora: [corpus] })).notes).toEqual([expect.stringContaining('"mine"')]);

  const listNames = async () => (await carrel.listVocabularies({})).map(({ name }) => name);
  const before = await listNames();
  for (const name of ["mine", "theirs"]) await carrel.deleteVocabulary({ name });
  await addVocabulary(uncased, true, ["[UNK]"]);
  await carrel.openProject({ file });
  expect(await listNames()).toEqual(
    [...before.filter((name) => name !== "theirs"), `${uncased} (2)`].sort((a, b) => (a < b ? -1 : 1)),
  );
});

test("a learnt vocabulary covers its text, punctuation too, and survives export", async () => {
  const text = "“Naïve ships,” she said; ships sail at £5 a day!";
  const app = await createTestCorpus({ "a.txt": text, "b.txt": "zzz" });
  const { carrel } = app;
  const row = await app.learnVocabulary({
    name: "own",
    size: 44,
    scope: { documents: [(await app.documents({})).rows[0].id] },
  });
  expect(row).toMatchObject({ size: 44, lowercase: true, learntFrom: app.corpus });
  const { pieces, changes } = await carrel.splitText({ vocabulary: "own", text: `${text} z` });
  expect(pieces.filter(({ unknown }) => unknown).map(({ start }) => start)).toEqual([text.length + 1]);
  expect(changes).toEqual([
    { start: 1, end: 2, normal: "n" },
    { start: 3, end: 4, normal: "i" },
  ]);
  for (const format of ["vocab.txt", "tokenizer.json"]) {
    const vocabulary = await carrel.exportVocabulary({ name: "own", format });
    const [ids] = await carrel.wordPieces({ vocabulary, texts: [`${text} z`] });
    expect([...ids]).toEqual(pieces.map(({ id }) => id));
  }
  await expect(app.learnVocabulary({ name: "own" })).rejects.toThrow("already");
  await expect(carrel.addVocabulary({ name: "own", replace: true, file: new Blob(["a"]) })).rejects.toThrow("Line 1");
  expect(await carrel.listVocabularies({})).toContainEqual(row);
});
