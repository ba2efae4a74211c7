// Coded passages stay on their text through every change of a corpus.
import { expect, test } from "vitest";
import { withRecordsLock } from "../../core/storage/locks";
import { discardRecords } from "../../core/storage/records";
import { getManifest } from "../../engine/corpus-store";
import { createInputFiles } from "../importing/testing/corpus";
import { createCodingCorpus } from "./testing/corpus";

const FIRST = "In 1812 the well-known fleet sailed north before the winter storms could close the harbour.";
const FILLER = "Nothing else of any note was reported from the coast during the whole of that year.";
const SECOND = "The merchants of Salem complained that their trade had fallen by half.";
const FILES = { "a.txt": `${FIRST} ${FILLER} ${SECOND}`, "b.txt": "Another document." };

async function createCodedCorpus(options = {}) {
  const coded = await createCodingCorpus(FILES, options);
  await coded.codeText("1812", "Date");
  await coded.codeText("well-known fleet", "Navy", { memo: "a note" });
  await coded.codeText("merchants of Salem", "Trade");
  return coded;
}
const ALL = ["Date: 1812", "Navy: well-known fleet", "Trade: merchants of Salem"];

test("other word rules move no passage, and one without words is reported", async () => {
  const { corpus, listCoding } = await createCodedCorpus({ rules: { keepHyphens: true } });
  await corpus.changeRules({ rules: { keepHyphens: false, dropNumbers: true } });
  expect(await listCoding()).toEqual(ALL);
  const { rows, method } = await corpus.codeCounts();
  expect(rows.map(({ words }) => words)).toEqual([0, 3, 3]);
  expect(method.notices).toEqual([expect.stringContaining("1 coded passage")]);
});

test("a replaced file keeps the passages that it still has, and the others are detached until their text returns", async () => {
  const { corpus, listCoding } = await createCodedCorpus();
  const replaceFile = (text) =>
    corpus.importFiles({ files: createInputFiles({ "a.txt": text }), changedFiles: "replace" });
  const { notes } = await replaceFile(
    `A preface.\n\n${FIRST.replace(" fleet ", "\n  fleet ")} ${FILLER} Later, merchants of Salem rejoiced.`,
  );
  expect(await listCoding()).toEqual(["Date: 1812", "Navy: well-known\n  fleet"]);
  expect(notes.join(" ")).toMatch(/2 coded passages.*1 coded passage/);
  expect((await corpus.detachedPassages()).rows).toMatchObject([
    { document: "a.txt", code: "Trade", text: "merchants of Salem" },
  ]);
  await corpus.editCode({ code: "Trade", name: "Commerce" });
  await replaceFile(FILES["a.txt"]);
  expect(await listCoding()).toEqual([...ALL.slice(0, 2), "Commerce: merchants of Salem"]);
  expect((await corpus.codedPassages({ code: "Navy" })).rows).toMatchObject([{ memo: "a note" }]);
});

test("a passage whose context occurs twice in the new text is detached, and undoing the import restores it", async () => {
  const { corpus, listCoding } = await createCodedCorpus();
  const { added } = await corpus.importFiles({
    files: createInputFiles({ "a.txt": `${FILES["a.txt"]} ${FILES["a.txt"]}` }),
    changedFiles: "replace",
  });
  expect([await listCoding(), (await corpus.codebook()).detachedCount]).toEqual([[], 3]);
  await corpus.undoImport(added);
  expect(await listCoding()).toEqual(ALL);
});

test("a project file has the coding, and a removed document's passages only on request", async () => {
  const { corpus, codeText, listCoding } = await createCodedCorpus();
  const exportProject = (options = {}) => corpus.carrel.exportProject({ corpora: [corpus.corpus], ...options });
  expect((await corpus.codebook()).backup).toBeUndefined();
  const [copy] = await corpus.carrel.openProject({ file: (await exportProject()).file });
  expect(await listCoding({ corpus: copy.name })).toEqual(ALL);
  expect((await corpus.codebook()).backup).toMatchObject({ isCurrent: true });
  await codeText("another", "Other");
  await corpus.removeDocuments({ ids: [0] });

  const { file, omitted } = await exportProject();
  expect([await file.text(), omitted]).toEqual([
    expect.not.stringMatching(/Salem|a note/),
    [expect.objectContaining({ kind: "coding" })],
  ]);
  expect((await corpus.codebook()).backup).toMatchObject({ isCurrent: false });
  const [{ name }] = await corpus.carrel.openProject({
    file: (await exportProject({ includeRemovedText: true })).file,
  });
  await corpus.carrel.importFiles({ corpus: name, files: createInputFiles({ "renamed.txt": FILES["a.txt"] }) });
  expect(await listCoding({ corpus: name })).toEqual(["Other: Another", ...ALL]);
});

test("the passages of a document that a repair discards return with its file", async () => {
  const { corpus, listCoding } = await createCodedCorpus();
  await corpus.importFiles({ files: createInputFiles({ "c.txt": "A later import." }) });
  const { shards } = await getManifest(corpus.corpus);
  await withRecordsLock(() => discardRecords([shards[0].codes.word.record]));
  expect(await corpus.repairCorpus()).toMatchObject({ documents: 1, labels: [] });
  await corpus.importFiles({ files: createInputFiles(FILES) });
  expect(await listCoding()).toEqual(ALL);
});
