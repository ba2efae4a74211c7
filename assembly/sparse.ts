// The inner loop of a sparse × dense product. src/features/embeddings/training/ppmi.ts lays out the memory.

/**
 * For each cell in the address range [`start`, `end`), adds value × row `column` of `input` to row `row` of `output`.
 * The value is the cell's float at `valueOffset`. `swapOffset` is 0, or 4 to swap the cell's row and column.
 */
export function addCells(
  output: usize,
  input: usize,
  rowBytes: usize,
  start: usize,
  end: usize,
  swapOffset: usize,
  valueOffset: usize,
): void {
  for (let cell = start; cell < end; cell += 16) {
    if (load<f32>(cell + valueOffset) === 0) continue;
    const factor = v128.load32_splat(cell + valueOffset);
    let target = output + load<usize>(cell + swapOffset) * rowBytes;
    let source = input + load<usize>(cell + 4 - swapOffset) * rowBytes;
    const targetEnd = target + rowBytes;
    for (; target + 48 < targetEnd; target += 64, source += 64) {
      v128.store(target, f32x4.add(v128.load(target), f32x4.mul(factor, v128.load(source))));
      v128.store(target, f32x4.add(v128.load(target, 16), f32x4.mul(factor, v128.load(source, 16))), 16);
      v128.store(target, f32x4.add(v128.load(target, 32), f32x4.mul(factor, v128.load(source, 32))), 32);
      v128.store(target, f32x4.add(v128.load(target, 48), f32x4.mul(factor, v128.load(source, 48))), 48);
    }
    for (; target < targetEnd; target += 16, source += 16) {
      v128.store(target, f32x4.add(v128.load(target), f32x4.mul(factor, v128.load(source))));
    }
  }
}
