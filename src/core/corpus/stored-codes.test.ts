import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hashToUint32 } from "../compute/random";
import { packCodes, unpackCodes } from "./stored-codes";

function countAndPack(codes) {
  const counts = new Uint32Array(65_536);
  for (const code of codes) counts[code]++;
  return packCodes(codes, counts);
}

test("unpackCodes inverts packCodes at any length and any proportion of the most frequent code", async () => {
  const lengthArbitrary = fc.oneof(fc.nat(100), fc.integer({ min: 8150, max: 8250 }), fc.constant(2 * 8192));
  const property = fc.property(
    lengthArbitrary,
    fc.nat(),
    fc.constantFrom(0, 7, 40_000),
    fc.nat(8),
    (size, seed, mode, modeEighths) => {
      const codes = Uint16Array.from({ length: size }, (_, index) =>
        hashToUint32(seed, 0, index) % 8 < modeEighths ? mode : hashToUint32(seed, 1, index),
      );
      expect(unpackCodes(countAndPack(codes).buffer, size).join()).toBe(codes.join());
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test("packCodes writes the most frequent code, a mask of one bit per word, and the exceptions", () => {
  const codes = new Uint16Array(40).fill(5).with(1, 9).with(33, 0);
  expect([...countAndPack(codes)]).toEqual([5, 0, 2, 0, 2, 0, 9, 0]);
});
