// Multiplies two small dense matrices on one thread.
import compiled from "assembly:dense";

/** In row-major order. */
export interface Matrix {
  values: Float32Array;
  columnCount: number;
}

export const getRowCount = ({ values, columnCount }: Matrix) => values.length / columnCount;

const PAGE_BYTES = 1 << 16;
let kernel: { memory: WebAssembly.Memory; multiplyDense: (...layout: number[]) => void } | undefined;

function getKernel(floatCount: number): NonNullable<typeof kernel> {
  const pageCount = Math.ceil((4 * floatCount) / PAGE_BYTES);
  if (kernel && kernel.memory.buffer.byteLength >= pageCount * PAGE_BYTES) return kernel;
  const memory = new WebAssembly.Memory({ initial: 2 * pageCount, maximum: 2 * pageCount, shared: true });
  const { multiplyDense } = new WebAssembly.Instance(compiled(), { env: { memory } }).exports;
  return (kernel = { memory, multiplyDense: multiplyDense as () => void });
}

/** Returns A × B, or Aᵀ × B if `isTransposed`. */
export function multiplyMatrices(a: Matrix, b: Matrix, isTransposed = false): Float32Array {
  const [rowCount, innerSize] = [isTransposed ? a.columnCount : getRowCount(a), getRowCount(b)];
  // The padding is not cleared. It affects only the rows and columns of the product that are discarded.
  const [paddedRowCount, paddedColumnCount] = [4 * Math.ceil(rowCount / 4), 8 * Math.ceil(b.columnCount / 8)];
  const [bOffset, aOffset] = [paddedRowCount * paddedColumnCount, (paddedRowCount + innerSize) * paddedColumnCount];
  const { memory, multiplyDense } = getKernel(aOffset + paddedRowCount * innerSize + 4);
  const floats = new Float32Array(memory.buffer);
  floats.set(a.values, aOffset);
  for (let row = 0; row < innerSize; row++)
    floats.set(b.values.subarray(row * b.columnCount, (row + 1) * b.columnCount), bOffset + row * paddedColumnCount);
  const [rowStride, columnStride] = isTransposed ? [1, a.columnCount] : [a.columnCount, 1];
  multiplyDense(
    0,
    4 * aOffset,
    4 * rowStride,
    4 * columnStride,
    4 * bOffset,
    paddedRowCount,
    innerSize,
    4 * paddedColumnCount,
  );
  const out = new Float32Array(rowCount * b.columnCount);
  for (let row = 0; row < rowCount; row++)
    out.set(floats.subarray(row * paddedColumnCount, row * paddedColumnCount + b.columnCount), row * b.columnCount);
  return out;
}
