// Each test parses the exported file.
import { parquetReadObjects } from "hyparquet";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { createTestCorpus } from "../../engine/testing/engine";

const TABLE =
  'Genre,year,text\n=cmd(),1900,"“Ahoy,” said A & B. It <rained>.\n\nThe end."\nverse,,\n"a;@b",1850,"-1 said it"';
const importTable = () => createTestCorpus({ "t.csv": TABLE }, { textColumn: "text", limits: { words: 2 } });

async function exportCsv(corpus, call, request) {
  const blob = await corpus.carrel.exportTable({ call, request: { corpus: corpus.corpus, ...request } });
  expect([...new Uint8Array(await blob.slice(0, 3).arrayBuffer())]).toEqual([0xef, 0xbb, 0xbf]);
  return Papa.parse(await blob.text(), { header: true, delimiter: ",", skipEmptyLines: true }).data;
}

test("exportTable writes all concordance lines with labels and metadata, and escapes formulas", async () => {
  const corpus = await importTable();
  await corpus.setLabel({ lines: [{ documentId: 0, position: 1 }], label: "+good" });
  expect(await exportCsv(corpus, "concordance", { query: "said", context: 1, limit: 1 })).toMatchObject([
    { before: "“Ahoy,”", node: "said", after: "A", label: "'+good", Genre: "'=cmd()", year: "1900" },
    { before: "'-1", node: "said", after: "it", label: "", Genre: "a;'@b", year: "1850" },
  ]);
});

test("exportTable writes every row of a list that is longer than one page", async () => {
  const corpus = await createTestCorpus([Array.from({ length: 50_010 }, (_, i) => `w${i}`).join(" ")]);
  expect(new Set((await exportCsv(corpus, "ngrams", { n: 2, minCount: 1 })).map((row) => row.text)).size).toBe(50_009);
});

test.each([
  ["words", {}, { word: "it", count: "2", range: "2" }],
  ["documents", {}, { id: "0", words: "8", year: "1900" }],
  ["fieldValues", { field: "year" }, { value: "1850", documents: "1" }],
  [
    "collocates",
    { query: "said", before: 1, after: 1, sortBy: "count", byPosition: true },
    { word: "1", L1: "1", R1: "0" },
  ],
  [
    "compareCollocates",
    { first: { query: "ahoy" }, second: { query: "1" }, minCount: 1 },
    { word: "a", "first count": "1", "second count": "0" },
  ],
  ["cooccurrences", { minCount: 2 }, { a: "it", b: "said", weight: "2" }],
  [
    "keywords",
    { scope: { documents: [2] }, minCount: 1, threshold: 0 },
    { text: "1", referenceCount: "0", percentDiff: "" },
  ],
  ["trends", { searches: [{ query: "it" }], field: "year" }, { query: "it", group: "1850", hits: "1", words: "3" }],
  ["breakdown", { query: "said", by: "R1" }, { value: "a", share: "0.5" }],
  ["plot", { query: "said", bins: 2 }, { hits: "1", bins: "1 0" }],
  ["wordTree", { query: "said" }, { depth: "0", count: "2" }],
  ["overview", {}, { tokens: "11", types: "9" }],
  ["distinctiveWords", { words: 1 }, { words: "ahoy" }],
])("exportTable writes the result of %s", async (call, request, firstRow) => {
  expect((await exportCsv(await importTable(), call, request))[0]).toMatchObject(firstRow);
});

test("exportTable rejects a call that has no table, without running it", async () => {
  const corpus = await importTable();
  await expect(exportCsv(corpus, "deleteCorpus", {})).rejects.toThrow("does not return a table");
  expect((await corpus.summary()).documents).toBe(3);
});

test("exportMatrix writes the lower triangle, and names the words in comments", async () => {
  const text = await (await (await createTestCorpus(["a b a c"])).exportMatrix({ window: 2, minCount: 1 })).text();
  const [banner, , ...lines] = text.trimEnd().split("\n");
  expect(banner).toBe("%%MatrixMarket matrix coordinate real symmetric");
  expect(lines).toEqual(["% 1 a", "% 2 b", "% 3 c", "3 3 4", "1 1 0.5", "2 1 2", "3 1 1", "3 2 0.5"]);
});

test("a Parquet export reproduces the text", async () => {
  const file = await (await (await importTable()).exportCorpus({ format: "parquet" })).arrayBuffer();
  const rows = (await parquetReadObjects({ file })).filter((row) => row.document_id === 0);
  expect(rows.map((row) => row.before + row.word + row.after).join("")).toBe(
    "“Ahoy,” said A & B. It <rained>.\n\nThe end.",
  );
  expect(rows.at(-1)).toMatchObject({ position: 7, sentence: 1, Genre: "=cmd()", year: 1900 });
});

test("a vertical export has sentences and punctuation, and imports as the same words", async () => {
  const vertical = await (await (await importTable()).exportCorpus({ format: "vertical" })).text();
  expect(vertical.split("\n").slice(2, 26).join(" ")).toBe(
    "<p> <s> “ Ahoy , ” said A &amp; B . It &lt; rained &gt; . </s> </p> <p> <s> The end . </s>",
  );
  const reimported = await createTestCorpus({ "again.vrt": vertical });
  expect(reimported.report).toMatchObject({ documents: 3, tokens: 11, types: 9 });
  expect((await reimported.documents()).rows[0].metadata).toMatchObject({ genre: "=cmd()", year: 1900 });
});

test("a vertical export preserves the annotations of words and punctuation", async () => {
  const formatRow = (id, form, lemma, pos, xpos) => [id, form, lemma, pos, xpos, "_", "_", "_", "_", "_"].join("\t");
  const corpus = await createTestCorpus({
    "a.conllu": `${formatRow(1, "Dogs", "dog", "NOUN", "NNS")}\n${formatRow(2, "!", "!", "PUNCT", ".")}\n\n${formatRow(1, "Run", "run", "VERB", "VB")}\n\n`,
  });
  const vertical = await (await corpus.exportCorpus({ format: "vertical" })).text();
  expect(vertical).toContain("<s>\nDogs\tNOUN\tdog\tNNS\n!\tPUNCT\t!\t.\n</s>\n<s>\nRun\tVERB\trun\tVB\n</s>");
  const reimported = await createTestCorpus({ "again.vrt": vertical });
  expect(
    (await reimported.concordance({ query: '[lemma="dog" & pos="NOUN" & xpos="NNS"]', syntax: "cql" })).total,
  ).toBe(1);
});

test("a vertical export preserves the tags of a corpus that has only xpos", async () => {
  const corpus = await createTestCorpus({ "a.conllu": "1\tShips\t_\t_\tNNS\t_\t0\tdep\t_\t_\n\n" });
  const reimported = await createTestCorpus({ "a.vrt": await corpus.exportCorpus({ format: "vertical" }) });
  expect((await reimported.words({ scope: { attribute: "xpos" } })).rows).toMatchObject([{ word: "NNS", count: 1 }]);
});
