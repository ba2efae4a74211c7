import * as fc from "fast-check";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { hashToUint32 } from "../../../core/compute/random";
import { computeSpearman } from "./evaluation";
import { createTestCorpus } from "../../../engine/testing/engine";
import {
  computeCosine,
  generateClassTexts,
  SMALL_VECTOR_SETTINGS,
  exportModelText,
  exportWordVectors,
} from "../../../engine/testing/word-classes";

const texts = generateClassTexts();
const corpus = await createTestCorpus([...texts, "once well known"]);
const model = "m";
await corpus.trainEmbeddings({ ...SMALL_VECTOR_SETTINGS, model, algorithm: "word2vec", minCount: 2, epochs: 5 });
const vectors = await exportWordVectors(corpus, model);

const createFile = (...parts) => ({ path: "file.txt", data: new Blob(parts) });
const normaliseVector = (vector) => vector.map((value) => value / Math.hypot(...vector));
const sumVectors = (terms, vectorByWord = vectors) =>
  [...vectorByWord.values()][0].map((_, i) =>
    terms.reduce((total, [word, weight]) => total + weight * normaliseVector(vectorByWord.get(word))[i], 0),
  );
const rankByCosine = (query, except, vectorByWord = vectors) =>
  [...vectorByWord]
    .filter(([word]) => !except.includes(word))
    .map(([word, vector]) => ({ word, similarity: computeCosine(query, vector) }))
    .sort((a, b) => b.similarity - a.similarity);

