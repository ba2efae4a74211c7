import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Annotator } from "./annotator";
import { readModel } from "./model-file";
import { SHIPPED_MODELS } from "./shipped-models";

/** A sentence, its lemmas without punctuation, and its subject and root. They fail if code and weights disagree. */
const EXAMPLES: Record<string, [string, string, string, string]> = {
  de: ["Die Kinder spielten im alten Haus.", "der Kind spielen in der alt Haus", "Kinder", "spielten"],
  en: ["“The children haven’t\nknelt--yet!”", "the child have not kneel yet", "children", "knelt"],
  es: ["Las mujeres volvieron del mercado.", "el mujer volver de el mercado", "mujeres", "volvieron"],
  fr: ["«\u00a0L’homme s’assit au jardin.\u00a0»", "le homme soi asseoir à le jardin", "homme", "assit"],
  nl: ["De kinderen vielen niet op.", "de kind op_vallen niet op", "kinderen", "vielen"],
  pt: ["As mulheres voltaram do mercado.", "o mulher voltar de o mercado", "mulheres", "voltaram"],
  ru: ["Девушки читали старые книги.", "девушка читать старый книга", "Девушки", "читали"],
};

it.each(Object.entries(SHIPPED_MODELS))("the %s model matches its description and annotates", (language, shipped) => {
  const { path, byteCount, ...info } = shipped;
  const file = readFileSync(`public/${path}`);
  const model = readModel(file);
  expect(file.length).toBe(byteCount);
  expect(byteCount).toBeLessThan(4e6);
  expect(model.info).toEqual(info);
  const [text, ...expected] = EXAMPLES[language];
  const [sentence, ...others] = new Annotator(model).annotateText(text, { parse: true });
  const lemmas = sentence.filter(({ upos }) => upos !== "PUNCT").map(({ lemma }) => lemma);
  const forms = ["nsubj", "root"].map((relation) => sentence.find(({ deprel }) => deprel === relation)?.form);
  expect([lemmas.join(" "), ...forms, ...others]).toEqual(expected);
});
