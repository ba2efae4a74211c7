import { expect, test } from "vitest";
import { assembleLines } from "./lines.ts";

/** Lays out `text` from left to right as glyphs 5 points wide, with a gap for a space, and returns the line's text. */
function assembleLine(text) {
  const glyphs = Array.from(text)
    .map((text, index) => ({ text, left: 5 * index, right: 5 * index + 5, y: 700, size: 10, isRightToLeft: false }))
    .filter(({ text }) => text !== " ");
  const [forwards, backwards] = [glyphs, glyphs.toReversed()].map((order) => assembleLines(order)[0].text);
  expect(backwards).toBe(forwards);
  return forwards;
}

test("assembleLines keeps the order of English words, digits and brackets in a Hebrew line", () => {
  expect(assembleLine([".(1948 ", "תנשב", ") New York ", "ריעב"].join(""))).toBe("בעיר New York (בשנת 1948).");
});

test("assembleLines keeps the order of Hebrew words in an English line", () => {
  expect(assembleLine("They said םלוע םולש to us.")).toBe("They said שלום עולם to us.");
});

test("assembleLines normalises presentation forms and ligatures", () => {
  expect(assembleLine("\ufee1\ufefc\ufeb3")).toBe("سلام");
  expect(assembleLines([{ text: "\ufb01ne \u2f08", left: 0, right: 20, y: 0, size: 10 }])[0].text).toBe("fine 人");
});

test("assembleLines uses the median font size for a line", () => {
  const glyphs = [6, 10, 10].map((size, index) => ({
    text: "a",
    left: 5 * index,
    right: 5 * index + 5,
    y: 706 - size,
    size,
  }));
  expect(assembleLines(glyphs)).toMatchObject([{ size: 10, y: 696 }]);
});
