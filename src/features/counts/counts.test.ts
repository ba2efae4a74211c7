import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listCooccurrences } from "./cooccurrences";
import { countNgrams } from "./ngram-counting";
import { countsRequests } from "./api";
import { createCpuBackend } from "../../core/compute/cpu/backend";
import { Cache } from "../../core/corpus/cache";
import { Selection } from "../../core/corpus/selection";
import { createInlinePool } from "../../core/parallel/inline-pool";
import { withRecordsLock } from "../../core/storage/locks";
import { createExactSearch } from "../../core/syntax/row-searches";
import { findCorpus } from "../../engine/corpus-store";
import { createTestCorpus } from "../../engine/testing/engine";
import {
  joinDocumentWords,
  compareLists,
  documentsArbitrary,
  foldDocuments,
  assertProperty,
  shardLimitsArbitrary,
  findOccurrences,
  countItems,
} from "../../engine/testing/texts";
import { tasks } from "../tasks";

const ALL = { limit: 100_000 };
const collectNgrams = (documents, n) =>
  documents.flatMap((words) => words.slice(n - 1).map((_, start) => words.slice(start, start + n)));
const countAndSort = (grams, minCount = 1) =>
  [...countItems(grams.map((gram) => gram.join(" ")))]
    .filter(([, count]) => count >= minCount)
    .sort((a, b) => b[1] - a[1] || compareLists(a[0].split(" "), b[0].split(" ")));
const getTextCounts = (result) => result.rows.map((row) => [row.text, row.count]);

const createSelection = async (documents, limits) =>
  Selection.selectAll(
    await findCorpus((await createTestCorpus(joinDocumentWords(documents), { limits })).corpus, new Cache(1 << 26)),
  );

/** Returns a CPU context with the given batch and partition sizes. */
function createContext(batchBytes, idealSortRows = 1000) {
  const pool = createInlinePool(tasks);
  return {
    pool,
    batchBytes,
    report() {},
    compute: (_operation, _size, job) => job(createCpuBackend(pool, idealSortRows)),
  };
}

test("ngrams matches a naive count, and each count equals its concordance total", async () => {
  await assertProperty(
    [documentsArbitrary, shardLimitsArbitrary, fc.integer({ min: 1, max: 8 }), fc.integer({ min: 1, max: 3 })],
    async (documents, limits, n, minCount) => {
      const corpus = await createTestCorpus(joinDocumentWords(documents), { limits });
      const result = await corpus.ngrams({ n, minCount, ...ALL });
      expect(getTextCounts(result)).toEqual(countAndSort(collectNgrams(foldDocuments(documents), n), minCount));
      expect(result.total).toBe(result.rows.length);
      for (const row of result.rows.slice(0, 2))
        expect((await corpus.concordance(createExactSearch(row.words, "word"))).total).toBe(row.count);
    },
  );
});

test("countNgrams does not depend on the batch size, the partition size or the limit", async () => {
  const sizes = [fc.integer({ min: 8, max: 400 }), fc.integer({ min: 1, max: 50 }), fc.integer({ min: 1, max: 20 })];
  await assertProperty(
    [documentsArbitrary, shardLimitsArbitrary, ...sizes],
    async (documents, limits, bytes, rows, limit) => {
      const selection = await createSelection(documents, limits);
      const { total, types, counts } = await withRecordsLock(() =>
        countNgrams(selection, { n: 3, minCount: 1 }, limit, createContext(bytes, rows)),
      );
      const { foldedTypes } = await selection.getLexicon();
      const expected = countAndSort(collectNgrams(foldDocuments(documents), 3));
      expect(total).toBe(expected.length);
      expect(
        Array.from(counts, (count, row) => [
          Array.from(types.subarray(3 * row, 3 * row + 3), (type) => foldedTypes.at(type)).join(" "),
          count,
        ]),
      ).toEqual(expected.slice(0, limit));
    },
  );
});

test("ngrams handles a vocabulary that is too large to pack two words into one key", async () => {
  const words = Array.from({ length: 70_000 }, (_, i) => `w${i}`);
  const corpus = await createTestCorpus([words.join(" "), "w69999 w5 w66000 w69999 w5 w66000 w69999"]);
  const result = await corpus.ngrams({ n: 4, minCount: 1, limit: 2 });
  expect(result.total).toBe(69_997 + 3);
  expect(getTextCounts(result)).toEqual([
    ["w69999 w5 w66000 w69999", 2],
    ["w0 w1 w2 w3", 1],
  ]);
});

