import * as fc from "fast-check";
import { expect, test } from "vitest";
import { detectDirection } from "./direction";
import { splitIntoSegments } from "./segments";

test("splitIntoSegments returns every character with exactly the ranges that cover it", async () => {
  const range = fc.record({ start: fc.integer({ min: -3, max: 15 }), end: fc.integer({ min: -3, max: 15 }) });
  await fc.assert(
    fc.property(fc.string(), fc.array(range), (text, ranges) => {
      const actual = splitIntoSegments(text, ranges).flatMap((segment) =>
        segment.text.split("").map((letter) => [letter, new Set(segment.within)]),
      );
      const getCoveringRanges = (offset: number) =>
        new Set(ranges.filter(({ start, end }) => start <= offset && offset < end));
      expect(actual).toEqual(text.split("").map((letter, offset) => [letter, getCoveringRanges(offset)]));
    }),
    { seed: 1 },
  );
});

test("detectDirection returns the direction of the majority of the letters", () => {
  expect(["UN الجمعية العامة", "سلام is the word for peace", "1948"].map(detectDirection)).toEqual([
    "rtl",
    "ltr",
    "ltr",
  ]);
});
