import { expect, it } from "vitest";
import { parseEntries } from "./parse-entries";

it("splits a typed or pasted list into entries", () => {
  expect(parseEntries('war*, man of war; -ward*,\r\n\n1,000 men\ngood\t1,5\n-[lemma="be"] []{1,2} "at"')).toEqual([
    { text: "war*" },
    { text: "man of war" },
    { text: "ward*", exclude: true },
    { text: "1,000 men" },
    { text: "good", weight: 1.5 },
    { text: '[lemma="be"] []{1,2} "at"', cql: true, exclude: true },
  ]);
});
