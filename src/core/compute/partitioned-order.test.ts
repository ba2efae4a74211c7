import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeBitCount } from "../corpus/arrays";
import { PartitionedOrder } from "./partitioned-order";

test("PartitionedOrder returns the pages of one stable sort, in whichever order they are requested", async () => {
  const rows = fc.array(
    fc.tuple(
      fc.nat(999).map((n) => n / 1000),
      fc.nat(3),
    ),
    { size: "large" },
  );
  const checkPages = async (rows, keyRange, minRows, splitSeed) => {
    const keys = [rows.map(([proportion]) => Math.floor(proportion * keyRange)), rows.map(([, second]) => second)];
    const compareRows = (a, b) => keys[0][a] - keys[0][b] || keys[1][a] - keys[1][b];
    const expected = [...rows.keys()].sort(compareRows);
    const order = new PartitionedOrder({ keys: Uint32Array.from(keys[0]), bits: computeBitCount(keyRange) }, minRows);
    const sortPartition = async (members) =>
      Uint32Array.from([...members.keys()].sort((a, b) => compareRows(members[a], members[b])));
    const middle = splitSeed % (rows.length + 1);
    expect([...(await order.getRows(middle, rows.length + 3, sortPartition))]).toEqual(expected.slice(middle));
    expect([...(await order.getRows(0, middle, sortPartition))]).toEqual(expected.slice(0, middle));
  };
  const sizes = fc.constantFrom(1, 5, 65_536, 65_537, 5e6, 2 ** 32);
  await fc.assert(fc.property(rows, sizes, fc.integer({ min: 1, max: 40 }), fc.nat(), checkPages), { seed: 5 });
});
