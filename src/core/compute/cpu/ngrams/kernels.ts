// This thread's instance of assembly/ngrams.ts.
import compiled from "assembly:ngrams";

type Addresses = "MASKS" | "STARTS" | "NUMBER_OF_CODE" | "CODES" | "NUMBERS" | "PARTITIONS" | "ROWS" | "TABLES";
type Counters = "distinctCount" | "frequentCount" | "listedCount";
type Kernels =
  | "numberWords"
  | "packBitField"
  | "hashKeys"
  | "rejectNgrams"
  | "partitionRows"
  | "clearTables"
  | "countRows";

export type NgramKernels = Record<Addresses | Counters | "RUN_LENGTH" | "CHUNK_ROWS", { value: number }> &
  Record<Kernels, (...args: (number | boolean)[]) => void> & { memory: WebAssembly.Memory };

const PAGE_BYTES = 1 << 16;

let kernels: NgramKernels | undefined;

/** The memory has at least `tableBytes` for hash tables. Growing it detaches earlier views of it. */
export function getNgramKernels(tableBytes = 0): NgramKernels {
  if (!kernels) {
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 65_536 });
    kernels = { ...new WebAssembly.Instance(compiled(), { env: { memory } }).exports, memory } as NgramKernels;
  }
  const missingBytes = kernels.TABLES.value + tableBytes - kernels.memory.buffer.byteLength;
  if (missingBytes > 0) kernels.memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
  return kernels;
}
