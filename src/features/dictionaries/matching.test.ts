import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";
import { findNaiveHits, randomCategories, randomDocuments } from "./testing/naive";

const category = (query) => ({ query, syntax: "category" });
const toEntries = (...texts) =>
  texts.map((text) => (text[0] === "-" ? { text: text.slice(1), exclude: true } : { text }));

async function createCorpus(texts, categories, options = {}) {
  const corpus = await createTestCorpus(texts, options);
  await corpus.createDictionary({ dictionary: "D", content: { categories } });
  return corpus;
}

const findNodes = async (corpus, request) => (await corpus.concordance(request)).lines.map(({ node }) => node);

describe("a category as a search", () => {
  it("finds the hits of a naive lookup, across shards", async () => {
    const property = fc.asyncProperty(randomDocuments, randomCategories, async (documents, categories) => {
      const corpus = await createCorpus(
        documents.map((words) => words.join(" ")),
        categories,
        { limits: { words: 8 } },
      );
      const targets: any[] = [
        [[]],
        ...categories.map(({ path }) => [path]),
        ...categories[1].entries.map(({ text }) => [categories[1].path, text]),
      ];
      for (const [path, text] of targets) {
        const expected = findNaiveHits(documents, categories, path, text).map(({ document, start, end }) =>
          documents[document].slice(start, end).join(" "),
        );
        const name = ["D", ...path].join("/") + (text ? `: ${text}` : "");
        expect(await findNodes(corpus, category(name)), name).toEqual(expected);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 10 });
  });

  it("requires the punctuation of an entry", async () => {
    const entries = toEntries("well-known", ":)", "$5", "who?");
    const corpus = await createCorpus(
      ["A well-known man, well known to whom. 5 or $5 is fine :)"],
      [{ path: ["A"], entries }],
    );
    expect(await findNodes(corpus, category("D/A"))).toEqual(["well-known", "whom", "5", "fine"]);
  });

  it("works in CQL and in scopes, and follows edits", async () => {
    const corpus = await createCorpus(
      ["The war, of old. A ward of the sea.", "The man of war of Spain. Peace of mind.", "Peace."],
      [{ path: ["War (all)"], entries: toEntries("war*", "man of war", "-ward") }],
    );
    const search = category("D/War (all)");
    const findAll = async () => [
      await findNodes(corpus, { query: '<category name="D/War (all)"/>', syntax: "cql" }),
      await findNodes(corpus, { query: '[category="D/War (all)"] "of"', syntax: "cql" }),
      await findNodes(corpus, { query: "of *", scope: { containing: { search, unit: "s" } } }),
      await findNodes(corpus, { query: "peace", scope: { containing: { search } } }),
      await findNodes(corpus, { query: "of", sort: ["L1"], near: [{ ...search, before: 1, after: 0 }] }),
    ];
    expect(await findAll()).toEqual([
      ["war", "man of war"],
      ["man of", "war of"],
      ["of old", "of war", "of Spain"],
      ["Peace"],
      ["of", "of"],
    ]);
    const { fingerprint } = await corpus.editDictionary({
      dictionary: "D",
      edits: [
        { kind: "deleteEntries", path: ["War (all)"], texts: ["war*", "man of war"] },
        { kind: "add", path: ["War (all)"], entries: toEntries("peace") },
      ],
    });
    expect(await findAll()).toEqual([["Peace", "Peace"], ["Peace of"], ["of mind"], ["Peace", "Peace"], ["of"]]);
    const { method } = await corpus.words({ scope: { containing: { search } } });
    expect(method.dictionaries).toEqual([{ name: "D", fingerprint, categoryCount: 1, entryCount: 2 }]);
  });

  it("names what is missing or invalid", async () => {
    const entries = [{ text: '[category="D/A"]', cql: true }];
    const corpus = await createCorpus(
      ["war"],
      [
        { path: ["A"], entries },
        { path: ["B"], entries: toEntries("war") },
      ],
    );
    await expect(findNodes(corpus, category("E/A"))).rejects.toMatchObject({ code: "DICTIONARY_NOT_FOUND" });
    await expect(findNodes(corpus, category("D/C"))).rejects.toMatchObject({ code: "CATEGORY_NOT_FOUND" });
    await expect(findNodes(corpus, category("D/A"))).rejects.toThrow(/“D\/A”.*cannot name a category/);
    expect(await findNodes(corpus, category("D/B"))).toEqual(["war"]);
  });
});
