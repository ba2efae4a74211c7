// Multiplies a sparse matrix M by a dense one, on one thread.
import compiled from "assembly:sparse";
import { CELL_LENGTH, GRID_SIZE, GRID_HEADER_LENGTH } from "../../../core/compute/vectors";

/** `grid`, `from` and `to` are addresses. The two floats of a grid cell are M[row, column] and M[column, row]. */
export interface SparseProductLayout {
  memory: WebAssembly.Memory;
  grid: number;
  from: number;
  to: number;
  columnCount: number;
  isTransposed: boolean;
}

/** Adds M × `from`, or Mᵀ × `from`, to the rows of `to` whose index modulo `GRID` is `part`. */
export function addSparseProduct(
  { memory, grid, from, to, columnCount, isTransposed }: SparseProductLayout,
  part: number,
): void {
  const addCells = new WebAssembly.Instance(compiled(), { env: { memory } }).exports.addCells as (
    ...args: number[]
  ) => void;
  const starts = new Uint32Array(memory.buffer, grid, GRID_HEADER_LENGTH);
  const getBlockAddress = (block: number) => grid + 4 * (GRID_HEADER_LENGTH + CELL_LENGTH * starts[block]);
  for (let other = 0; other < GRID_SIZE; other++) {
    [part * GRID_SIZE + other, other * GRID_SIZE + part].forEach((block, mirrored) =>
      addCells(
        to,
        from,
        4 * columnCount,
        getBlockAddress(block),
        getBlockAddress(block + 1),
        4 * mirrored,
        8 + 4 * (mirrored ^ +isTransposed),
      ),
    );
  }
}
