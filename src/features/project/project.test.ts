import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { countStoredBytes } from "../../core/corpus/manifest";
import { createInputFiles } from "../importing/testing/corpus";
import { FORMAT_VERSION, getDatabase } from "../../core/storage/database";
import { getEntry } from "../../core/storage/entries";
import { collectIfIdle } from "../../core/storage/locks";
import { computeChecksum } from "../../core/storage/checksum";
import { createTestCorpus, createTestCarrel } from "../../engine/testing/engine";

const TEXTS = {
  "a/1.txt": "The whale rose. The sea was calm, and the whale slept.",
  "a/2.txt": "A secret letter lay on the table by the sea.",
  "b/3.txt": "Ships sail the sea; the whale follows the ships home again.",
  "b/4.txt": "The table was laid.",
};
const TRAINING = { model: "m", topics: 2, iterations: 5, minCount: 1, stopWords: [] };

const readManifest = async (name) => (await getEntry<any>(["", "corpus", name]))!.value;
const readLines = async (carrel, corpus, query = "*") => (await carrel.concordance({ corpus, query })).lines;
const readBytes = async (blob) => new Uint8Array(await blob.arrayBuffer());
const countRecords = async () => (await collectIfIdle(), (await getDatabase()).count("records"));

async function createAnnotatedCorpus() {
  const app = await createTestCorpus(TEXTS, { limits: { words: 4 } });
  await app.editDocuments({ ids: [0], field: "author", value: "Melville" });
  await app.setStopWords({ words: ["the"] });
  await app.saveSubcorpus({ name: "first", scope: { documents: [0, 1] } });
  await app.setLabel({ lines: [{ documentId: 2, position: 5 }], label: "animal" });
  await app.trainTopics(TRAINING);
  return app;
}
const exportCorpus = (app) => app.carrel.exportProject({ corpora: [app.corpus] });

