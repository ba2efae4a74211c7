import * as fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { listAttributes } from "../../core/corpus/annotation-schema";
import { readColumnValues, readGap, reconstructText } from "../../core/corpus/reconstruct-text";
import { importTasks } from "../../core/indexing/tasks";
import { getManifest } from "../../engine/corpus-store";
import { createTestCarrel, createTestCorpus } from "../../engine/testing/engine";
import { createInputFiles, openTestCorpus } from "../importing/testing/corpus";
import { ANNOTATED_RULES as rules, trainTestAnnotator, TREEBANK, TREEBANK_FILES } from "./testing/treebank";

const SENTENCE = "Le chat noir aime Emma Bovary du village.";
const OTHER_SENTENCE = "Le roi calme cherche Emma Bovary de ce jardin.";

let trained;
beforeAll(async () => (trained = await trainTestAnnotator(createTestCarrel())), 60_000);

const openCorpus = async ({ corpus }) => openTestCorpus(await getManifest(corpus));
const exportText = async (app, format = "conllu") => (await app.exportCorpus({ format })).text();
const countHits = async (app, query, syntax = "simple") => (await app.concordance({ query, syntax })).total;

async function readTexts(app) {
  const corpus = await openCorpus(app);
  return Promise.all(
    Array.from(corpus.documents.lengths, async (length, document) => {
      const { text } = await reconstructText(corpus, document, 0, length);
      return text + (await readGap(corpus, document, length));
    }),
  );
}

async function readColumns(app) {
  const corpus = await openCorpus(app);
  const names = listAttributes(corpus.manifest);
  return Promise.all(names.map((name) => readColumnValues(corpus, name, 0, corpus.manifest.tokens)));
}

