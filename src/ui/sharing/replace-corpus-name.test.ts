import { expect, test } from "vitest";
import { replaceCorpusName } from "./replace-corpus-name";

const createRequest = (corpus, other) => ({
  corpus,
  against: { corpus: other },
  texts: { corpus: other },
  otherCorpus: other,
});

test("replaceCorpusName replaces every reference to the request's corpus and none to another corpus", () => {
  expect(replaceCorpusName(createRequest("Old", "Old"), "New")).toEqual(createRequest("New", "New"));
  expect(replaceCorpusName(createRequest("Old", "Other"), "New")).toEqual(createRequest("New", "Other"));
  expect(replaceCorpusName({ against: "rest" }, "New")).toEqual({ corpus: "New", against: "rest" });
});
