import { describe, expect, it, vi } from "vitest";
import { createInputFiles } from "./testing/corpus";
import { createTestCorpus } from "../../engine/testing/engine";

const WAVE_1 = "id,Likes,Dislikes\n1,the park and the library,buses\n2,our quiet streets,rents";
const WAVE_2 = "id,Likes,Dislikes\n3,trees,the buses are always late\n4,shops,rents are far too high";
const countHits = async (corpus, ...queries) =>
  Promise.all(queries.map(async (query) => (await corpus.concordance({ query })).total));

describe("table mappings", () => {
  it("are shared by the tables of one import, in the preview too", async () => {
    const files = { "a.csv": WAVE_1, "b.csv": WAVE_2 };
    const corpus = await createTestCorpus(files);
    expect(await countHits(corpus, "trees", "late")).toEqual([1, 0]);
    const { read } = await corpus.carrel.previewImport({ files: createInputFiles(files) });
    expect(read.map(({ textColumn }) => textColumn)).toEqual(["Likes", "Likes"]);
    expect(read[0].topRows).toEqual({ rows: WAVE_1.split("\n").map((line) => line.split(",")), textIndex: 1 });
  });

  it("are stored with the user's overrides, survive a project file, and apply to later tables", async () => {
    const preamble = "made,by,hand\n";
    const corpus = await createTestCorpus(
      { "a.csv": preamble + WAVE_1.replace("\n", "\nNo,Why?,Why not?\n") },
      {
        headerRow: 2,
        firstDataRow: 4,
        textColumn: "Dislikes",
        idColumn: "",
      },
    );
    const [{ name }] = await corpus.carrel.openProject({
      file: (await corpus.carrel.exportProject({ corpora: [corpus.corpus] })).file,
    });
    const files = createInputFiles({
      "b.csv": preamble + preamble + WAVE_1.replace("\n", "\nNo,Why?,Why not?\n"),
      "c.csv": WAVE_1,
    });
    const { read, added } = await corpus.importFiles({ corpus: name, files });
    expect(added.documents).toBe(4);
    expect(read).toMatchObject([
      { headerRow: 3, firstDataRow: 5, textColumn: "Dislikes", idColumn: "" },
      { headerRow: 1, firstDataRow: 2, textColumn: "Dislikes", idColumn: "" },
    ]);
  });

  it("find the header by its names where another table of the import has fewer rows above its data", async () => {
    const first = `made,by,hand\n${WAVE_1.replace("\n", "\nNo,Why?,Why not?\n")}`;
    const { report } = await createTestCorpus({ "a.csv": first, "b.csv": WAVE_2 }, { headerRow: 2, firstDataRow: 4 });
    expect(report.documents).toBe(4);
    expect(report.read).toMatchObject([
      { headerRow: 2, firstDataRow: 4 },
      { headerRow: 1, firstDataRow: 2 },
    ]);
  });

  it("do not apply to a table with other columns, whose text column is reported", async () => {
    const corpus = await createTestCorpus({ "a.csv": "id,title\n1,A long title" });
    const { notes } = await corpus.importFiles({
      files: createInputFiles({ "b.csv": "id,title,text\n2,Another title,rain" }),
    });
    expect(notes).toEqual([expect.stringContaining('b.csv is its column "text", while earlier tables use "title"')]);
    expect(await countHits(corpus, "rain")).toEqual([1]);
  });

  it("are removed when their import is undone", async () => {
    const corpus = await createTestCorpus(["plain text"]);
    const files = createInputFiles({ "a.csv": WAVE_1 });
    await corpus.undoImport((await corpus.importFiles({ files, textColumn: "Dislikes" })).added);
    expect((await corpus.importFiles({ files })).read[0].textColumn).toBe("Likes");
  });
});

