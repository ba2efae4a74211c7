import { expect, test } from "vitest";
import { highlightQuery, findWordAtCaret } from "./highlight";

const describeHighlights = (query, syntax) =>
  highlightQuery(query, syntax).map(({ start, end, kind }) => `${kind} ${query.slice(start, end)}`);

test("highlightQuery highlights complete and incomplete CQL", () => {
  expect(describeHighlights('[pos!="N"%c]+ within s', "cql")).toEqual([
    "bracket [",
    "attribute pos",
    "operator !=",
    'string "N"',
    "flag %c",
    "bracket ]",
    "wildcard +",
    "keyword within",
    "attribute s",
  ]);
  expect(describeHighlights('"a" [word=', "cql")).toEqual(['string "a"', "bracket [", "attribute word", "operator ="]);
});

test("highlightQuery highlights the wildcards and operators of a simple query", () => {
  expect(describeHighlights("lov*|5\\* NEAR/5 wom?n | near/5th", "simple")).toEqual([
    "wildcard *",
    "operator |",
    "keyword NEAR/5",
    "wildcard ?",
    "operator |",
  ]);
});

test.each([
  ["simple", "of th^", { start: 3, end: 5, text: "th" }],
  ["simple", "she|h^e said", { start: 4, end: 6, text: "he" }],
  ["simple", "of ^", undefined],
  ["simple", "*nes^", undefined],
  ["simple", "a NEAR^/5", undefined],
  ["cql", '"a" [lemma="lo^', { start: 12, end: 14, text: "lo", attribute: "lemma" }],
  ["cql", '"a" [lem^', undefined],
])("findWordAtCaret returns the word at ^ in the %s query %j", (syntax, queryWithCaret, expected) => {
  expect(findWordAtCaret(queryWithCaret.replace("^", ""), syntax, queryWithCaret.indexOf("^"))).toEqual(expected);
});