describe("rules.annotate", () => {
  test("annotates the cleaned text, and the original once the cleaning rules are removed", async () => {
    const text = SENTENCE.replace("chat", "<i>chat</i>");
    const [app, clean] = [await createTestCorpus([text], { rules }), await createTestCorpus([SENTENCE], { rules })];
    const [conllu, cleaning] = [await exportText(app), [{ action: "strip-tags" }]];
    await app.changeRules({ rules: { cleaning } });
    expect(await readColumns(app)).toEqual(await readColumns(clean));
    expect(await app.previewCleaning({ cleaning })).toMatchObject({ rules: [{ changeCount: 2 }] });
    await app.changeRules({ rules: { cleaning: [] } });
    expect(await exportText(app)).toBe(conllu);
  });

  test("stores a sentence as an import of its CoNLL-U does", async () => {
    const app = await createTestCorpus([SENTENCE], { rules });
    const conllu = await exportText(app);
    expect(conllu).toContain("4\taime\taimer\tVERB\t_\tPerson=3\t0\troot\t_\t_\n");
    expect(conllu).toContain("7-8\tdu\t");
    expect(conllu).toContain("10\t.\t.\tPUNCT\t_\t_\t4\tpunct");
    const imported = await createTestCorpus({ "a.conllu": conllu.replaceAll("SpaceAfter=No", "_") });
    expect(await readColumns(app)).toEqual(await readColumns(imported));
    const { method } = await app.words({});
    expect(method).toMatchObject({ annotator: trained.info, rules: { annotator: trained.exactName } });
  });

  test("keeps any text and its spans, gives every token a head in its sentence, and is reversible", async () => {
    const fragments = [SENTENCE, "du", "Du", " ", " ", "\n", "\n\n", "\r\n", "l’été", "« ", " »", "…", "a-t-il", "😀"];
    const rareFragments = ["e\u0301", "\u00ad", "\u200b", "\u00a0", "1,5", "_", "'", "\t", "—", "日本語"];
    const text = fc
      .array(fc.constantFrom(...fragments, ...rareFragments), { maxLength: 12 })
      .map((parts) => parts.join(""));
    const element = fc.oneof(
      text,
      text.map((content) => `<pb n="1"/>${content}`),
      fc.tuple(fc.constantFrom("s", "s", "name", "l"), text).map(([name, content]) => `<${name}>${content}</${name}>`),
    );
    const tei = fc
      .array(element, { maxLength: 6 })
      .map((parts) => `<TEI><text><body><div type="chapter"><p>Le ${parts.join("")}</p></div></body></text></TEI>`);
    await fc.assert(
      fc.asyncProperty(text, tei, fc.constantFrom(4, 11, 1000), async (plain, xml, words) => {
        const files = { "a.txt": `${plain}.`, "b.xml": xml };
        const app = await createTestCorpus(files, { rules: { language: "fr" }, limits: { words } });
        const [texts, vertical] = [await readTexts(app), await exportText(app, "vertical")];
        const annotated = await app.changeRules({ rules });
        expect(await readTexts(app)).toEqual(texts);
        for (const sentence of (await exportText(app)).split("\n\n")) {
          const heads = Array.from(sentence.matchAll(/^\d+\t(?:[^\t]*\t){5}([^\t]*)/gm), ([, head]) => Number(head));
          expect(heads.filter((head) => !(head <= heads.length))).toEqual([]);
          expect(heads.filter((head) => head === 0)).toHaveLength(Math.min(1, heads.length));
        }
        expect((await createTestCorpus(files, { rules, limits: { words } })).report.fingerprint).toBe(
          annotated.fingerprint,
        );
        expect((await app.changeRules({ rules: { annotate: false } })).fingerprint).toBe(app.report.fingerprint);
        const listTags = (source) =>
          source
            .match(/^<.*>$/gm)
            .filter((tag) => tag !== "<g/>")
            .sort();
        expect(listTags(await exportText(app, "vertical"))).toEqual(listTags(vertical));
      }),
      { seed: 21, numRuns: 8 },
    );
  });

  test("gives the same output however a document is divided into chunks", async () => {
    const text = `${SENTENCE} ${OTHER_SENTENCE}\n\n`.repeat(20);
    const [whole, divided] = [
      await createTestCorpus([text], { rules }),
      await createTestCorpus([text], { rules, limits: { words: 90 } }),
    ];
    expect(await exportText(divided)).toBe(await exportText(whole));
  });

  test("keeps labels, and the annotation of files that have their own", async () => {
    const conllu = "1\tchat\tCHAT\tX\t_\t_\t0\tdep\t_\t_\n";
    const app = await createTestCorpus({ "a.conllu": conllu, "b.txt": SENTENCE }, { rules: { language: "fr" } });
    await app.setLabel({
      lines: (await app.concordance({ query: "village" })).lines.map(({ documentId, position, length }) => ({
        documentId,
        position,
        length,
      })),
      label: "place",
    });
    await app.changeRules({ rules });
    expect((await app.concordance({ query: "village" })).lines).toMatchObject([{ label: "place", position: 8 }]);
    expect(await exportText(app)).toContain(conllu);
    await app.changeRules({ rules: { annotate: false } });
    expect(await exportText(app)).toContain(conllu);
    expect((await createTestCorpus({ "a.conllu": conllu }, { rules })).report.annotator).toBeUndefined();
  });

  test("annotates added files, recognises a stored file, and keeps the annotation when a document is removed", async () => {
    const app = await createTestCorpus({ "a.txt": SENTENCE }, { rules });
    const report = await app.importFiles({
      files: createInputFiles({ "a.txt": SENTENCE, "b.txt": OTHER_SENTENCE }),
      rules,
    });
    expect(report).toMatchObject({ documents: 2, skipped: [{ path: "a.txt" }] });
    const { fingerprint } = await app.removeDocuments({ ids: [0] });
    const expected = await createTestCorpus({ "b.txt": OTHER_SENTENCE }, { rules });
    expect(fingerprint).toBe(expected.report.fingerprint);
    expect(await readColumns(app)).toEqual(await readColumns(expected));
  });

  test("omits dependencies without the parser, and applies the spelling and lemma lists", async () => {
    const lists = { spellings: "ayme, aime", lemmas: "chat, félin" };
    const app = await createTestCorpus([SENTENCE.replace("aime", "ayme")], {
      rules: { ...rules, parse: false },
      lists,
    });
    expect(app.report.attributes).toEqual(["word", "lemma", "pos", "feats"]);
    expect(await countHits(app, '[lemma="félin"] [] [lemma="aimer"]', "cql")).toBe(1);
    expect(await readTexts(app)).toEqual([SENTENCE.replace("aime", "ayme")]);
  });

  test("resumes after a cancellation, without annotating a chunk twice", async () => {
    const controller = new AbortController();
    const { annotateChunk } = importTasks;
    const { tasks } = await import("../tasks");
    const spy = vi.spyOn(tasks, "annotateChunk").mockImplementation((...args) => {
      if (spy.mock.calls.length === 3) controller.abort();
      return annotateChunk(...args);
    });
    const carrel = createTestCarrel({ limits: { words: 40 } });
    const request = { corpus: "Resumed", files: createInputFiles([`${SENTENCE}\n\n`.repeat(30)]), rules };
    await expect(carrel.importFiles(request, { signal: controller.signal })).rejects.toMatchObject({
      name: "AbortError",
    });
    expect(await carrel.unfinishedImports({})).toMatchObject([{ corpus: "Resumed" }]);
    expect(await carrel.importFiles(request)).toMatchObject({ tokens: 270 });
    expect(spy).toHaveBeenCalledTimes(6);
    expect(await carrel.unfinishedImports({})).toEqual([]);
    spy.mockRestore();
  });

  test("is refused for a language without a model", async () => {
    await expect(createTestCorpus(["Moi."], { rules: { language: "fi", annotate: true } })).rejects.toMatchObject({
      code: "ANNOTATOR_UNAVAILABLE",
    });
  });
});

