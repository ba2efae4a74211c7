// Packs a block's n-grams into rows, and writes them to shared memory as runs.
import { countBelow } from "../../../corpus/arrays";
import type { Block } from "../../../corpus/block";
import { gatherValues, type Column } from "../../../corpus/corpus";
import { hashNgram, toBitMask } from "../../ngrams";
import { getNgramKernels, type NgramKernels } from "./kernels";
import { HIDDEN_FLAG, type NgramLayout } from "./layout";

/** The partition of a position at which no n-gram is counted. */
const REJECTED = -1;

/** Rejects the positions, from the block's index `start` on, at which an n-gram would not lie within a range. */
function rejectOutsideRanges(partitions: Int32Array, start: number, ranges: Uint32Array, n: number): void {
  let next = 0;
  for (let edge = countBelow(ranges, start) & ~1; edge < ranges.length && next < partitions.length; edge += 2) {
    const [first, end] = [ranges[edge] - start, ranges[edge + 1] - n + 1 - start];
    if (end <= Math.max(first, 0)) continue;
    for (const stop = Math.min(first, partitions.length); next < stop; next++) partitions[next] = REJECTED;
    next = end;
  }
  partitions.fill(REJECTED, next);
}

function rejectBySieve(partitions: Int32Array, numbers: Int32Array, n: number, sieve: Uint8Array): void {
  for (let i = 0; i < numbers.length; i++) numbers[i] &= ~HIDDEN_FLAG;
  for (let i = 0; i < partitions.length; i++)
    if (partitions[i] !== REJECTED) partitions[i] |= sieve[hashNgram(numbers, i, n) & (sieve.length - 1)] - 1;
}

/** Fills the kernels' `ROWS` and `STARTS` for the `count` positions from the block's index `start`. */
function packRun(
  kernels: NgramKernels,
  codes: Uint16Array,
  block: Block,
  start: number,
  count: number,
  layout: NgramLayout,
) {
  const { n, width, edgePositions, required, sieve } = layout;
  const { buffer } = kernels.memory;
  const words = codes.subarray(start, start + count + n - 1);
  new Uint16Array(buffer, kernels.CODES.value).set(words);
  kernels.numberWords(words.length, width);
  const packWords = (isOpen: boolean) => {
    for (const field of layout.bitFields)
      if ((field.column === layout.openPosition) === isOpen)
        kernels.packBitField(count, field.column, field.shift, field.width, field.index, field.keyShift);
  };
  // The open position is not hashed, so that all variants of a frame are in one partition.
  packWords(false);
  kernels.hashKeys(count, width, layout.partitionBits);
  packWords(true);

  const partitions = new Int32Array(buffer, kernels.PARTITIONS.value, count);
  rejectOutsideRanges(partitions, start, block.ranges, n);
  kernels.rejectNgrams(count, 2 ** n - 1, ~HIDDEN_FLAG, 0, false);
  if (edgePositions.length > 0) kernels.rejectNgrams(count, toBitMask(edgePositions), HIDDEN_FLAG, HIDDEN_FLAG, false);
  if (required) kernels.rejectNgrams(count, toBitMask(required.positions), ~HIDDEN_FLAG, required.number, true);
  if (sieve) rejectBySieve(partitions, new Int32Array(buffer, kernels.NUMBERS.value, words.length), n, sieve);
  kernels.partitionRows(count, width, 2 ** layout.partitionBits);
}

/**
 * Appends the block's runs to `batch`, whose first integer is the length of its used part. Returns their
 * indexes. If a run did not fit, `rejected` has its length and the block's index from which to continue.
 */
export function partitionNgrams({ codes, forms }: Column, block: Block, layout: NgramLayout, batch: Uint32Array) {
  const kernels = getNgramKernels();
  const { buffer } = kernels.memory;
  new Uint32Array(buffer, kernels.NUMBER_OF_CODE.value).set(gatherValues(forms, layout.indexByForm));
  const starts = new Uint32Array(buffer, kernels.STARTS.value, 2 ** layout.partitionBits + 1);
  const { ranges, from, to } = block;
  const end = Math.min(to, ranges.at(-1) ?? 0);
  const headers: number[] = [];
  for (let start = Math.max(from, ranges[0] ?? 0); start < end; start += kernels.RUN_LENGTH.value) {
    packRun(kernels, codes, block, start, Math.min(kernels.RUN_LENGTH.value, end - start), layout);
    const rows = new Uint32Array(buffer, kernels.ROWS.value, starts.at(-1));
    if (rows.length === 0) continue;
    const length = starts.length + rows.length;
    const header = Atomics.add(batch, 0, length);
    if (header + length > batch.length) return { headers, rejected: { start, length } };
    batch.set(starts, header);
    batch.set(rows, header + starts.length);
    headers.push(header);
  }
  return { headers };
}
