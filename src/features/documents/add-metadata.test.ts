import { describe, expect, it } from "vitest";
import { createZip } from "../../core/formats/testing/files";
import { createInputFiles } from "../importing/testing/corpus";
import { collectIfIdle } from "../../core/storage/locks";
import { createTestCorpus } from "../../engine/testing/engine";

const toTable = (...lines) => createInputFiles({ "m.csv": lines.join("\n") })[0];
const importPaths = (...paths) => createTestCorpus(Object.fromEntries(paths.map((path) => [path, "words"])));
const readField = async (corpus, field = "f") =>
  Object.fromEntries((await corpus.documents()).rows.map(({ name, metadata }) => [name, metadata[field]]));

describe("the join key", () => {
  it.each([",file,f", "X,file,f", "n,text_name,f", "id,source,f"])(
    "is the file column under %j, not the row numbers",
    async (header) => {
      const corpus = await importPaths("1.txt", "2.txt", "3.txt");
      const { join } = await corpus.addMetadata({
        metadataTable: toTable(header, "1,3.txt,c", "2,1.txt,a", "3,gone.txt,x"),
      });
      expect(join).toMatchObject({ joinColumn: header.split(",")[1], rowCount: 3, matchedRowCount: 2 });
      expect(await readField(corpus)).toEqual({ "1.txt": "a", "2.txt": undefined, "3.txt": "c" });
    },
  );

  it("is a column of unnamed row numbers only if the request names it, and that choice is stored", async () => {
    const corpus = await importPaths("1.txt", "2.txt");
    const metadataTable = toTable(",f", "1,a", "2,b");
    expect((await corpus.previewMetadata({ metadataTable })).join).toMatchObject({
      joinColumn: undefined,
      columns: ["f", "column 1"],
    });
    await expect(corpus.addMetadata({ metadataTable })).rejects.toThrow(
      "No column of m.csv names any of the documents",
    );
    await corpus.addMetadata({ metadataTable, joinColumn: "column 1" });
    await corpus.addMetadata({ metadataTable: toTable(",f", "1,c", "2,d") });
    expect(await readField(corpus)).toEqual({ "1.txt": "c", "2.txt": "d" });
  });

  it.each([
    ["whig/1841.txt", "whig/1841.txt"],
    ["C:\\texts\\Whig\\1841.TXT", "whig/1841.txt"],
    ["whig/1841", "whig/1841.txt"],
    ["1850.pdf", "tory/1850.txt"],
    ["1.10", "1.10.txt"],
    ["radical/1841.txt", undefined],
    ["whig/1850.txt", undefined],
    ["1841.txt", undefined],
  ])("%j matches only the document %j", async (key, expected) => {
    const corpus = await importPaths("whig/1841.txt", "tory/1841.txt", "tory/1850.txt", "1.txt", "1.10.txt");
    const { join } = await corpus.previewMetadata({ metadataTable: toTable("file,f", `${key},x`) });
    expect(join.matches.map(({ document }) => document)).toEqual(expected ? [expected] : []);
  });

  it("matches archive members and the rows of a table", async () => {
    const corpus = await createTestCorpus({
      "tory.zip": createZip({ "a.txt": "x", "b.txt": "y" }),
      "t.csv": "id,text\nr1,one\nr2,two",
    });
    await corpus.addMetadata({ metadataTable: toTable("file,f", "tory/a.txt,1", "whig/b.txt,2", "t.csv,3", "r2,4") });
    expect(await readField(corpus)).toEqual({
      "t.csv#r1": 3,
      "t.csv#r2": 4,
      "tory.zip/a.txt": 1,
      "tory.zip/b.txt": undefined,
    });
  });

  it("is not used for conflicting rows, which are reported", async () => {
    const corpus = await importPaths("1841.txt", "b.txt");
    const { notes } = await corpus.addMetadata({
      metadataTable: toTable("file,f", "whig/1841.txt,x", "tory/1841.txt,y", "b.txt,z", "b.txt,z"),
    });
    expect(await readField(corpus)).toEqual({ "1841.txt": undefined, "b.txt": "z" });
    expect(notes[0]).toContain("conflicting rows for 1 document, such as 1841.txt");
  });

  it("of a table among the files is in the preview, and findMetadataTables: false imports the table as text", async () => {
    const files = { "a.txt": "one", "m.csv": "file,remark\na.txt,quite short" };
    const corpus = await createTestCorpus(files, { findMetadataTables: false });
    expect(corpus.report.documents).toBe(2);
    const { joins } = await corpus.carrel.previewImport({ files: createInputFiles(files) });
    expect(joins).toMatchObject([
      { path: "m.csv", joinColumn: "file", matches: [{ key: "a.txt", document: "a.txt" }] },
    ]);
  });
});

