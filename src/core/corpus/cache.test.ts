import { expect, test } from "vitest";
import { Cache } from "./cache";

function createRecordingCache(budget) {
  const cache = new Cache(budget);
  const createdKeys: string[] = [];
  const get = (key, bytes, kind?) => cache.get(key, () => (createdKeys.push(key), new Uint8Array(bytes)), kind);
  return { made: createdKeys, get };
}

test("Cache evicts neither a result nor an oversized lexicon during a pass over many shards", async () => {
  const { made: createdKeys, get } = createRecordingCache(1000);
  for (let round = 0; round < 2; round++) {
    await get("words", 5000, "lexicon");
    await get("gaps", 100, "lexicon");
    await get("result", 400);
    for (let shard = 0; shard < 20; shard++) await get(`${shard}`, 100, "shard");
  }
  expect(createdKeys.filter((key) => /\D/.test(key))).toEqual(["words", "gaps", "result"]);
  expect(createdKeys).toHaveLength(43);
});

test("Cache retains only the most recently used oversized entry", async () => {
  const { made: createdKeys, get } = createRecordingCache(1000);
  for (const kind of ["result", "lexicon"]) for (const key of "aabba") await get(key, 5000, kind);
  expect(createdKeys.join("")).toBe("abaaba");
});

test("Cache.evictToFit evicts shards first, and everything for a size over the budget", async () => {
  const cache = new Cache(1000);
  for (const kind of ["shard", "result", "lexicon"]) await cache.get("a", () => new Uint8Array(300), kind);
  const getCachedKinds = () => ["shard", "result", "lexicon"].filter((kind) => cache.has("a", kind));
  const remainingCounts = [500, 900, 2000].map((bytes) => (cache.evictToFit(bytes), getCachedKinds().length));
  expect(remainingCounts).toEqual([3, 2, 0]);
});
