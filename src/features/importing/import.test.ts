import * as fc from "fast-check";
import { expect, test } from "vitest";
import { joinWordBytes, readGap, reconstructText, readColumnValues } from "../../core/corpus/reconstruct-text";
import { getStoredSpans } from "../../core/corpus/spans";
import { foldCase } from "../../core/text/fold";
import { createShardWriter } from "../../core/indexing/batch";
import { ManifestBuilder } from "../../core/indexing/manifest-builder";
import { stageRewrite } from "../../core/indexing/rewrite";
import { SHARD_LIMITS } from "../../core/indexing/shard-writer";
import { buildCorpus, importContext, openTestCorpus } from "./testing/corpus";
import { DEFAULT_RULES } from "../../api/word-rules";
import { EMPTY_WORD_LISTS } from "../../core/corpus/corpus";

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’\u200c\u200d][\p{L}\p{M}\p{N}]+)*/gu;
const matchWords = (text) => text.replaceAll("\u00ad", "").match(WORD) ?? [];

const WORDS = [
  "the",
  "The",
  "a",
  "Straße",
  "é",
  "e\u0301",
  "λόγος",
  "𝔞",
  "1",
  "antidisestablishment",
  "antidisestablishmenu",
];
const GAPS = [" ", " ", " ", ", ", "'", "’", "-", "\u00ad", "\u200c", "\n", ".\n\n", "—", "😀", "_"];
const texts = fc.array(
  fc.array(fc.constantFrom(...WORDS, ...GAPS), { maxLength: 60, size: "max" }).map((parts) => parts.join("")),
  { minLength: 1, maxLength: 5 },
);
const limits = fc.record({
  words: fc.integer({ min: 1, max: 12 }),
  codes: fc.integer({ min: 3, max: 40 }),
  documents: fc.integer({ min: 1, max: 4 }),
});

async function readTexts(corpus) {
  const restored = [];
  for (const [document, length] of corpus.documents.lengths.entries()) {
    restored.push(
      (await reconstructText(corpus, document, 0, length)).text + (await readGap(corpus, document, length)),
    );
  }
  return restored;
}
const readColumn = (corpus, name) => readColumnValues(corpus, name, 0, corpus.manifest.tokens);

