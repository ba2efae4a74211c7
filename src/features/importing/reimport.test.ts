import { describe, expect, it } from "vitest";
import { createZip } from "../../core/formats/testing/files";
import { createInputFiles } from "./testing/corpus";
import { getDatabase } from "../../core/storage/database";
import { findManifest } from "../../engine/corpus-store";
import { createTestCorpus } from "../../engine/testing/engine";

async function readTexts(corpus) {
  const texts = {};
  for (const { id, name } of (await corpus.documents()).rows)
    texts[name] = (await corpus.passage({ document: id })).text;
  return texts;
}
const toCsv = (...rows) => ({ "t.csv": ["id,year,text", ...rows].join("\n") });

describe("a file whose path is in the corpus", () => {
  it.each([
    ["skip", { "a.txt": "old text", "b.txt": "other" }],
    ["replace", { "a.txt": "new text", "b.txt": "other" }],
    ["keep-both", { "a.txt": "old text", "a (2).txt": "new text", "b.txt": "other" }],
  ])("is compared by content, not size, and %s can be undone", async (changedFiles, expected) => {
    const corpus = await createTestCorpus({ "a.txt": "old text" }, { pattern: "{name}" });
    const request = {
      files: createInputFiles({ "a.txt": "new text", "b.txt": "other" }),
      changedFiles,
      pattern: "{name}",
    };
    expect((await corpus.previewImport(request)).changedFiles).toEqual([
      { path: "a.txt", addedCount: 1, removedCount: 1, updatedCount: 0 },
    ]);
    const { added } = await corpus.importFiles(request);
    expect(await readTexts(corpus)).toEqual(expected);
    expect((await corpus.fieldValues({ field: "name" })).rows.map(({ value }) => value)).toEqual(["a", "b"]);
    await corpus.undoImport(added);
    expect(await readTexts(corpus)).toEqual({ "a.txt": "old text" });
    expect((await corpus.importFiles({ files: createInputFiles({ "c.txt": "more" }) })).added.firstId).toBe(
      1 + added.documents,
    );
  });

  it("is not counted twice by default, or when only its encoding and line ends differ", async () => {
    const corpus = await createTestCorpus({ "a.txt": "one\ntwo" });
    await expect(corpus.importFiles({ files: createInputFiles({ "a.txt": "one two three" }) })).rejects.toThrow(
      "another version",
    );
    const files = createInputFiles({ "a.txt": Buffer.from("\ufeffone\r\ntwo", "utf16le") });
    await expect(corpus.importFiles({ files, changedFiles: "keep-both" })).rejects.toThrow("same content");
  });

  it("adds only the new rows of a table that has grown", async () => {
    const corpus = await createTestCorpus(toCsv("a,1850,one", "b,1851,two"));
    const { added, notes } = await corpus.importFiles({
      files: createInputFiles(toCsv("a,1850,one", "c,1852,three", "b,1851,two")),
    });
    expect([added.documents, notes]).toEqual([1, [expect.stringContaining("except for 1 document")]]);
    expect(await readTexts(corpus)).toEqual({ "t.csv#a": "one", "t.csv#b": "two", "t.csv#c": "three" });
  });

  it("replaces only what differs, so unchanged rows keep their ids, labels and added fields", async () => {
    const corpus = await createTestCorpus(toCsv("a,1850,one", "b,1851,two", "c,1852,three"));
    await corpus.editDocuments({ ids: [0], field: "mine", value: "x" });
    await corpus.setLabel({ lines: [{ documentId: 0, position: 0 }], label: "kept" });
    const files = createInputFiles(toCsv("a,1849,one", "b,1851,2wo"));
    const report = await corpus.importFiles({ files, changedFiles: "replace" });
    expect(report.labels).toEqual(["kept"]);
    expect(await readTexts(corpus)).toEqual({ "t.csv#a": "one", "t.csv#b": "2wo" });
    expect((await corpus.documents()).rows[0]).toMatchObject({ id: 0, metadata: { year: 1849, mine: "x" } });

    await corpus.editDocuments({ ids: [0], field: "mine", value: "y" });
    await expect(corpus.undoImport(report.added)).rejects.toThrow("cannot be undone");
  });

  it("updates a corpus whose table changed only in a field", async () => {
    const corpus = await createTestCorpus(toCsv("a,1850,one"));
    const { added } = await corpus.importFiles({
      files: createInputFiles(toCsv("a,1851,one")),
      changedFiles: "replace",
    });
    expect([added.documents, (await corpus.documents()).rows[0].metadata.year]).toEqual([0, 1851]);
  });

  it("restores the rows that a repair discarded, and keeps the edits to the others", async () => {
    const table = toCsv(..."abcdef".split("").map((id) => `${id},1850,row ${id}`));
    const corpus = await createTestCorpus(table, { limits: { documents: 2 } });
    const before = await readTexts(corpus);
    await corpus.editDocuments({ ids: [0], field: "year", value: "1900" });
    await (await getDatabase()).delete("records", (await findManifest(corpus.corpus)).shards[1].codes.word.record);
    expect((await corpus.repairCorpus()).documents).toBe(4);
    expect((await corpus.importFiles({ files: createInputFiles(table) })).documents).toBe(6);
    expect(await readTexts(corpus)).toEqual(before);
    expect((await corpus.documents()).rows[0].metadata.year).toBe(1900);
  });
});

