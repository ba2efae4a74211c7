import { expect, test } from "vitest";
import { EMPTY_WORD_LISTS } from "../corpus/corpus";
import { updateWordLists } from "./word-lists";

const parseLemmas = (lemmas: string) => Object.fromEntries(updateWordLists(EMPTY_WORD_LISTS, { lemmas }, "en").lemmas);

test.each([
  "went,go\nwords,word",
  "went go\nwords word",
  "words, word\nwent, go",
  "go -> went\nword -> words",
  "word,lemma\nwent,go\nwords,word",
  "word lemma\nwent go\nwords word",
  '\ufeffsep=;\r\n"Lemma";"Word form"\r\n"go";"went"\r\n;\r\n"word";"words"\r\n',
  "Lemma list,,\n\nForm,POS,Lemma\nwent,VERB,go\nwords,,word",
  ",token,lemma\n0,went,go\n1,words,word",
  "# Lemma list\nwent\tgo\nwords\tword",
])("updateWordLists ignores a list's title and header: %j", (text) => {
  expect(parseLemmas(text)).toEqual({ went: "go", words: "word" });
});

test("updateWordLists reads a spelling list's columns in the order of its header", () => {
  const { spellings } = updateWordLists(EMPTY_WORD_LISTS, { spellings: "Standard\tVariant\nvirtue\tvertue" }, "en");
  expect(spellings).toEqual([["vertue", "virtue"]]);
});

test.each([
  ["Lemma list\nwent,go", 1],
  ["word,lemma\n\nwent,", 3],
  ["went,go\nwords,NOUN,word", 2],
])("updateWordLists rejects a line that is not clearly a pair, by line number: %j", (text, line) => {
  expect(() => parseLemmas(text)).toThrow(`Line ${line} of the lemma list`);
});