describe("the project file", () => {
  test("restores all data under an unused name, independently of the original", async () => {
    const app = await createAnnotatedCorpus();
    const exportState = (corpus) =>
      app.carrel.exportModel({ corpus, model: "m", format: "mallet-state" }).then(readBytes);
    const before = {
      summary: await app.summary(),
      lines: await readLines(app.carrel, app.corpus),
      state: await exportState(app.corpus),
    };
    const [copy] = await app.carrel.openProject({ file: (await exportCorpus(app)).file });
    expect(copy.id).not.toBe(before.summary.id);
    const { history } = (await readManifest(app.corpus)).coding;
    const storedBytes = before.summary.storedBytes - countStoredBytes(history);
    expect(copy).toEqual({ ...before.summary, storedBytes, id: copy.id, name: `${app.corpus} (2)` });
    expect(await app.summary()).toEqual(before.summary);

    await app.deleteCorpus();
    await collectIfIdle();
    const fresh = createTestCarrel();
    expect(await readLines(fresh, copy.name)).toEqual(before.lines);
    expect(await exportState(copy.name)).toEqual(before.state);
    expect((await fresh.stopWords({ corpus: copy.name })).words).toEqual(["the"]);
    expect((await fresh.documents({ corpus: copy.name, scope: { subcorpus: "first" } })).total).toBe(2);
    expect(await fresh.listModels({ corpus: copy.name })).toMatchObject([{ name: "m", outdated: false }]);
  });

  test("excludes removed text and overwritten metadata", async () => {
    const app = await createAnnotatedCorpus();
    await app.editDocuments({ ids: [0], field: "author", value: "Anonymous" });
    expect(await (await exportCorpus(app)).file.text()).not.toContain("Melville");
    expect(await (await exportCorpus(app)).file.text()).toContain("secret");
    await app.removeDocuments({ ids: [1] });
    const { file, notes } = await exportCorpus(app);
    expect(await file.text()).not.toMatch(/secret|a\/2\.txt/);
    expect(notes).toEqual([expect.stringContaining('The model "m" was left out')]);
  });

  test("excludes overwritten metadata from a model of an earlier revision", async () => {
    const app = await createAnnotatedCorpus();
    await app.editDocuments({ ids: [0], field: "author", value: "Anonymous" });
    await app.importFiles({ files: createInputFiles({ "c/5.txt": "A later whale." }) });
    const { file, notes } = await exportCorpus(app);
    expect(await file.text()).not.toContain("Melville");
    expect(notes).toEqual([]);
    const [{ name: corpus }] = await app.carrel.openProject({ file });
    const { groups } = await app.carrel.topicShares({ corpus, model: "m", field: "author" });
    expect(groups).toMatchObject([{ label: "Anonymous", documents: 1 }]);
  });

  test("excludes removed words from a model's vocabulary", async () => {
    const app = await createTestCorpus({ ...TEXTS, "a/2.txt": "secret ".repeat(50) });
    await app.learnVocabulary({ name: app.corpus, size: 100 });
    await app.removeDocuments({ ids: [1] });
    await app.trainTopics({ ...TRAINING, scope: { pieces: app.corpus } });
    const { file, notes } = await exportCorpus(app);
    expect(await file.text()).not.toContain("secret");
    expect(notes).toContainEqual(expect.stringContaining('The model "m" was left out'));
  });

  test("excludes deleted labels, subcorpora and names from a model of an earlier revision", async () => {
    const app = await createAnnotatedCorpus();
    await app.importFiles({ files: createInputFiles({ "c/5.txt": "A later whale." }) });
    await app.deleteSubcorpus({ name: "first" });
    await app.setLabel({ lines: [{ documentId: 2, position: 5 }], label: "" });
    await app.setLabel({ lines: [{ documentId: 4, position: 2 }], label: "late" });
    await app.saveSubcorpus({ name: "last", scope: { documents: [3, 4] } });
    await app.renameCorpus({ to: "For the class" });
    const { file } = await app.carrel.exportProject({ corpora: ["For the class"] });
    expect(await file.text()).not.toMatch(new RegExp(`animal|"first"|${app.corpus}`));

    const [copy] = await app.carrel.openProject({ file });
    for (const corpus of ["For the class", copy.name]) {
      const searchTopic = (number) =>
        app.carrel.concordance({ corpus, query: "*", scope: { subcorpus: "last" }, topic: { model: "m", number } });
      expect((await searchTopic(0)).total + (await searchTopic(1)).total).toBe(4);
    }
  });

  test("includes a vocabulary learnt from another corpus only together with that corpus", async () => {
    const [app, other] = [
      await createTestCorpus(TEXTS),
      await createTestCorpus(["Hildegard ".repeat(50), TEXTS["b/3.txt"]]),
    ];
    await other.learnVocabulary({ name: other.corpus, size: 100 });
    await app.trainTopics({ ...TRAINING, scope: { pieces: other.corpus } });
    const { file, notes } = await exportCorpus(app);
    expect(await file.text()).not.toMatch(/hildegard/i);
    expect(notes).toEqual([expect.stringContaining(`words of "${other.corpus}", which is not in this file`)]);

    const both = await app.carrel.exportProject({ corpora: [app.corpus, other.corpus] });
    const corpora = (await app.carrel.openProject({ file: both.file })).map(({ name }) => name);
    expect([both.notes, (await app.carrel.exportProject({ corpora })).notes]).toEqual([[], []]);
    await app.carrel.removeDocuments({ corpus: corpora[1], ids: [0] });
    expect(await (await app.carrel.exportProject({ corpora })).file.text()).not.toMatch(/hildegard/i);
  });

  test("excludes removed words from vectors whose training was continued", async () => {
    const app = await createTestCorpus(TEXTS);
    await app.trainEmbeddings({ model: "v", minCount: 1, dimensions: 4, epochs: 1 });
    await app.removeDocuments({ ids: [1] });
    await app.continueEmbeddings({ model: "v" });
    expect(await (await exportCorpus(app)).file.text()).not.toContain("secret");

    await app.trainEmbeddings({ model: "v", onConflict: "replace", minCount: 1, dimensions: 4, epochs: 1 });
    expect((await exportCorpus(app)).notes).toEqual([]);
  });

  test("is rejected without storing data if truncated, corrupt, of another format or of a newer version", async () => {
    const app = await createAnnotatedCorpus();
    const original = await readBytes((await exportCorpus(app)).file);
    const [corpora, records] = [await app.carrel.listCorpora({}), await countRecords()];
    const open = (bytes) => app.carrel.openProject({ file: new Blob([bytes]) });
    await expect(open("some text")).rejects.toThrow("not a Carrel project file");
    await expect(open(original.with(8, FORMAT_VERSION + 1))).rejects.toThrow("newer Carrel");
    await fc.assert(
      fc.property(
        fc.integer({ min: 12, max: original.length - 1 }),
        fc.integer({ min: 0, max: 255 }),
        async (offset, bits) => {
          await expect(
            open(bits ? original.with(offset, original[offset] ^ bits) : original.subarray(0, offset)),
          ).rejects.toThrow(/project file/);
        },
      ),
      { seed: 1, numRuns: 60 },
    );
    expect([await app.carrel.listCorpora({}), await countRecords()]).toEqual([corpora, records]);
  });

  test("with a mutated entry and a valid checksum is either rejected without storing data, or readable", async () => {
    const app = await createAnnotatedCorpus();
    const original = await readBytes((await exportCorpus(app)).file);
    const end = 20 + new DataView(original.buffer).getUint32(12, true);
    const json = new TextDecoder().decode(original.subarray(20, end));
    const replacements = fc.constantFrom(undefined, null, -1, 3, 2 ** 40, "", "<b>", [], {}, true);
    const [corpora, recordCount] = [await app.carrel.listCorpora({}), await countRecords()];

    /** Returns whether a project file with these entries was accepted. */
    async function tryOpenEntries(entries) {
      const text = new TextEncoder().encode(JSON.stringify(entries));
      const header = [original.subarray(0, 12), Uint32Array.of(text.length, computeChecksum(text))];
      const file = new Blob([...header, text, original.subarray(end)]);
      const added = await app.carrel.openProject({ file }).catch((error) => {
        expect(error.message).toMatch(/project file is damaged/);
      });
      if (!added) return false;
      expect(added).toHaveLength(1);
      const [{ name: corpus }] = added;
      expect(await readLines(app.carrel, corpus, "whale")).toHaveLength(3);
      await app.carrel.listModels({ corpus });
      await app.carrel.deleteCorpus({ corpus });
      return true;
    }

    const counts = { accepted: 0, rejected: 0 };
    async function openMutated(path, value) {
      const entries = JSON.parse(json);
      let [parent, key] = [{ entries }, "entries"] as any;
      for (const step of path) {
        const keys = typeof parent[key] === "object" ? Object.keys(parent[key]) : [];
        if (keys.length) [parent, key] = [parent[key], keys[step % keys.length]];
      }
      parent[key] = value;
      counts[(await tryOpenEntries(entries)) ? "accepted" : "rejected"]++;
    }

    expect(await tryOpenEntries(JSON.parse(json))).toBe(true);
    await fc.assert(fc.property(fc.array(fc.nat(999), { minLength: 2, maxLength: 7 }), replacements, openMutated), {
      seed: 2,
      numRuns: 150,
    });
    expect(counts.accepted).toBeGreaterThanOrEqual(5);
    expect(counts.rejected).toBeGreaterThanOrEqual(75);
    expect([await app.carrel.listCorpora({}), await countRecords()]).toEqual([corpora, recordCount]);
  });
});