describe("files with the same path in one import", () => {
  it("are imported once if they are equal, and otherwise numbered independently of their order", async () => {
    const results = [];
    for (const texts of [
      ["one", "two", "one"],
      ["two", "one", "one"],
    ]) {
      const corpus = await createTestCorpus({ "x.txt": "x" });
      await corpus.importFiles({ files: texts.flatMap((text) => createInputFiles({ "a.txt": text })) });
      results.push(await readTexts(corpus));
    }
    expect(Object.values(results[0]).toSorted((a, b) => a.localeCompare(b))).toEqual(["one", "two", "x"]);
    expect(results[1]).toEqual(results[0]);
  });
});

describe("a project file among other files", () => {
  it("is never imported as text, and is listed in the preview", async () => {
    const corpus = await createTestCorpus(["some text"]);
    const project = await (await corpus.carrel.exportProject({ corpora: [corpus.corpus] })).file.bytes();
    const files = createInputFiles({
      "a.zip": createZip({ "p.carrel": project }),
      "renamed.txt": project,
      "b.txt": "words",
    });
    const { projects } = await corpus.carrel.previewImport({ files });
    expect(projects.map(({ path }) => path)).toEqual(["a.zip/p.carrel"]);
    expect(await corpus.carrel.openProject({ file: projects[0].data })).toMatchObject([{ tokens: 2 }]);
    const { added, skipped } = await corpus.importFiles({ files });
    expect([added.documents, skipped.map(({ reason }) => reason.includes("project file"))]).toEqual([1, [true, true]]);
  });
});

describe("corpus ids", () => {
  it("prevent a stale tab from changing another corpus of the same name", async () => {
    const corpus = await createTestCorpus(["first"]);
    const { id: corpusId, added } = corpus.report;
    await corpus.deleteCorpus();
    const files = createInputFiles({ "b.txt": "second", "c.txt": "third" });
    await expect(corpus.importFiles({ files, corpusId })).rejects.toThrow("deleted or renamed");
    await corpus.importFiles({ files, corpusId: null });
    await expect(corpus.importFiles({ files, corpusId: null })).rejects.toThrow("There is a corpus");
    for (const [call, request] of Object.entries({
      importFiles: { files: createInputFiles(["more"]), corpusId },
      undoImport: added,
      editDocuments: { ids: [0], field: "f", value: "x", corpusId },
      addMetadata: { pattern: "{name}", corpusId },
      removeDocuments: { ids: [0], corpusId },
      deleteCorpus: { corpusId },
    })) {
      await expect(corpus[call](request)).rejects.toThrow("deleted or renamed");
    }
    expect(await corpus.summary()).toMatchObject({ documents: 2, revision: 1 });
  });
});
