import { expect, test } from "vitest";
import { createInputFiles } from "./testing/corpus";
import { createTestCorpus } from "../../engine/testing/engine";

test.each([1, 2, 3, 5, 9])(
  "importFiles with listed: %i returns pages that concatenate to the full report",
  async (listed) => {
    const files = createInputFiles({
      "a.txt": "a",
      "b.txt": "b",
      "c.txt": "c",
      "d.txt": "d",
      "e.txt": "e",
      "x.txt": "first",
      "y.txt": "first",
    });
    const unpaged = await (await createTestCorpus({ "x.txt": "first", "y.txt": "first" })).importFiles({ files });
    const first = await (await createTestCorpus({ "x.txt": "first", "y.txt": "first" })).importFiles({ files, listed });
    const parts = [first, ...(await Promise.all(first.more.map(async (blob) => JSON.parse(await blob.text()))))];
    expect([unpaged.read.length, unpaged.skipped.length, unpaged.more]).toEqual([5, 2, undefined]);
    expect(parts).toHaveLength(Math.ceil(5 / listed));
    expect(parts.flatMap(({ read }) => read)).toEqual(unpaged.read);
    expect(parts.flatMap(({ skipped }) => skipped)).toEqual(unpaged.skipped);
  },
);