describe("neighbours", () => {
  test.each(["waa - wbb + wcc", "WAA−wbb+wcc", "waa-wbb+wcc", "-wbb +waa wcc"])(
    "of %s match a brute-force ranking",
    async (query) => {
      const expected = rankByCosine(
        sumVectors([
          ["waa", 1],
          ["wbb", -1],
          ["wcc", 1],
        ]),
        ["waa", "wbb", "wcc"],
      ).slice(2, 12);
      const { rows, total } = await corpus.neighbours({ model, query, offset: 2, limit: 10 });
      expect(total).toBe(34);
      expect(rows).toMatchObject(
        expected.map(({ word, similarity }) => ({ word, similarity: expect.closeTo(similarity, 4) })),
      );
      expect(rows[0].count).toBe(texts.join(" ").split(rows[0].word).length - 1);
    },
  );

  test("explains why a word has no vector", async () => {
    const getMissingWord = async (query, name = model) => (await corpus.neighbours({ model: name, query })).missing[0];
    expect((await getMissingWord("once")).reason).toBe(
      '"once" occurs once in the text that was trained on, and a word needed 2 to get a vector.',
    );
    expect(await getMissingWord("waa + wabb")).toMatchObject({
      reason: '"wabb" does not occur in this corpus.',
      suggestions: expect.arrayContaining(["wab"]),
    });
    expect((await getMissingWord("well-known")).reason).toMatch(/more than one word/);
    const [{ id }] = (await corpus.documents({ limit: 1 })).rows;
    await corpus.trainEmbeddings({ ...SMALL_VECTOR_SETTINGS, model: "part", maxWords: 2, scope: { documents: [id] } });
    expect((await getMissingWord("once", "part")).reason).toMatch(/only in documents outside this model's scope/);
    const partVectors = await exportWordVectors(corpus, "part");
    expect(
      (
        await getMissingWord(
          texts[0].split(" ").find((word) => !partVectors.has(word)),
          "part",
        )
      ).reason,
    ).toMatch(/not among the 2 commonest words/);
    await expect(corpus.neighbours({ model, query: "waa - waa" })).rejects.toThrow(/cancel each other out/);
  });

  test("sharedContexts returns counts that match the concordance", async () => {
    const { rows } = await corpus.sharedContexts({ model, first: "waa", second: "wab", limit: 4 });
    expect(rows.map(({ word }) => word).sort()).toEqual(["wac", "wad", "wae", "waf"]);
    const lines = await corpus.concordance({ query: rows[0].word, near: [{ query: "wab", before: 3, after: 3 }] });
    expect(lines.total).toBe(rows[0].second.count);
  });
});

test("wordAxis puts each pole's class at its end of the axis", async () => {
  const { rows } = await corpus.wordAxis({ model, from: ["waa", "wab"], to: ["wba"], each: 3 });
  expect(rows.map(({ word }) => word[1]).join("")).toBe("aaabbb");
  const axis = sumVectors([
    ["waa", -0.5],
    ["wab", -0.5],
    ["wba", 1],
  ]);
  for (const { word, position } of rows) expect(position).toBeCloseTo(computeCosine(axis, vectors.get(word)), 4);
  const withWords = await corpus.wordAxis({ model, from: ["waa"], to: ["wba"], words: ["wbb", "zebra", "wab"] });
  expect(withWords).toMatchObject({ rows: [{ word: "wab" }, { word: "wbb" }], missing: [{ word: "zebra" }] });
});

test.each(["pca", "umap"])("wordMap with %s groups and clusters the planted classes", async (projection) => {
  const { points, clusters } = await corpus.wordMap({ model, projection, clusters: 6 });
  expect(clusters.map(({ size }) => size)).toEqual([6, 6, 6, 6, 6, 6]);
  const getMeanDistance = (isSameClass) => {
    const pairs = points.flatMap((a) =>
      points.filter((b) => a !== b && isSameClass === (a.word[1] === b.word[1])).map((b) => [a, b]),
    );
    expect(pairs.every(([a, b]) => (a.cluster === b.cluster) === isSameClass)).toBe(true);
    return pairs.reduce((total, [a, b]) => total + Math.hypot(a.x - b.x, a.y - b.y), 0) / pairs.length;
  };
  expect(getMeanDistance(true)).toBeLessThan(getMeanDistance(false) / 2);
  const around = await corpus.wordMap({ model, projection, around: "wcc", words: 10 });
  expect(
    around.points
      .slice(0, 6)
      .map(({ word }) => word[1])
      .join(""),
  ).toBe("cccccc");
});

test("alignEmbeddings finds a planted change of meaning across corpora, algorithms and dimensions", async () => {
  const swapped = { wab: "wdb", wdb: "wab" };
  const later = await createTestCorpus(generateClassTexts({ seed: 5, change: (word) => swapped[word] ?? word }));
  for (const settings of [
    { algorithm: "word2vec", seed: 9 },
    { algorithm: "glove", dimensions: 8 },
    { dimensions: 16 },
  ]) {
    await later.trainEmbeddings({ ...SMALL_VECTOR_SETTINGS, model, ...settings });
    const request = { model, other: model, otherCorpus: later.corpus, allowDifferentMethods: true };
    const { rows, total } = await corpus.alignEmbeddings(request);
    expect(total).toBe(37);
    const moved = rows.filter(({ word }) => word !== "the");
    expect(new Set([moved[0].word, moved[1].word])).toEqual(new Set(["wab", "wdb"]));
    expect(moved[1].distance).toBeGreaterThan(2 * moved[2].distance);
    expect((await corpus.alignEmbeddings({ ...request, word: "WAB" })).rows).toEqual(
      rows.filter(({ word }) => word === "wab"),
    );
  }
  await later.trainEmbeddings({ ...SMALL_VECTOR_SETTINGS, model, dimensions: 30 });
  await expect(later.alignEmbeddings({ model, other: model })).rejects.toThrow(/37 words in common.*at least 60/);
});

test("alignEmbeddings rejects models that differ in algorithm, window or dimensions", async () => {
  const app = await createTestCorpus(generateClassTexts({ documents: 20 }));
  const train = (name, settings) =>
    app.trainEmbeddings({ ...SMALL_VECTOR_SETTINGS, epochs: 1, model: name, onConflict: "replace", ...settings });
  await train("early", { scope: { documents: [0, 1, 2, 3, 4, 5, 6, 7] } });
  const request = { model: "early", other: "late" };
  for (const settings of [{ algorithm: "word2vec" }, { window: 4 }, { dimensions: 10 }]) {
    await train("late", settings);
    await expect(app.alignEmbeddings(request)).rejects.toThrow(/"early" was trained by PPMI-SVD .* Train one again/);
    expect((await app.alignEmbeddings({ ...request, allowDifferentMethods: true })).method.notices).toHaveLength(1);
  }
  await train("late", { seed: 2, epochs: 2 });
  expect((await app.alignEmbeddings(request)).method.notices).toBeUndefined();
});

describe("scoreEmbeddings", () => {
  test("ranks ties as SciPy does", () => {
    expect(computeSpearman([1, 2, 3, 4, 5], [5, 6, 7, 8, 7])).toBeCloseTo(0.8207826816681233, 12);
  });

  const pairs = [
    ["waa", "wab", 9.5],
    ["waa", "wbb", 1],
    ["WCA", "wcb", 8],
    ["wca", "zebra", 2],
    ["wda", "wea", 3.25],
  ] as const;
  test.each([
    ["tabs and comments", "# Ratings\n", (a, b, n) => `${a}\t${b}\t${n}\n`],
    ["a header and row numbers", "\ufeff,Word 1,Word 2,Human\r\n", (a, b, n) => `7,"${a}",${b},${n}\r\n,,,\r\n`],
    [
      "a title, semicolons and decimal commas",
      "My test\n\nfirst;second;score\n",
      (a, b, n) => `${a};${b};${String(n).replace(".", ",")}\n`,
    ],
    ["SimLex's columns", "word1\tword2\tPOS\tSimLex999\n", (a, b, n) => `${a}\t${b}\tN\t${n}\t4\n`],
    ["MEN's tags", "", (a, b, n) => `${a}-n ${b}-j ${n}\n`],
  ])("reads pairs with %s", async (_, head, formatLine) => {
    const known = pairs.filter(([, b]) => b !== "zebra");
    const score = computeSpearman(
      known.map(([a, b]) => computeCosine(vectors.get(a.toLowerCase()), vectors.get(b))),
      known.map((pair) => pair[2]),
    );
    const result = await corpus.scoreEmbeddings({
      model,
      file: createFile(head, ...pairs.map((pair) => formatLine(...pair))),
    });
    expect(result).toMatchObject({
      kind: "similarity",
      score,
      used: 4,
      items: 5,
      unknown: [expect.stringMatching(/^zebra/)],
    });
  });

  test("solves analogies like a brute-force search, across several chunks of the vocabulary", async () => {
    const randomVectors = new Map(
      Array.from({ length: 5000 }, (_, word) => [
        `v${word}`,
        [0, 1, 2, 3, 4].map((i) => (hashToUint32(1, word, i) % 2001) / 1000 - 1),
      ]),
    );
    await corpus.importEmbeddings({
      model: "many",
      file: createFile([...randomVectors].map((row) => row.flat().join(" ")).join("\n")),
    });
    const createQuestions = (rank) =>
      Array.from({ length: 10 }, (_, i) => {
        const [a, b, c] = [0, 1, 2].map((slot) => `v${hashToUint32(2, i, slot) % 5000}`);
        return `${a} ${b} ${c} ${
          rankByCosine(
            sumVectors(
              [
                [a, -1],
                [b, 1],
                [c, 1],
              ],
              randomVectors,
            ),
            [a, b, c],
            randomVectors,
          )[rank].word
        }\n`;
      });
    const result = await corpus.scoreEmbeddings({
      model: "many",
      file: createFile(": right\n", ...createQuestions(0), "a b c d\n: wrong\n", ...createQuestions(1)),
    });
    expect(result).toMatchObject({
      kind: "analogy",
      score: 0.5,
      used: 20,
      items: 21,
      sections: [{ name: "right", score: 1 }, { score: 0 }],
    });
  });

  test("reports the number of an invalid line", async () => {
    await expect(corpus.scoreEmbeddings({ model, file: createFile("a b 1\nc d\ne f 2") })).rejects.toThrow(
      'Line 2 of "file.txt" is "c d"',
    );
    await expect(corpus.scoreEmbeddings({ model, file: createFile("a b NA\nc d 1") })).rejects.toThrow("Line 1 of");
    await expect(corpus.scoreEmbeddings({ model, file: createFile("") })).rejects.toThrow(/no lines/);
  });
});

describe("vector import and export", () => {
  const importVectors = (...parts) =>
    corpus.importEmbeddings({ model: "read", onConflict: "replace", file: createFile(...parts) });
  const createFloats = (...values) => Float32Array.from(values);

  test.each(["word2vec-text", "word2vec-binary", "glove-text"])("round-trips %s, plain and gzipped", async (format) => {
    const bytes = await (await corpus.exportModel({ model, format })).arrayBuffer();
    for (const data of [bytes, gzipSync(bytes)]) {
      expect(await importVectors(data)).toMatchObject({
        words: 37,
        dimensions: 12,
        finished: true,
        settings: undefined,
      });
      expect(await exportModelText(corpus, "read")).toBe(await exportModelText(corpus, model));
    }
    expect((await corpus.neighbours({ model: "read", query: "waa" })).terms).toEqual(
      (await corpus.neighbours({ model, query: "waa" })).terms,
    );
  });

  test("writes one row per word to both Embedding Projector files", async () => {
    const rows = (await exportModelText(corpus, model, "projector-vectors")).trim().split("\n");
    expect(rows.map((row) => row.split("\t").map(Number))).toEqual([...vectors.values()]);
    expect((await exportModelText(corpus, model, "projector-metadata")).match(/^\w+/gm)).toEqual([
      "word",
      ...vectors.keys(),
    ]);
  });

  test.each([
    [
      "gensim's binary, without line ends",
      ["3 2\nété ", createFloats(1, -0.5), "Paris ", createFloats(0.25, 2), "paris ", createFloats(3, 4)],
    ],
    [
      "word2vec's text, with spaces at the ends",
      ["3 2\nété 1.000000 -0.500000 \nParis 0.250000 2.000000 \nparis 3.0 4.0 \n"],
    ],
    ["a byte order mark, tabs and empty lines", ["\ufeff3 2\r\n\r\nété\t1\t-5e-1\r\nParis\t.25\t2\r\nparis\t3\t4"]],
    ["a word that comes twice", ["été 1 -0.5\nParis 0.25 2\nété 7 7\nparis 3 4\n"]],
  ])("reads %s", async (_, parts) => {
    await importVectors(...parts);
    expect(await exportModelText(corpus, "read")).toBe("3 2\nété 1 -0.5\nParis 0.25 2\nparis 3 4\n");
    expect((await corpus.neighbours({ model: "read", query: "ÉTÉ + Paris" })).rows).toMatchObject([{ word: "paris" }]);
  });

  test.each([
    [["a 1 2\nb 1\n"], /Line 2 is not a word and 2 numbers/],
    [["a 1 2\nb 1 2 3\n"], /Line 2 is not/],
    [["3 2\na 1 2\n"], /1 word, but its first line says 3/],
    [["2 2\na ", createFloats(1, 2), "b ", createFloats(1)], /ends in the middle/],
    [["1 2\na ", createFloats(1, Number.NaN)], /not a number/],
    [["30000000 300\na 1 2"], /would fit/],
    [[""], /no vectors/],
  ])("rejects %j and retains the existing model", async (parts, message) => {
    await importVectors("x 1 2");
    await expect(importVectors(...parts)).rejects.toThrow(message);
    expect(await exportModelText(corpus, "read")).toBe("1 2\nx 1 2\n");
  });

  test.each(["word2vec-text", "word2vec-binary"])(
    "imports the intact vectors of a corrupt %s file, or rejects it with a file error and stores nothing",
    async (format) => {
      const original = new Uint8Array(await (await corpus.exportModel({ model, format })).arrayBuffer());
      // The mutations lie in the first 309 bytes, which end before the eighth vector in both formats.
      const intactVectors = [...vectors].slice(7);
      const outcomes = new Set();
      async function importMutated(offset, deletedCount, insertedBytes) {
        await importVectors("x 1 2");
        const parts = [original.slice(0, offset), insertedBytes, original.slice(offset + deletedCount)];
        const error = await importVectors(...parts).then(
          () => undefined,
          (reason) => reason,
        );
        outcomes.add(error ? "rejected" : "imported");
        if (error) {
          // A binary file whose header is corrupt is read as text, which the decoder rejects.
          expect(`${error.code} ${error.message}`).toMatch(/^(VECTOR_\w+|FILE_TRUNCATED) |not text/);
          expect(error.message).toMatch(/^"file.txt" cannot be read as word vectors\. \S/);
          expect(await exportModelText(corpus, "read")).toBe("1 2\nx 1 2\n");
        } else {
          expect(await corpus.describeEmbeddings({ model: "read" })).toMatchObject({ words: 37, dimensions: 12 });
          expect([...(await exportWordVectors(corpus, "read"))].slice(-intactVectors.length)).toEqual(intactVectors);
        }
      }
      await fc.assert(fc.property(fc.nat(300), fc.nat(9), fc.uint8Array({ maxLength: 6 }), importMutated), {
        seed: 3,
        numRuns: 30,
        // Renames the first word, which leaves a valid file.
        examples: [["37 12\n".length, 1, Uint8Array.of(0x7a)]],
      });
      expect(outcomes).toEqual(new Set(["imported", "rejected"]));
    },
  );
});