test("ngrams matches a naive count with containing, openSlot and hideStopWords", async () => {
  await assertProperty(
    [documentsArbitrary, shardLimitsArbitrary, fc.nat(2)],
    async (documents, limits, openSlot) => {
      const corpus = await createTestCorpus(joinDocumentWords(documents), { limits });
      const grams = collectNgrams(foldDocuments(documents), 3);
      const listRows = async (request) => (await corpus.ngrams({ n: 3, minCount: 1, ...ALL, ...request })).rows;
      expect(getTextCounts({ rows: await listRows({ containing: "Cat", at: "end" }) })).toEqual(
        countAndSort(grams.filter((gram) => gram[2] === "cat")),
      );
      expect(getTextCounts({ rows: await listRows({ containing: "unicorn" }) })).toEqual([]);
      const isStop = (word) => ["the", "of", "a"].includes(word);
      expect(getTextCounts({ rows: await listRows({ hideStopWords: true }) })).toEqual(
        countAndSort(grams.filter((gram) => !isStop(gram[0]) && !isStop(gram[2]))),
      );
      const frames = await listRows({ openSlot });
      expect(getTextCounts({ rows: frames })).toEqual(countAndSort(grams.map((gram) => gram.with(openSlot, "*"))));
      for (const { text, variants } of frames) {
        expect(variants).toBe(
          new Set(grams.filter((gram) => gram.with(openSlot, "*").join(" ") === text).map((gram) => gram[openSlot]))
            .size,
        );
      }
    },
    10,
  );
});

test("collocates matches a naive count in both overlap modes, and the concordance totals", async () => {
  const phrases = fc.constantFrom(["of"], ["the", "the"]);
  await assertProperty(
    [documentsArbitrary, shardLimitsArbitrary, phrases, fc.nat(6), fc.nat(6)],
    async (documents, limits, phrase, before, after) => {
      const corpus = await createTestCorpus(joinDocumentWords(documents), { limits });
      const query = phrase.join(" ");
      const pairs = findOccurrences(foldDocuments(documents), phrase).flatMap(({ words, document, at, end }) =>
        words.flatMap((word, i) => {
          const slot = i < at ? i - at + before : i - end + before;
          return (i >= at - before && i < at) || (i >= end && i < end + after)
            ? [{ word, token: `${document} ${i}`, slot }]
            : [];
        }),
      );
      const once = [...new Map(pairs.map((pair) => [pair.token, pair])).values()];
      for (const [overlap, counted] of [
        ["pairs", pairs],
        ["once", once],
      ]) {
        const { rows, method } = await corpus.collocates({
          query,
          before,
          after,
          overlap,
          sortBy: "count",
          byPosition: true,
        });
        expect(new Map(rows.map((row) => [row.word, row.count]))).toEqual(countItems(counted.map(({ word }) => word)));
        expect(method.sizes["window slots"]).toBe(counted.length);
        for (const { word, count, positions } of rows.slice(0, 3)) {
          expect(positions).toEqual(
            positions.map((_, slot) => pairs.filter((pair) => pair.word === word && pair.slot === slot).length),
          );
          const lines = await corpus.concordance({ query: word, near: [{ query, before: after, after: before }] });
          if (overlap === "once") expect(lines.total).toBe(count);
        }
      }
    },
  );
});

test("cooccurrences matches a naive sum, in one batch or spilled in many", async () => {
  const settings = fc.record({ window: fc.integer({ min: 1, max: 12 }), minCount: fc.integer({ min: 1, max: 4 }) });
  await assertProperty(
    [documentsArbitrary, shardLimitsArbitrary, settings, fc.constantFrom(1, 500, 1e6)],
    async (documents, limits, settings, bytes) => {
      const frequency = countItems(foldDocuments(documents).flat());
      const expected = new Map();
      for (const words of foldDocuments(documents).map((words) =>
        words.filter((word) => frequency.get(word) >= settings.minCount),
      )) {
        words.forEach((word, index) =>
          words.slice(index + 1, index + 1 + settings.window).forEach((other, d) => {
            const pair = [word, other].sort(compareCodeUnits).join();
            expected.set(pair, (expected.get(pair) ?? 0) + 1 / (d + 1));
          }),
        );
      }
      const selection = await createSelection(documents, limits);
      for (const word of frequency.get("of") >= settings.minCount ? [undefined, "of"] : [undefined]) {
        const request = countsRequests.cooccurrences.parse({ corpus: "test", ...settings, word, ...ALL });
        const { total, rows } = await withRecordsLock(() =>
          listCooccurrences(selection, request, createContext(bytes)),
        );
        expect(total).toBe([...expected.keys()].filter((pair) => !word || pair.split(",").includes(word)).length);
        expect(rows).toHaveLength(total);
        for (const { a, b, weight } of rows)
          expect(weight).toBeCloseTo(expected.get([a, b].sort(compareCodeUnits).join()), 9);
        expect(rows.map((row) => row.weight)).toEqual(rows.map((row) => row.weight).sort((a, b) => b - a));
      }
    },
  );
});

const compareCodeUnits = (a, b) => (a < b ? -1 : 1);

