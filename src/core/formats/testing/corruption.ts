import * as fc from "fast-check";

/** Runs `check` on seeded copies of `content` in which a range is deleted, repeated or overwritten. */
export function checkCorruptedCopies(
  content: string | Uint8Array,
  check: (bytes: Buffer<ArrayBuffer>) => Promise<void>,
) {
  const original = Buffer.from(content);
  const offsets = fc.nat(original.length);
  const spliceBytes = (from: number, inserted: Uint8Array, to: number) =>
    Buffer.concat([original.subarray(0, from), inserted, original.subarray(to)]);
  const mutations = fc.oneof(
    fc.tuple(offsets, offsets).map(([from, to]) => spliceBytes(from, new Uint8Array(), to)),
    fc
      .tuple(offsets, fc.uint8Array({ maxLength: 3 }))
      .map(([start, inserted]) => spliceBytes(start, inserted, start + inserted.length)),
    fc
      .tuple(offsets, fc.string({ maxLength: 3 }))
      .map(([start, inserted]) => spliceBytes(start, Buffer.from(inserted), start + inserted.length)),
  );
  return fc.assert(fc.property(fc.noBias(mutations), check), { seed: 1, numRuns: 60 });
}
