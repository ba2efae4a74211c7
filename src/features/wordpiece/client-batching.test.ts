import { expect, test } from "vitest";
import { sendInBatches } from "./client-batching";

/** Responds with each text's length in bytes as its only id, or with no ids if it is empty. */
async function respondWithLengths({ texts: { offsets } }) {
  const sizes = offsets.slice(1).map((end, i) => end - offsets[i]);
  let count = 0;
  return [sizes.filter(Boolean), [0, ...sizes.map((size) => (count += size ? 1 : 0))]];
}

test("sendInBatches returns the rows of several batches in order", async () => {
  const texts = ["", "é".repeat(2_500_000), "a", "", "b".repeat(2_000_000), "", "cd"];
  let batchCount = 0;
  const rows = await sendInBatches({ texts }, (batch) => (batchCount++, respondWithLengths(batch)));
  expect(rows.map((row) => [...row])).toEqual([[], [5_000_000], [1], [], [2_000_000], [], [2]]);
  expect(batchCount).toBe(3);
  expect(await sendInBatches({ texts: [] }, respondWithLengths)).toEqual([]);
});

test("sendInBatches forwards an invalid request unchanged, and rejects with the engine's error", async () => {
  const rejectRequest = (request) => Promise.reject(new Error(JSON.stringify(request)));
  await expect(sendInBatches({ texts: ["a", 1] }, rejectRequest)).rejects.toThrow('{"texts":["a",1]}');
});