test("shards of any size store the words that a regular expression matches, and reproduce the text", async () => {
  const property = fc.property(texts, limits, async (texts, limits) => {
    const corpus = await buildCorpus(texts, { limits });
    const words = texts.flatMap(matchWords);
    expect((await readColumn(corpus, "word")).map((word) => word.replaceAll("\u00ad", ""))).toEqual(words);
    expect(corpus.manifest.types).toBe(new Set(words.map((word) => foldCase(word, "en"))).size);
    expect(await readTexts(corpus)).toEqual(texts);
    expect(corpus.manifest.fingerprint).toBe((await buildCorpus(texts)).manifest.fingerprint);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("an import loses no word at the boundaries of the scanner's chunks", async () => {
  const text = `${"don’t “stop”, 𝔞𝔟 well-known ".repeat(9000)}${"x".repeat(70_000)} end`;
  const corpus = await buildCorpus([text]);
  expect(await readColumn(corpus, "word")).toEqual(matchWords(text));
  expect(await readTexts(corpus)).toEqual([text]);
});

test("stageRewrite with removed documents equals an import without them", async () => {
  const property = fc.property(texts, limits, fc.nat(), async (texts, limits, choice) => {
    const all = [...texts, "kept to the end"];
    const removedIndex = choice % texts.length;
    const corpus = await openTestCorpus(
      await stageRewrite(await buildCorpus(all, { limits }), { removed: new Set([removedIndex]) }, importContext),
    );
    const expected = await buildCorpus(
      Object.fromEntries(all.map((text, i) => [`00${i}.txt`, text]).toSpliced(removedIndex, 1)),
    );
    expect(await readTexts(corpus)).toEqual(all.toSpliced(removedIndex, 1));
    expect([...corpus.documents.ids]).toEqual([...all.keys()].toSpliced(removedIndex, 1));
    for (const key of ["tokens", "types", "fingerprint"]) expect(corpus.manifest[key]).toBe(expected.manifest[key]);
  });
  await fc.assert(property, { seed: 2, numRuns: 20 });
});

const config = { rules: DEFAULT_RULES, lists: EMPTY_WORD_LISTS, limits: { ...SHARD_LIMITS, words: 1 } };

async function buildWithSink(write) {
  const writer = await createShardWriter(config);
  writer.startDocument();
  write(writer);
  const assembly = new ManifestBuilder(config);
  const shards = await Promise.all((await writer.finish()).map((shard) => assembly.addShard(shard)));
  return openTestCorpus({ subcorpora: [], chosenReadings: [], ...(await assembly.finish(shards, Uint32Array.of(0))) });
}

const getSpanBounds = async (corpus, kind) =>
  (await getStoredSpans(corpus, 0, kind)).map(({ start, end }) => [start, end]);

test("stageRewrite keeps spans on the same text under other word rules", async () => {
  const corpus = await buildWithSink((sink) => {
    sink.openSpan("div", { n: "I" });
    sink.addText("A well-known mer");
    sink.openSpan("page", { n: "2" });
    sink.addText("chant. ");
    sink.openSpan("div");
    sink.addText("He left");
    sink.closeSpan("div");
    sink.addText(", at last.");
  });
  expect([await getSpanBounds(corpus, "div"), await getSpanBounds(corpus, "page")]).toEqual([
    [
      [0, 8],
      [4, 6],
    ],
    [[4, 8]],
  ]);
  const hyphenated = { ...config, rules: { ...DEFAULT_RULES, keepHyphens: true } };
  const rewritten = await openTestCorpus(await stageRewrite(corpus, { config: hyphenated }, importContext));
  expect([await getSpanBounds(rewritten, "div"), await getSpanBounds(rewritten, "page")]).toEqual([
    [
      [0, 7],
      [3, 5],
    ],
    [[3, 7]],
  ]);
  expect(await readTexts(rewritten)).toEqual(["A well-known merchant. He left, at last."]);
});

test("stageRewrite preserves a file's tokenisation, tags and contractions", async () => {
  const corpus = await buildWithSink((sink) => {
    sink.addPunctuation("«", { pos: "PUNCT" });
    sink.addWord("de", { lemma: "de", pos: "ADP" }, "du");
    sink.addWord("le", { lemma: "le", pos: "DET" }, "");
    sink.addText(" ");
    sink.addPunctuation(":D", { pos: "SYM" });
    sink.addText(" ");
    sink.addWord("e-mail", { pos: "NOUN" });
    sink.addPunctuation(".", { pos: "PUNCT" });
  });
  for (const version of [corpus, await openTestCorpus(await stageRewrite(corpus, { config }, importContext))]) {
    expect(await readColumn(version, "word")).toEqual(["de", "le", "e-mail"]);
    expect(await readColumn(version, "lemma")).toEqual(["de", "le", ""]);
    expect(await readTexts(version)).toEqual(["«du :D e-mail."]);
    expect((await reconstructText(version, 0, 0, 3)).offsets).toEqual([1, 3, 1, 3, 7, 13]);
    expect(version.manifest.fingerprint).toBe(corpus.manifest.fingerprint);
  }
});

test("a file's own bytes give the same text as its decoded chunks, across marks, line ends and split characters", async () => {
  const lines = (count) => "λόγος’s 𝔞 café, naïve\n".repeat(count);
  const text = `${lines(5000)}\ufeffmark ${"é".repeat(40_000)} ${lines(3000)}\r\n${lines(3000)}end`;
  const corpus = await buildCorpus([`\ufeff${text}`]);
  expect(await readTexts(corpus)).toEqual([text.replace("\r", "")]);
});

const formatRows = (...rows) => rows.map((row) => `${row.replace(" ", "\t")}\t_\t_\t_\t_\t_\t_\t_\t_\n`).join("");

test("joinWordBytes equals reconstructText for every range, across shards and contractions", async () => {
  const files = {
    "a.conllu": formatRows("1 Près", "2-3 du", "2 de", "3 le", "4 café", "5 !"),
    "b.txt": `“Œuvre” — 教育 😀 ${"long".repeat(20)},\n\n\ufeffend`,
  };
  const corpus = await buildCorpus(files, { limits: { words: 2, codes: 60_000, documents: 100 } });
  expect(await joinWordBytes(corpus, 0, 0, 4)).toBe("Près du café");
  for (const [document, length] of corpus.documents.lengths.entries()) {
    for (let from = 0; from <= length; from++) {
      for (let to = from; to <= length; to++) {
        const { text } = await reconstructText(corpus, document, from, to);
        expect(await joinWordBytes(corpus, document, from, to)).toBe(text);
      }
    }
  }
});
