import * as fc from "fast-check";
import { gunzipSync, gzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { Annotator } from "./annotator";
import { readModel, writeModel } from "./model-file";
import { scoreModel } from "./score";
import { generateConllu, trainOnConllu } from "./testing/toy-treebank";
import { parseTreebank } from "./treebank";
import { NO_HEAD, type Sentence } from "./types";

const { model, progress } = trainOnConllu(generateConllu(150, 1));
const annotator = new Annotator(model);
const heldOut = parseTreebank(generateConllu(40, 2));
const annotate = (text: string) => annotator.annotateText(text, { parse: true });
const listForms = (text: string) => annotate(text).map((sentence) => sentence.map(({ form }) => form).join(" "));

function expectTree(sentence: Sentence) {
  const dependents = Map.groupBy(sentence.keys(), (index) => sentence[index].head);
  expect(dependents.get(0)).toHaveLength(1);
  const reached = [0];
  for (const position of reached) for (const index of dependents.get(position) ?? []) reached.push(index + 1);
  expect(reached).toHaveLength(sentence.length + 1);
  expect(sentence.every(({ head, deprel }) => (head === 0) === (deprel === "root"))).toBe(true);
}

describe("trainModel", () => {
  it("learns every layer, on words that it has not seen", () => {
    const perfect = { sentences: 100, tokens: 100, words: 100, upos: 100, feats: 100, lemma: 100, uas: 100, las: 100 };
    expect(scoreModel(model, heldOut)).toEqual(perfect);
  });

  it("reports progress that rises to 1", () => {
    expect(progress).toEqual(progress.toSorted((first, second) => first - second));
    expect(progress.at(-1)).toBe(1);
  });

  it("gives the same weights for the same seed only", () => {
    const [first, second, third] = [1, 1, 2].map(
      (seed) => trainOnConllu(generateConllu(5, 1), { seed, epochCount: 2 }).model.matrices[2].values,
    );
    expect(second).toEqual(first);
    expect(third).not.toEqual(first);
  });

  it("predicts only the layers that the treebank has", () => {
    const tagger = trainOnConllu(generateConllu(60, 1, [2, 5, 6, 7, 9])).model;
    expect(scoreModel(tagger, heldOut)).toEqual({ sentences: 100, tokens: 100, words: 100, upos: 100 });
    const [[word]] = new Annotator(tagger).annotateText("La", { parse: true });
    expect(word).toMatchObject({ upos: "DET", lemma: "", feats: "", head: NO_HEAD, deprel: "" });
    const parser = trainOnConllu(generateConllu(20, 1, [3, 5]), { epochCount: 1 }).model;
    expect(parser.info.layers).toEqual({ upos: false, feats: false, lemma: true, dependencies: true });
  });
});

describe("annotateText", () => {
  it("gives the words of a multiword token its range", () => {
    const words = annotate("La bilo tamas del kato.")[0].slice(3, 5);
    expect(words).toMatchObject(["de", "la"].map((form) => ({ form, start: 14, end: 17 })));
  });

  it("ends a sentence at a blank line, but not at a line break or an abbreviation", () => {
    expect(listForms("La Dr. bilo\r\ntamas\r\n \r\nla kato. La bilo")).toEqual([
      "La Dr. bilo tamas",
      "la kato .",
      "La bilo",
    ]);
  });

  it("separates marks that the treebank lacks", () => {
    expect(listForms("“_bilo_”--«\u00a0kato\u202f»—bilo…").join(" ")).toBe("“ _ bilo _ ” -- « kato » — bilo …");
  });

  it("keeps hashtags, user names and runs of emoji whole", () => {
    expect(listForms("#bilo, @la-2 😂🙏🏻").join(" ")).toBe("#bilo , @la-2 😂🙏🏻");
  });

  it("covers any text with tokens and trees, and treats each paragraph independently", async () => {
    const unit = fc.oneof(
      fc.constantFrom(" ", "\n", "del", "La", ".", "’"),
      fc.string({ unit: "binary", maxLength: 3 }),
    );
    const paragraph = fc.array(unit, { maxLength: 40, size: "max" }).map((units) => units.join(""));
    const property = fc.property(paragraph, paragraph, (first, second) => {
      const text = `${first}\n\n${second}`;
      const sentences = annotate(text);
      const tokens = new Map(sentences.flat().map(({ start, end }) => [start, text.slice(start, end)]));
      expect([...tokens.values()].join("")).toBe(text.replace(/\s/g, ""));
      sentences.forEach(expectTree);
      expect([...annotate(first), ...annotate(" ".repeat(first.length + 2) + second)]).toEqual(sentences);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("keeps a very long word whole", () => {
    expect(listForms("a".repeat(100_000))).toEqual(["a".repeat(100_000)]);
  });
});

describe("annotateSentences", () => {
  it("agrees with annotateText", () => {
    const forms = annotator
      .annotateText(heldOut.text, { parse: false })
      .map((sentence) => sentence.map(({ form }) => form));
    const expected = annotate(heldOut.text).map((sentence) => sentence.map((word) => ({ ...word, start: 0, end: 0 })));
    expect(annotator.annotateSentences([[], ...forms], { parse: true })).toEqual([[], ...expected]);
  });

  it.each([1, 511, 512, 513, 1500])("makes one tree of a sentence of %i words", (length) => {
    const forms = Array.from({ length }, (_, index) => ["la", "bilo", "tamas"][index % 3]);
    expectTree(annotator.annotateSentences([forms], { parse: true })[0]);
  });
});

describe("readModel", () => {
  const file = writeModel(model);
  const editText = (from: string, to: string) =>
    gzipSync(Buffer.from(Buffer.from(gunzipSync(file)).toString("latin1").replace(from, to), "latin1"), { level: 1 });

  it("reads what writeModel wrote", () => {
    expect(Buffer.compare(writeModel(readModel(file)), file)).toBe(0);
    expect(readModel(file).lexicon).toEqual(model.lexicon);
  });

  it.each([
    ["an empty file", () => new Uint8Array()],
    ["text", () => new TextEncoder().encode("This is not a model.")],
    ["a truncated file", () => file.subarray(0, -100)],
    ["a changed byte", () => file.with(-500, file.at(-500)! ^ 1)],
    ["a tag that does not exist", () => editText('"tagIds":[', '"tagIds":[99')],
    ["matrices of another width", () => editText('"width":64', '"width":32')],
    ["a later version", () => editText('"version":1', '"version":2')],
  ])("rejects %s", (_, createFile) => {
    expect(() => readModel(createFile())).toThrow(expect.objectContaining({ code: "INVALID_ANNOTATOR" }));
  });
});