describe("repairCorpus", () => {
  const deleteRecord = async (extent) => (await getDatabase()).delete("records", extent.record);

  test("removes only the documents of a missing shard, which errors name", async () => {
    const app = await createAnnotatedCorpus();
    const before = await readLines(app.carrel, app.corpus);
    expect(await app.checkCorpus()).toEqual({ whole: true, documents: [], others: [] });
    await deleteRecord((await readManifest(app.corpus)).shards[1].codes.word);

    const fresh = createTestCarrel();
    await expect(readLines(fresh, app.corpus)).rejects.toThrow(
      "It held the 2 documents from a/1.txt to a/2.txt. Repair it",
    );
    await expect(exportCorpus(app)).rejects.toThrow("a/1.txt");
    expect(await app.repairCorpus()).toMatchObject({
      documents: 2,
      subcorpora: [{ documents: 0 }],
      labels: ["animal"],
    });
    expect(await readLines(fresh, app.corpus)).toEqual(before.filter((line) => line.document.startsWith("b/")));
    expect((await app.checkCorpus()).whole).toBe(true);
    expect(await app.listModels()).toMatchObject([{ name: "m", outdated: true }]);
  });

  test("rebuilds a corrupt document index without losing data", async () => {
    const app = await createAnnotatedCorpus();
    const before = await readLines(app.carrel, app.corpus);
    const { record } = (await readManifest(app.corpus)).outline.ids;
    const bytes = await readBytes(await (await getDatabase()).get("records", record));
    await (await getDatabase()).put("records", new Blob([bytes.map((byte) => byte ^ 1)]), record);
    await expect(readLines(createTestCarrel(), app.corpus)).rejects.toThrow("No text is lost");
    await app.repairCorpus();
    expect(await readLines(app.carrel, app.corpus)).toEqual(before);
    expect(await app.listModels()).toMatchObject([{ name: "m", outdated: false }]);
  });
});