test("words returns counts and dispersion measures that match their definitions", async () => {
  await assertProperty([documentsArbitrary, shardLimitsArbitrary], async (documents, limits) => {
    const parts = foldDocuments(documents).filter((words) => words.length > 0);
    const size = parts.flat().length;
    const { rows } = await (await createTestCorpus(joinDocumentWords(documents), { limits })).words(ALL);
    expect(rows.map((row) => [row.word, row.count])).toEqual(countAndSort(collectNgrams(parts, 1)));
    for (const row of rows) {
      const counts = parts.map((words) => words.filter((word) => word === row.word).length);
      const rates = counts.map((count, i) => count / parts[i].length);
      const mean = rates.reduce((a, b) => a + b) / parts.length;
      const deviation = Math.sqrt(rates.reduce((sum, rate) => sum + (rate - mean) ** 2, 0) / parts.length);
      const dp = counts.reduce((sum, count, i) => sum + Math.abs(count / row.count - parts[i].length / size), 0) / 2;
      expect(row.range).toBe(counts.filter(Boolean).length);
      expect(row.dp).toBeCloseTo(dp, 9);
      if (parts.length < 2) continue;
      expect(row.dpNorm).toBeCloseTo(dp / (1 - Math.min(...parts.map((words) => words.length)) / size), 9);
      expect(row.juilland).toBeCloseTo(1 - deviation / mean / Math.sqrt(parts.length - 1), 6);
    }
  });
});

test("overview's richness is the mean proportion of distinct words in complete runs", async () => {
  await assertProperty(
    [documentsArbitrary, shardLimitsArbitrary],
    async (documents, limits) => {
      const runs = foldDocuments(documents).flatMap((words) =>
        collectNgrams([words], 10).filter((_, start) => start % 10 === 0),
      );
      const { richness } = await (await createTestCorpus(joinDocumentWords(documents), { limits })).overview();
      if (runs.length === 0) expect(richness).toBeUndefined();
      else expect(richness).toBeCloseTo(runs.reduce((sum, run) => sum + new Set(run).size, 0) / runs.length / 10, 9);
    },
    8,
  );
});

test("keywords returns the target and reference counts of words and n-grams", async () => {
  await assertProperty(
    [documentsArbitrary, documentsArbitrary, shardLimitsArbitrary, fc.integer({ min: 1, max: 3 }), fc.boolean()],
    async (first, second, limits, n, swap) => {
      fc.pre(first.flat().length > 0 && second.flat().length > 0);
      const both = await createTestCorpus(joinDocumentWords([...first, ...second]), { limits });
      const other = await createTestCorpus(joinDocumentWords(second));
      const [target, reference] = (swap ? [second, first] : [first, second]).map(foldDocuments);
      const referenceCounts = new Map(countAndSort(collectNgrams(reference, n)));
      const expected = countAndSort(collectNgrams(target, n), 2)
        .map(([text, count]) => [text, [count, referenceCounts.get(text) ?? 0]])
        .filter(([, [a, b]]) => a * reference.flat().length > b * target.flat().length);
      for (const against of ["rest", { corpus: other.corpus }]) {
        const { rows } = await both.keywords({
          scope: { documents: [...first.keys()] },
          against,
          n,
          swap,
          minCount: 2,
          minRange: 1,
          threshold: 0,
          ...ALL,
        });
        expect(new Map(rows.map((row) => [row.text, [row.count, row.referenceCount]]))).toEqual(new Map(expected));
      }
    },
    10,
  );
});

test.each([
  ["plain.txt", "the 9000\nSea 10\nsea 30\nland 960\n"],
  ["count first.txt", "   9000 the\n    960 land\n     40 sea\n"],
  ["antconc.txt", "#Word Types: 3\r\n#Word Tokens: 10000\r\n1\t9000\tthe\t\r\n2\t960\tland\t\r\n3\t40\tsea\t\r\n"],
  ["sheet.csv", "\ufeffRank;Range;Word;Frequency\n1;7;the;9.000\n2;3;land;960\n\n3;1;sea;40\n"],
  ["export.csv", 'word,count,perMillion\nthe,"9,000",900000\nland,960,96000\nsea,40,4000\n'],
  ["total.csv", "word,count\nthe,9000\nland,960\nsea,40\nTotal,10000\n"],
  ["the word total.txt", "the\t9000\nsea\t40\ntotal\t960\n"],
  ["floats.csv", "word,n\nthe,9e+03\nland,960.0\nsea,40.0\n"],
  [
    "antconc 4.txt",
    "Type\tRank\tFreq\tRange\tNormFreq\tNormRange\nthe\t1\t9000\t7\t900000.0000\t1\nland\t2\t960\t3\t96000.000\t0.429\nsea\t3\t40\t1\t4000.000\t0.143\n",
  ],
  [
    "antconc 4 tagged.tsv",
    "POS\tType\tRank\tFreq\tRange\nDT\tthe\t1\t9000\t7\nNN\tland\t2\t960\t3\nNN\tsea\t3\t40\t1\n",
  ],
  ["titled.csv", "Word frequency list,\nDocuments,12\n,\nItem,Frequency\nthe,9000\nland,960\nsea,40\n"],
  ["titled.txt", "Word list 2020\nthe 9000\nland 960\nsea 40\n"],
  ["quotes.tsv", '#sea\t500\n"\t500\nthe\t8000\nland\t960\nsea\t40\n'],
  ["pandas.tsv", "\tcount\tword\n2\t9000\tthe\n0\t960\tland\n1\t40\tsea\n"],
])("keywords reads the frequency list %s as its reference", async (path, text) => {
  const corpus = await createTestCorpus(["the sea ".repeat(20)]);
  const { rows, method } = await corpus.keywords({ against: { list: { path, data: new Blob([text]) } } });
  expect(rows).toMatchObject([{ text: "sea", count: 20, referenceCount: 40 }]);
  expect(method.sizes["words in the reference (N2)"]).toBe(10_000);
});

