import { expect, test } from "vitest";
import { buildCorpus } from "../../features/importing/testing/corpus";
import { findHitTexts } from "./testing/search";

const sampleCorpus = await buildCorpus([
  "The well-known miller paid £5, however. Who are you? Your woman, the women; well known! However he said “No.”",
  "¿Café? A cafe in der Straße, STRASSE 5* don’t stop!",
]);

test.each([
  ["the", {}, ["The", "the"]],
  ["The", { matchCase: true }, ["The"]],
  ["well-known", {}, ["well known", "well known"]],
  ["well-known", { matchPunctuation: true }, ["well known"]],
  ["wom?n", {}, ["woman", "women"]],
  ["*ever", {}, ["however", "However"]],
  ["How*", { matchCase: true }, ["However"]],
  ["the * known", {}, ["The well known"]],
  ["no *", {}, []],
  ["he|miller paid|said", {}, ["miller paid", "he said"]],
  ["miller paid | he said", {}, ["miller paid", "he said"]],
  ["well\r\n\r\n well known \nknown\n", {}, ["well known", "known", "well known", "known"]],
  ['"miller paid"', {}, ["miller paid"]],
  ["however , he", {}, ["However he"]],
  ["however.", { matchPunctuation: true }, ["however"]],
  ['said "no."', { matchPunctuation: true }, ["said No"]],
  ["café", {}, ["Café"]],
  ["cafe\u0301", { matchAccents: false }, ["Café", "cafe"]],
  ["Cafe", { matchAccents: false, matchCase: true }, ["Café"]],
  ["*afe", { matchAccents: false }, ["Café", "cafe"]],
  ["stra?e", {}, ["Straße", "STRASSE"]],
  ["*ß*", {}, ["Straße", "STRASSE"]],
  ["don't", {}, ["don’t"]],
  ["don’*", {}, ["don’t"]],
  ["wom[ae]n|(he|)", { regex: true }, ["woman", "women", "he"]],
  ["caf\\w", { regex: true }, ["Café", "cafe"]],
  ["\\d+ ,", { regex: true }, ["5"]],
  ["£", {}, ["5"]],
  ["£ *", {}, ["5"]],
  ["!", {}, ["known", "stop"]],
  ["?", {}, ["you", "Café"]],
  ["¿", {}, ["Café"]],
  ["\\*", {}, ["5"]],
  ["you?", {}, ["Your"]],
  ["you?", { matchPunctuation: true }, ["you"]],
  ["Who are you?", {}, ["Who are you"]],
  ["however who", {}, ["however Who"]],
  ["however who", { withinSentence: true }, []],
  ["the NEAR/2 known", {}, ["The"]],
  ["the near/3 known\nstop", {}, ["The", "the", "stop"]],
  ["no NEAR/5 café", {}, []],
  ["the NEAR/1 the", {}, []],
])("the simple query %j with %j finds the expected hits", async (query, options, expected) => {
  expect(await findHitTexts(sampleCorpus, query, options)).toEqual(expected);
});

test.each([
  [{ keepHyphens: true }, "well-known, well known", "well-known", ["well-known"]],
  [{ language: "fr" }, "L’histoire d’aujourd’hui", "l'histoire", ["L’ histoire"]],
  [{ language: "fr" }, "L’histoire d’aujourd’hui", "d'*", ["d’ aujourd’hui"]],
  [{ language: "tr" }, "ILIK ilik ılık", "IL*", ["ILIK", "ılık"]],
  [{ language: "zh" }, "我喜欢音乐。教育很重要", "喜欢音乐", ["喜欢 音乐"]],
  [{ language: "zh" }, "我喜欢音乐。教育很重要", "*教育*", ["教育"]],
  [{ dropNumbers: true }, "in 1871 and in 1900", "in 1871", ["in"]],
  [{ splitAtSpaces: true }, "a.b a b", "a.b", ["a.b"]],
])("a simple query follows the word rules %j in %j when it is %j", async (rules, text, query, expected) => {
  expect(await findHitTexts(await buildCorpus([text], { rules }), query)).toEqual(expected);
});

test("a simple query also matches an annotated file's own tokenization", async () => {
  const rows = ["U.S.", "e-mail", "do", "n't", "e", "mail"].map(
    (form, i) => `${i + 1}\t${form}\t_\tX\t_\t_\t0\t_\t_\t_`,
  );
  const corpus = await buildCorpus({ "a.conllu": `${rows.join("\n")}\n\n` });
  expect(await findHitTexts(corpus, "u.s.")).toEqual(["U.S."]);
  expect(await findHitTexts(corpus, "e-mail")).toEqual(["e-mail", "e mail"]);
  expect(await findHitTexts(corpus, "e-m*")).toEqual(["e-mail", "e mail"]);
  expect(await findHitTexts(corpus, "don't")).toEqual(["do n't"]);
});

test("a list of thousands of words, stems and phrases finds each entry", async () => {
  const words = Array.from({ length: 3000 }, (_, i) => `w${i}x`);
  const corpus = await buildCorpus([words.join(" ")]);
  const list = words.map((word, i) => [word, `w${i}x*`, `${words[i - 1]} ${word}`][i % 3]);
  const expected = words.flatMap((word, i) => [[word], [`${word} ${words[i + 1]}`], []][i % 3]);
  expect(await findHitTexts(corpus, list.join("\n"))).toEqual(expected);
});