describe("field types", () => {
  const importColumn = (values, options = {}) =>
    createTestCorpus({ "t.csv": ["text;f", ...values.map((value) => `some words;${value}`)].join("\n") }, options);
  const listValues = async (corpus) => (await corpus.fieldValues({ field: "f" })).rows.map(({ value }) => value);

  it.each([1, 100])("keep 1.1 and 1.10 apart, with %i documents per shard", async (documents) => {
    const corpus = await importColumn(["1.1", "1.10", "1.2"], { limits: { documents } });
    expect(await listValues(corpus)).toEqual(["1.1", "1.2", "1.10"]);
    await corpus.setFieldType({ field: "f", as: "decimal-point" });
    expect(await listValues(corpus)).toEqual([1.1, 1.2]);
  });

  it("read prices with fixed decimals as numbers", async () => {
    expect(await listValues(await importColumn(["1.50", "2.25", "3"]))).toEqual([1.5, 2.25, 3]);
  });

  it.each([1, 100])(
    "report the value that turns a numeric field into text, with %i documents per shard",
    async (documents) => {
      const corpus = await importColumn(["1850", "1851"], { limits: { documents } });
      const { notes, fields } = await corpus.importFiles({
        files: createInputFiles({ "u.csv": "text;f\nmore words;c. 1860" }),
      });
      expect(notes).toEqual([expect.stringContaining('is text because it also has "c. 1860"')]);
      expect(fields).toEqual([{ name: "f", type: "text", doubt: notes[0] }]);
      expect((await importColumn(["1984", "Emma", "Persuasion"])).report.fields).toEqual([{ name: "f", type: "text" }]);
    },
  );

  it("keep a timestamp's time in exports", async () => {
    const corpus = await importColumn(["2024-03-01T10:15:22Z", "31/12/2024 2:05 PM", "2024-05-06"]);
    expect(await listValues(corpus)).toEqual(["2024-03-01", "2024-05-06", "2024-12-31"]);
    for (const [call, request] of [
      ["documents", {}],
      ["concordance", { query: "some" }],
    ]) {
      const csv = await corpus.carrel.exportTable({ call, request: { corpus: corpus.corpus, ...request } });
      const lines = (await csv.text()).trim().split("\r\n").slice(1);
      expect(lines.map((line) => line.split(",").at(-1))).toEqual([
        "2024-03-01T10:15:22Z",
        "2024-12-31 2:05 PM",
        "2024-05-06",
      ]);
    }
    expect(await (await corpus.exportCorpus({ format: "vertical" })).text()).toContain("2024-03-01T10:15:22Z");
    await corpus.trainTopics({ model: "m", topics: 2, iterations: 1, minCount: 1, stopWords: [], dropTop: 0 });
    const topicTable = await corpus.exportModel({ model: "m", format: "topics-csv" });
    expect(await topicTable.text()).toContain("2024-03-01T10:15:22Z");
  });
});

describe("wide tables", () => {
  async function countNameComparisons(columnCount) {
    const row = (prefix) => Array.from({ length: columnCount }, (_, column) => prefix + column).join();
    const normalize = vi.spyOn(String.prototype, "normalize");
    const corpus = await createTestCorpus({ "t.csv": `text,${row("q")}\n${`some words,${row("")}\n`.repeat(3)}` });
    await corpus.documents({ filter: "7" });
    await corpus.addMetadata({ metadataTable: createInputFiles({ "m.csv": `file,${row("m")}\nt.csv,${row("")}` })[0] });
    const callCount = normalize.mock.calls.length;
    normalize.mockRestore();
    return callCount;
  }

  it("need a number of name comparisons that is linear in the number of fields", async () => {
    expect(await countNameComparisons(400)).toBeLessThan(11 * (await countNameComparisons(40)));
  });

  it("can be cancelled while metadata is added", async () => {
    const corpus = await createTestCorpus(["one"]);
    const controller = new AbortController();
    const adding = corpus.addMetadata(
      { metadataTable: createInputFiles({ "m.csv": "file,f\n000.txt,1" })[0] },
      { signal: controller.signal },
    );
    setTimeout(() => controller.abort());
    await expect(adding).rejects.toThrow(/abort/i);
    expect((await corpus.summary()).fields).toEqual([]);
  });
});