describe("addMetadata", () => {
  const metadataTable = toTable("file,f", "a.txt,new", "b.txt,first");
  async function importEdited() {
    const corpus = await importPaths("a.txt", "b.txt");
    await corpus.editDocuments({ ids: [0], field: "f", value: "typed" });
    return corpus;
  }

  it("previews its changes without storing them", async () => {
    const corpus = await importEdited();
    expect(await corpus.previewMetadata({ metadataTable })).toMatchObject({
      changes: [{ field: "f", addedCount: 1, replacedCount: 1 }],
      replacements: [{ document: "a.txt", field: "f", before: "typed", after: "new" }],
    });
    expect(await readField(corpus)).toEqual({ "a.txt": "typed", "b.txt": undefined });
  });

  it("can keep existing values", async () => {
    const corpus = await importEdited();
    await corpus.addMetadata({ metadataTable, existingValues: "keep" });
    expect(await readField(corpus)).toEqual({ "a.txt": "typed", "b.txt": "first" });
  });

  it("can be undone until the next change, and its overwritten values are not in a project file", async () => {
    const corpus = await importEdited();
    expect((await corpus.addMetadata({ metadataTable })).undoable).toBe("addMetadata");
    await collectIfIdle();
    expect(await (await corpus.carrel.exportProject({ corpora: [corpus.corpus] })).file.text()).not.toContain("typed");
    expect((await corpus.undoMetadata()).undoable).toBeUndefined();
    expect(await readField(corpus)).toEqual({ "a.txt": "typed", "b.txt": undefined });

    await corpus.addMetadata({ metadataTable });
    await corpus.editDocuments({ ids: [1], field: "f", value: "later" });
    await expect(corpus.undoMetadata()).rejects.toThrow("only while it is the last change");
  });
});

describe("editDocuments", () => {
  it("saves none of several values if one is rejected", async () => {
    const corpus = await createTestCorpus({ "t.csv": "f,year,text\na,1850,one\nb,1851,two" });
    await expect(corpus.editDocuments({ ids: [0], values: { f: "x", year: "soon" } })).rejects.toThrow("not a number");
    expect((await corpus.documents()).rows[0].metadata).toEqual({ f: "a", year: 1850 });
    await corpus.editDocuments({ ids: [0], values: { f: "x", year: "1849" } });
    expect((await corpus.documents()).rows[0].metadata).toEqual({ f: "x", year: 1849 });
  });
});

describe("addMetadata with an exported table of documents", () => {
  it("restores values that the export escaped as formulas", async () => {
    const values = { "a.txt": "- draft", "b.txt": "=mc2;+1" };
    const [source, target] = [await importPaths("a.txt", "b.txt"), await importPaths("a.txt", "b.txt")];
    for (const [id, value] of Object.values(values).entries())
      await source.editDocuments({ ids: [id], field: "f", value });
    const data = await source.carrel.exportTable({ call: "documents", request: { corpus: source.corpus } });
    await target.addMetadata({ metadataTable: { path: "documents.csv", data }, joinColumn: "document" });
    expect(await readField(target)).toEqual(values);
  });
});
