// How n-grams are packed into rows of integers.
import { computeBitCount } from "../../../corpus/arrays";
import { createSharedCopy } from "../../../parallel/memory";
import type { NgramJob } from "../../ngrams";
import { packKeys, type KeyBitField } from "../../sort-keys";

/** Bits of the number at the n-gram's position `column`, which are stored in the row's integer at `index`. */
interface NgramBitField extends KeyBitField {
  index: number;
}

/** A row has an n-gram's numbers, most significant first, so rows sort as their n-grams do. */
export interface NgramLayout extends Omit<NgramJob, "text" | "numberCount" | "hidden"> {
  /** By form, in shared memory: its number, plus `HIDDEN_FLAG` if the word is hidden. */
  indexByForm: Uint32Array;
  /** The number of integers in a row. It is at least 2. */
  width: number;
  bitFields: NgramBitField[];
  /** For frames: a row with the bits of all positions but the open one. */
  frameMasks?: Uint32Array;
  partitionBits: number;
  /** A table starts with capacity for at most this many rows: a larger partition probably repeats a frequent n-gram. */
  maxInitialRows: number;
}

export const HIDDEN_FLAG = 1 << 31;

/** More partitions would make a run's scatter miss the caches. */
const MAX_PARTITION_BITS = 12;

export function planNgramLayout(
  { text, numberCount, hidden, ...job }: NgramJob,
  rowsPerPartition: number,
): NgramLayout {
  const keys = packKeys(Array<number>(job.n).fill(Math.max(1, computeBitCount(numberCount))));
  const width = Math.max(2, keys.length);
  const bitFields = keys.flatMap((key, index) =>
    key.bitFields.map((field) => ({ ...field, index: width - 1 - index })),
  );
  const frameMasks = new Uint32Array(width);
  for (const field of bitFields)
    if (field.column !== job.openPosition) frameMasks[field.index] |= ~(-1 << field.width) << field.keyShift;
  const indexByForm = createSharedCopy(Uint32Array, job.indexByForm);
  for (let form = 0; job.edgePositions.length > 0 && form < indexByForm.length; form++)
    if (hidden[indexByForm[form]]) indexByForm[form] |= HIDDEN_FLAG;
  const partitionCount = Math.ceil(text.wordCount / rowsPerPartition);
  const partitionBits = Math.max(1, Math.min(MAX_PARTITION_BITS, computeBitCount(partitionCount)));
  return {
    ...job,
    indexByForm,
    width,
    bitFields,
    frameMasks: job.openPosition === undefined ? undefined : frameMasks,
    partitionBits,
    maxInitialRows: 2 * Math.ceil(text.wordCount / 2 ** partitionBits),
  };
}

/** Returns `n` numbers for each row. `columns` has a column for each integer of a row. */
export function unpackRows({ n, bitFields }: NgramLayout, columns: Uint32Array[]): Uint32Array {
  const numbers = new Uint32Array(n * columns[0].length);
  for (const { index, column: position, shift, width, keyShift } of bitFields) {
    const [keys, mask] = [columns[index], 2 ** width - 1];
    for (let row = 0; row < keys.length; row++)
      numbers[n * row + position] |= ((keys[row] >>> keyShift) & mask) << shift;
  }
  return numbers;
}