test("a simple search has the same hits before and after annotation", async () => {
  const app = await createTestCorpus([`${SENTENCE} ${OTHER_SENTENCE} ${SENTENCE}`], { rules: { language: "fr" } });
  const queries = ["du", "de", "le", "de le", "Bovary du village", "Bovary * village", "d*", "du|ce", "du *", "* du"];
  const search = () =>
    Promise.all(queries.map(async (query) => (await app.concordance({ query })).lines.map(({ node }) => node)));
  const expected = await search();
  await app.changeRules({ rules });
  expect(await search()).toEqual(expected);
  expect(await countHits(app, '[word="de"] [word="le"]', "cql")).toBe(2);
  const { method } = await app.concordance({ query: '"du"', syntax: "cql" });
  expect(method.notices).toEqual([expect.stringContaining("“du”")]);
  const plain = await createTestCorpus([SENTENCE]);
  expect((await app.keywords({ against: { corpus: plain.corpus } })).method.notices).toHaveLength(1);
});

test("a simple search finds a word inside a token, but a phrase does not skip the token's other words", async () => {
  const app = await createTestCorpus([SENTENCE], { rules });
  const rows = ["lui-même", "dit", "-il", "à", "M.", "Jean"].map((form, i) => `${i + 1}\t${form}\t_\tX\t_\n`);
  await app.importFiles({ files: createInputFiles({ "b.conllu": rows.join("") }) });
  const expected = { lui: 1, "même dit": 1, "lui dit": 0, "dit-il": 1, "il à M Jean": 1, "lui-même": 1 };
  for (const [query, count] of Object.entries(expected)) expect(await countHits(app, query), query).toBe(count);
});

test("a dictionary's entries find the written tokens that a simple search finds", async () => {
  const app = await createTestCorpus([`${SENTENCE} ${OTHER_SENTENCE}`], { rules });
  await app.importFiles({ files: createInputFiles({ "b.conllu": "1\tLui-même\t_\tX\t_\n" }) });
  // Only after several patterns does a lookup use its index.
  const texts = [...Array.from({ length: 10 }, (_, i) => `x${i}*`), "du", "de", "D*", "*ême", "LUI*", "du vill?ge"];
  await app.createDictionary({
    dictionary: "D",
    content: { categories: [{ path: ["A"], entries: texts.map((text) => ({ text })) }] },
  });
  const [{ entries }] = (await app.countDictionary({ dictionary: "D" })).categories;
  const expected = await Promise.all(texts.slice(10).map((text) => countHits(app, text)));
  expect(expected).not.toContain(0);
  expect(entries.slice(10).map(({ hits }) => hits)).toEqual(expected);
});

test("sentenceTokens returns the words and marks of a line's sentence", async () => {
  const app = await createTestCorpus([`${OTHER_SENTENCE} ${SENTENCE} ${OTHER_SENTENCE}`], { rules });
  const [{ documentId, position, length }] = (await app.concordance({ query: "du" })).lines;
  const { rows, ...sentence } = await app.sentenceTokens({ documentId, position, length });
  expect(sentence).toMatchObject({ isWholeSentence: true, isModelAnnotated: true });
  expect(rows.map(({ word, isNode }) => (isNode ? `[${word}]` : word)).join(" ")).toBe(
    "Le chat noir aime Emma Bovary [de] [le] village .",
  );
  expect(rows.at(-1).tags).toEqual({ lemma: ".", pos: "PUNCT", head: "4", deprel: "punct" });
});

describe("stored annotation models", () => {
  test("are scored on held-out sentences, and refuse a used name and a malformed file", async () => {
    expect(trained.info.scores.las).toBeGreaterThan(90);
    const carrel = createTestCarrel();
    await expect(carrel.trainAnnotator({ name: "Tiny", files: TREEBANK_FILES })).rejects.toMatchObject({
      code: "ANNOTATOR_ALREADY_EXISTS",
    });
    const files = [...TREEBANK_FILES, { path: "bad.conllu", data: new Blob([`${TREEBANK}not a row\n`]) }];
    await expect(carrel.trainAnnotator({ name: "Bad", files })).rejects.toMatchObject({
      parameters: { path: "bad.conllu" },
    });
    await expect(carrel.importAnnotator({ file: new Blob(["text"]) })).rejects.toMatchObject({
      code: "INVALID_ANNOTATOR",
    });
  });

  test("travel as a file and in a project file, and a corpus needs the same one to get more files", async () => {
    const app = await createTestCorpus([SENTENCE], { rules });
    const { carrel } = app;
    const [file, project] = [
      await carrel.exportAnnotator({ name: "Tiny" }),
      await carrel.exportProject({ corpora: [app.corpus] }),
    ];
    const addFile = (path) => app.importFiles({ files: createInputFiles({ [path]: OTHER_SENTENCE }) });
    await carrel.deleteAnnotator({ name: "Tiny" });
    await expect(addFile("b.txt")).rejects.toMatchObject({ code: "ANNOTATOR_NOT_FOUND" });
    await carrel.importAnnotator({ file, name: "Renamed" });
    expect(await addFile("b.txt")).toMatchObject({ documents: 2 });
    await carrel.deleteAnnotator({ name: "Renamed" });
    const [copy] = await carrel.openProject({ file: project.file });
    expect(copy.annotator).toEqual(trained.info);
    expect((await carrel.listAnnotators({})).at(-1)).toEqual(trained);
  });
});
