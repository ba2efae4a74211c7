import { expect, test, vi } from "vitest";
import { records } from "../../core/storage/records";
import { getManifest } from "../../engine/corpus-store";
import { createTestCarrel } from "../../engine/testing/engine";
import { createCodingCorpus } from "./testing/corpus";

const TEXT = "The fleet sailed north. The war at sea was long. Trade fell.";

test("a code is renamed, nested, merged and deleted, and every step is undone and redone", async () => {
  const { corpus, codeText, listCoding } = await createCodingCorpus([TEXT]);
  const readState = async () => ({ codes: (await corpus.codebook()).codes, rows: (await corpus.codedPassages()).rows });
  const steps = [
    () => corpus.createCode({ name: "War", definition: "Armed conflict" }),
    () => codeText("war at sea", "War", { memo: "first" }),
    () => codeText("war at sea", "Fleet", { memo: "second" }),
    () => corpus.editCode({ code: "Fleet", name: "Navy", parent: "War", definition: "Ships" }),
    () => codeText("fleet", "Navy"),
    () => corpus.renameCoder({ coder: "", to: "Ann" }),
    () => corpus.mergeCodes({ code: "War", into: "Navy" }),
    () => corpus.deleteCode({ code: "Navy" }),
  ];
  const states = [await readState()];
  for (const step of steps) {
    await step();
    states.push(await readState());
  }
  expect(states[4].codes).toMatchObject([{ name: "War" }, { name: "Navy", parent: "War", depth: 1 }]);
  expect(states[7]).toMatchObject({
    codes: [{ name: "Navy", parent: "", definition: "Ships\n\nArmed conflict" }],
    rows: [{ text: "fleet" }, { text: "war at sea", coder: "Ann", memo: "second\n\nfirst" }],
  });
  expect(await listCoding()).toEqual([]);
  for (const expected of states.slice(0, -1).reverse()) {
    await corpus.undoCoding();
    expect(await readState()).toEqual(expected);
  }
  await expect(corpus.undoCoding()).rejects.toMatchObject({ code: "UNDO_UNAVAILABLE" });
  for (const expected of states.slice(1)) {
    await corpus.redoCoding();
    expect(await readState()).toEqual(expected);
  }
});

test("an invalid change is rejected and changes nothing", async () => {
  const { corpus, codeText } = await createCodingCorpus([TEXT]);
  await codeText("war", "War");
  await corpus.createCode({ name: "Navy", parent: "War" });
  const { version } = await corpus.codebook();
  const rejections = {
    CODE_ALREADY_EXISTS: () => corpus.editCode({ code: "Navy", name: "War" }),
    CODE_NESTING_INVALID: () => corpus.editCode({ code: "War", parent: "Navy" }),
    CODE_NOT_FOUND: () => corpus.deleteCode({ code: "war" }),
    CODE_MERGE_INVALID: () => corpus.mergeCodes({ code: "War", into: "War" }),
    CODING_CHANGED: () => corpus.undoCoding({ version: "earlier" }),
    POSITION_OUT_OF_RANGE: () =>
      corpus.codePassages({ code: "New", passages: [{ documentId: 0, position: 11, length: 2 }] }),
    CODING_FILE_INVALID: () => corpus.mergeCoding({ file: new Blob([TEXT]) }),
  };
  for (const [code, call] of Object.entries(rejections)) await expect(call()).rejects.toMatchObject({ code });
  expect(await corpus.codebook()).toMatchObject({ version });
});

test("a line's label has all its codes, and setLabel replaces only those of its coder", async () => {
  const { corpus, codeText, findPassages, listCoding } = await createCodingCorpus([TEXT]);
  await codeText("war", "A", { coder: "Ann" });
  await codeText("war", "B", { coder: "Bob", memo: "kept" });
  expect((await corpus.breakdown({ query: "war", by: "label" })).rows).toMatchObject([{ value: "A + B", count: 1 }]);
  const lines = await findPassages("war");
  await corpus.setLabel({ lines, label: "A + B", coder: "Bob" });
  expect((await corpus.codedPassages({ coder: "Bob" })).rows).toMatchObject([
    { code: "A" },
    { code: "B", memo: "kept" },
  ]);
  await corpus.setLabel({ lines, label: "", coder: "Bob" });
  expect(await listCoding()).toEqual(["Ann A: war"]);
});