describe("an interrupted import", () => {
  afterEach(() => vi.restoreAllMocks());
  const table = [
    "n,text",
    ...Array.from({ length: 12_000 }, (_, n) => `${n},Row ${n} of a table that runs to many pieces of text.`),
  ].join("\n");
  const createFiles = (lastModified) => [{ path: "t.csv", data: new File([table], "t.csv", { lastModified }) }];

  /** Stores the staged entry that closing the tab during an import would leave. */
  async function interruptImport(carrel, corpus) {
    let clock = Date.now();
    vi.spyOn(Date, "now").mockImplementation(() => (clock += 3000));
    vi.spyOn(performance, "now").mockImplementation(() => (clock += 3000));
    const readStaged = () => getEntry<any>(["", "staged", `0 ${corpus}`]);
    let stagedEntry;
    await carrel.importFiles(
      { corpus, files: createFiles(1) },
      { onProgress: () => void readStaged().then((entry) => (stagedEntry ??= entry)) },
    );
    const summary = await carrel.summary({ corpus });
    await (await getDatabase()).put("entries", stagedEntry);
    // Deleting the corpus under its own name would discard the staged entry too.
    await carrel.renameCorpus({ corpus, to: "finished" });
    await carrel.deleteCorpus({ corpus: "finished" });
    expect(stagedEntry.value.batch.unfinished).toBe(true);
    return { summary, shards: stagedEntry.value.batch.shards };
  }

  test("resumes from its last complete shard and produces the same corpus", async () => {
    const carrel = createTestCarrel({ limits: { words: 10_000 } });
    const { summary, shards } = await interruptImport(carrel, "cut");
    expect(await carrel.unfinishedImports({})).toMatchObject([{ corpus: "cut" }]);
    const report = await carrel.importFiles({ corpus: "cut", files: createFiles(1) });
    expect(report).toMatchObject({ ...summary, id: report.id });
    expect(report.notes[0]).toContain("went on from");
    expect((await readManifest("cut")).shards[0].codes).toEqual(shards[0].codes);
    expect(await carrel.unfinishedImports({})).toEqual([]);
  });

  test("restarts if a file has been modified since", async () => {
    const carrel = createTestCarrel({ limits: { words: 10_000 } });
    const { shards } = await interruptImport(carrel, "changed");
    await carrel.importFiles({ corpus: "changed", files: createFiles(2) });
    expect((await readManifest("changed")).shards[0].codes).not.toEqual(shards[0].codes);
  });
});

test("importFiles skips only the file that has a word over the length limit", async () => {
  const { report } = await createTestCorpus({
    "blob.txt": `a ${"x".repeat(1_000_001)} b`,
    "long.txt": "y".repeat(1_000_000),
  });
  expect(report).toMatchObject({ tokens: 1, skipped: [{ path: "blob.txt", reason: expect.stringContaining("1 MB") }] });
});