test("keywords rejects a frequency list whose first count is missing instead of skipping that row", async () => {
  const corpus = await createTestCorpus(["the sea"]);
  const list = { path: "list.csv", data: new Blob(["word,count\nthe,#N/A\nland,960\nsea,40\n"]) };
  await expect(corpus.keywords({ against: { list } })).rejects.toThrow('"the #N/A" has no whole count');
});

test("trends returns scopes that reproduce each point's hits, and counts undated documents", async () => {
  const rows = ["1848-03-01,war war peace", "12 May 1849,war", "1851,peace", "1862-07,war and more war", ",war"];
  const corpus = await createTestCorpus({ "t.csv": ["date,text", ...rows].join("\n") }, { textColumn: "text" });
  const labels = { 10: ["1840–1849", "1850–1859", "1860–1869"], month: ["1848-03", "1849-05", "1851", "1862-07"] };
  for (const step of [10, "month"]) {
    const { points, undated, axis } = await corpus.trends({ searches: [{ query: "war" }], field: "date", step });
    expect([points.map((point) => point.label), undated, axis]).toEqual([labels[step], 1, "date"]);
    for (const { scope, words, values } of points) {
      expect((await corpus.concordance({ query: "war", scope })).total).toBe(values[0].hits);
      expect(values[0].perMillion).toBe((1e6 * values[0].hits) / words);
    }
  }
});

test("words and suggest display a spelling from the text, not the folded form", async () => {
  const corpus = await createTestCorpus(["Straße STRASSE straße ΛΌΓΟΣ λόγος İzmir don’t"]);
  expect((await corpus.words()).rows.map((row) => row.word)).toEqual(["straße", "λόγος", "don't", "izmir"]);
  expect((await corpus.suggest({ prefix: "STRAS" })).rows).toEqual([{ word: "straße", count: 3 }]);
});

test("tags that differ only in case are counted and searched separately", async () => {
  const formatConllu = (tags) =>
    tags.map((tag, index) => `${index + 1}\tten\tten\tDET\t${tag}\t_\t0\tdep\t_\t_\n`).join("") + "\n";
  const corpus = await createTestCorpus({ "a.conllu": formatConllu(["PD", "Pd", "PD", "NN", "PD", "Pd"]) });
  const scope = { attribute: "xpos" };
  const listCounts = async (request) =>
    (await corpus.words({ scope, ...request })).rows.map((row) => [row.word, row.count]);
  expect(await listCounts({})).toEqual(Object.entries({ PD: 3, Pd: 2, NN: 1 }));
  expect(await listCounts({ filter: "pD" })).toHaveLength(2);
  expect((await corpus.suggest({ scope, prefix: "n" })).rows).toEqual([{ word: "NN", count: 1 }]);

  for (const [query, total] of Object.entries({ PD: 3, Pd: 2, pd: 5, nn: 1, "p*": 5, "PD Pd": 2, "Pd Pd": 0 }))
    expect((await corpus.concordance({ scope, query })).total, query).toBe(total);
  expect((await corpus.concordance({ query: '[xpos="Pd"%c] [xpos="PD"]', syntax: "cql" })).total).toBe(1);
  expect((await corpus.ngrams({ scope, n: 2, minCount: 2 })).rows).toMatchObject([{ count: 2 }]);

  const list = { path: "tags.csv", data: new Blob(["word,count\nPD,700000\nPd,20\nnn,3\n"]) };
  const { rows } = await corpus.keywords({ scope, against: { list }, minCount: 1 });
  expect(Object.fromEntries(rows.map((row) => [row.words[0], row.referenceCount]))).toMatchObject({ Pd: 20, NN: 3 });
});
