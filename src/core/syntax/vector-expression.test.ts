import { expect, test } from "vitest";
import { replaceListItem, replaceSumTerm } from "./vector-expression";

test.each([
  ["woman - man + king", "man", "men", "woman - men + king"],
  ["kingdom+kin-kin", "kin", "king", "kingdom+king-king"],
  ["next-of-kin -kin", "kin", "king", "next-of-kin -king"],
  ["york + yorck", "yorck", "new york", "york + new_york"],
  ["us + u$", "u$", "$&", "us + $&"],
])("replaceSumTerm in %s replaces only the whole term %s with %s", (query, word, replacement, expected) => {
  expect(replaceSumTerm(query, word, replacement)).toBe(expected);
});

test("replaceListItem replaces only whole items", () => {
  expect(replaceListItem("warfare, war; prewar", "war", "wars")).toBe("warfare, wars; prewar");
});
