import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { commitEntries, getEntry } from "./entries";

test("commitEntries leaves the old entry if its replacement cannot be stored", async () => {
  const key = ["", "corpus", "Letters"];
  await commitEntries({ put: { key, value: { words: 3 } } });
  const remove = await getEntry(key);
  await expect(commitEntries({ remove, put: { key, value: { words: () => 4 } } })).rejects.toThrow("storage failed");
  expect(await getEntry(key)).toEqual(remove);
});
