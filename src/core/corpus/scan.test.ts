import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scanCodes } from "./scan";

test("scanCodes returns the same indexes as a plain loop, for any range", async () => {
  const table = Uint8Array.from({ length: 65_536 }, (_, code) => Number(code % 3 === 0));
  const property = fc.property(
    fc.uint16Array({ maxLength: 150, size: "max" }),
    fc.nat(40),
    fc.nat(40),
    (codes, from, endTrim) => {
      const output = new Int32Array(codes.length);
      const to = codes.length - endTrim;
      const expected = [...codes.keys()].filter((index) => from <= index && index < to && table[codes[index]]);
      expect([...output.subarray(0, scanCodes(codes, table, from, to, output))]).toEqual(expected);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 300 });
});
