import { expect, it } from "vitest";
import { createTestCarrel, createTestCorpus } from "../../engine/testing/engine";
import { createInputFiles } from "../importing/testing/corpus";

const dictionary = "D";
const addEntry = (text, path = ["A"]) => ({ kind: "add" as const, path, entries: [{ text }] });

async function createCorpus() {
  const corpus = await createTestCorpus(["war and peace"]);
  await corpus.createDictionary({
    dictionary,
    content: { categories: [{ path: ["A", "B"], entries: [{ text: "war" }] }] },
  });
  return corpus;
}

const listEntries = async (corpus, request = {}) =>
  (await corpus.countDictionary({ dictionary, ...request })).categories.flatMap(({ path, entries }) =>
    entries.map(({ text, hits }) => `${path.join("/")} ${text} ${hits}`),
  );

it("keeps the edits of two tabs, and does not undo over another's", async () => {
  const [corpus, otherTab] = [await createCorpus(), createTestCarrel()];
  const [{ previous, fingerprint }] = await Promise.all([
    corpus.editDictionary({ dictionary, edits: [addEntry("and")] }),
    otherTab.editDictionary({ corpus: corpus.corpus, dictionary, edits: [addEntry("peace")] }),
  ]);
  await otherTab.editDictionary({ corpus: corpus.corpus, dictionary, edits: [addEntry("sea")] });
  const undo = corpus.editDictionary({ dictionary, edits: [{ kind: "replace", content: previous, fingerprint }] });
  await expect(undo).rejects.toMatchObject({ code: "DICTIONARY_CHANGED" });
  expect((await listEntries(corpus)).sort()).toEqual(["A and 1", "A peace 1", "A sea 0", "A/B war 1"]);
});

it("applies all edits or none, and overwrites no name", async () => {
  const corpus = await createCorpus();
  const edit = (...edits) => corpus.editDictionary({ dictionary, edits });
  const moveTo = (...to) => ({ kind: "moveCategory", path: ["A"], to });
  await expect(edit(addEntry("x", ["C"]), moveTo("C"))).rejects.toMatchObject({ code: "CATEGORY_ALREADY_EXISTS" });
  await expect(edit(addEntry("x", ["A/B"]))).rejects.toMatchObject({ code: "CATEGORY_ALREADY_EXISTS" });
  await expect(corpus.createDictionary({ dictionary })).rejects.toMatchObject({ code: "DICTIONARY_ALREADY_EXISTS" });
  await edit(moveTo("C", "D"));
  expect(await listEntries(corpus)).toEqual(["C/D/B war 1"]);
});

it("survives an import, a change of word rules and a project file", async () => {
  const corpus = await createCorpus();
  await corpus.importFiles({ files: createInputFiles({ "more.txt": "war-like war" }) });
  expect(await listEntries(corpus)).toEqual(["A/B war 3"]);
  await corpus.changeRules({ rules: { language: "en", keepHyphens: true } });
  const { file } = await corpus.carrel.exportProject({ corpora: [corpus.corpus] });
  const [{ name }] = await corpus.carrel.openProject({ file });
  expect(await listEntries(corpus, { corpus: name })).toEqual(["A/B war 2"]);
});

it("suggests the collocates and neighbours that a category neither finds nor excludes", async () => {
  const corpus = await createTestCorpus(["war army fleet ward guns. ".repeat(9), "Armour."]);
  const entries = [{ text: "war" }, { text: "arm*" }, { text: "gun*", exclude: true }];
  await corpus.createDictionary({ dictionary, content: { categories: [{ path: ["A"], entries }] } });
  // "armour" is too rare to have a vector.
  await corpus.trainEmbeddings({ model: "vectors", dimensions: 4, epochs: 1, minCount: 2 });
  for (const model of [undefined, "vectors"]) {
    const { rows } = await corpus.suggestEntries({ category: "D/A", model });
    expect(rows.map(({ word }) => word).sort()).toEqual(["fleet", "ward"]);
  }
});
