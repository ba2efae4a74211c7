import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countSharedPassages } from "./shared-passages";

describe("countSharedPassages", () => {
  it("equals the size of each intersection", async () => {
    const lists = fc.array(fc.uniqueArray(fc.nat(12)), { maxLength: 9 });
    const property = fc.asyncProperty(lists, fc.integer({ min: 1, max: 3 }), async (passages, minWeight) => {
      const expected = passages
        .flatMap((a, source) => passages.map((b, target) => [source, target, a.filter((p) => b.includes(p)).length]))
        .filter(([source, target, weight]) => source < target && weight >= minWeight);
      const sorted = passages.map((list) => Uint32Array.from(list).sort());
      const { sources, targets, weights } = await countSharedPassages(sorted, { minWeight });
      expect(Array.from(sources, (source, edge) => [source, targets[edge], weights[edge]])).toEqual(expected);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("rejects more than maxEdgeCount edges", async () => {
    const triangle = [0, 1, 2].map(() => Uint32Array.of(0));
    expect((await countSharedPassages(triangle, { maxEdgeCount: 3 })).weights).toHaveLength(3);
    await expect(countSharedPassages(triangle, { maxEdgeCount: 2 })).rejects.toMatchObject({
      code: "NETWORK_TOO_LARGE",
    });
  });
});