test("codeHits codes the filtered lines, or their sentences, once each", async () => {
  const { corpus, listCoding } = await createCodingCorpus([TEXT], { limits: { words: 2 } });
  expect(await corpus.codeHits({ query: "war|sea|trade", code: "S", unit: "sentence" })).toEqual({ addedCount: 2 });
  expect(await corpus.codeHits({ query: "the", code: "N", only: [{ by: "R1", value: "war" }] })).toEqual({
    addedCount: 1,
  });
  expect((await listCoding()).sort()).toEqual(["N: The", "S: The war at sea was long", "S: Trade fell"]);
});

test("codePassages extends passages to their sentences, and rejects one that exceeds its document", async () => {
  const { corpus, listCoding } = await createCodingCorpus([TEXT, "More text."]);
  const codeSentences = (...positions) =>
    corpus.codePassages({
      code: "S",
      unit: "sentence",
      passages: positions.map((position) => ({ documentId: 0, position, length: 1 })),
    });
  expect(await codeSentences(3, 1)).toEqual({ addedCount: 1 });
  await expect(codeSentences(TEXT.split(" ").length)).rejects.toThrow(/document/);
  expect(await listCoding()).toEqual(["S: The fleet sailed north"]);
});

test("a subcorpus follows later coding and a rename, and prevents the deletion of its code", async () => {
  const { corpus, codeText } = await createCodingCorpus([TEXT]);
  const countWords = async () => (await corpus.concordance({ query: "*", scope: { subcorpus: "Coded" } })).total;
  await codeText("war at sea", "War");
  await corpus.saveSubcorpus({ name: "Coded", scope: { where: [{ span: "coding", field: "code", is: ["War"] }] } });
  expect(await countWords()).toBe(3);
  await codeText("fleet", "War");
  await corpus.editCode({ code: "War", name: "1812" });
  expect(await countWords()).toBe(4);
  await expect(corpus.deleteCode({ code: "1812" })).rejects.toMatchObject({ code: "CODE_IN_USE" });
  await corpus.undoCoding();
  expect(await countWords()).toBe(4);
});

test("one change rewrites one of many chunks, and the others stay readable", async () => {
  const { corpus } = await createCodingCorpus(["sea ".repeat(3100), "sea land"]);
  await corpus.codeHits({ query: "sea", code: "Sea" });
  const before = (await getManifest(corpus.corpus)).coding.chunks;
  await corpus.uncodePassages({ code: "Sea", passages: [{ documentId: 0, position: 1000, length: 1 }] });
  const after = (await getManifest(corpus.corpus)).coding.chunks;
  expect(after.map(({ extent }, index) => extent.record === before[index].extent.record)).toEqual([true, false, true]);
  const ranges = await corpus.documentCoding({ document: 0, from: 999, words: 3 });
  expect(ranges.map(({ position }) => position)).toEqual([999, 1001]);
  expect((await corpus.codeCounts()).rows).toMatchObject([{ passages: 3100, words: 3100, documents: 2 }]);
});

test("simultaneous changes from two engines are all stored, and one that fails to be written stores nothing", async () => {
  const { corpus, listCoding } = await createCodingCorpus([TEXT]);
  const engines = [corpus.carrel, createTestCarrel()];
  const codeWord = (position) =>
    engines[position % 2].codePassages({
      corpus: corpus.corpus,
      code: "A",
      passages: [{ documentId: 0, position, length: 1 }],
    });
  await Promise.all([0, 1, 2, 3].map(codeWord));
  const writer = { ...records.createWriter(), save: () => Promise.reject(new Error("The tab was closed.")) };
  vi.spyOn(records, "createWriter").mockReturnValueOnce(writer);
  await expect(codeWord(4)).rejects.toThrow("The tab was closed.");
  expect(await listCoding()).toEqual(["A: The", "A: fleet", "A: sailed", "A: north"]);
});

test("each word of a contraction has its own codes, and later passages keep their characters", async () => {
  const rows = ["1 Il", "2-3 du", "2 de", "3 le", "4 café"].map(
    (row) => `${row.replace(" ", "\t")}${"\t_".repeat(8)}\n`,
  );
  const { corpus, codeText } = await createCodingCorpus({ "a.conllu": `${rows.join("")}\n` });
  await codeText("le", "Article");
  await codeText("café", "Noun");
  expect(await corpus.documentCoding({ document: 0 })).toMatchObject([
    { position: 2, length: 1 },
    { position: 3, length: 1 },
  ]);
  const { documents } = JSON.parse(await (await corpus.exportCoding()).text());
  expect(documents[0].passages[1]).toMatchObject({ before: "Il du ", quote: "café" });
});
