// The inner loop of a dense matrix product. src/features/embeddings/dense-task.ts lays out the memory.

/**
 * Writes A × B to `out`, in tiles of four rows by eight columns. A's rows are `rowStride` bytes apart and its columns
 * `columnStride` bytes apart, so it may be a transpose. `rowCount` must be a multiple of 4, and `rowBytes`, the row
 * size of B and of the product, a multiple of 32.
 */
export function multiplyDense(
  out: usize,
  a: usize,
  rowStride: usize,
  columnStride: usize,
  b: usize,
  rowCount: usize,
  innerSize: usize,
  rowBytes: usize,
): void {
  for (let row: usize = 0; row < rowCount; row += 4) {
    for (let column: usize = 0; column < rowBytes; column += 32) {
      let left0 = f32x4.splat(0);
      let right0 = left0;
      let left1 = left0;
      let right1 = left0;
      let left2 = left0;
      let right2 = left0;
      let left3 = left0;
      let right3 = left0;
      let aAddress = a + row * rowStride;
      for (
        let bAddress = b + column, end = bAddress + innerSize * rowBytes;
        bAddress < end;
        bAddress += rowBytes, aAddress += columnStride
      ) {
        const left = v128.load(bAddress);
        const right = v128.load(bAddress, 16);
        let factor = v128.load32_splat(aAddress);
        left0 = f32x4.add(left0, f32x4.mul(factor, left));
        right0 = f32x4.add(right0, f32x4.mul(factor, right));
        factor = v128.load32_splat(aAddress + rowStride);
        left1 = f32x4.add(left1, f32x4.mul(factor, left));
        right1 = f32x4.add(right1, f32x4.mul(factor, right));
        factor = v128.load32_splat(aAddress + 2 * rowStride);
        left2 = f32x4.add(left2, f32x4.mul(factor, left));
        right2 = f32x4.add(right2, f32x4.mul(factor, right));
        factor = v128.load32_splat(aAddress + 3 * rowStride);
        left3 = f32x4.add(left3, f32x4.mul(factor, left));
        right3 = f32x4.add(right3, f32x4.mul(factor, right));
      }
      const outAddress = out + row * rowBytes + column;
      storeEightFloats(outAddress, left0, right0);
      storeEightFloats(outAddress + rowBytes, left1, right1);
      storeEightFloats(outAddress + 2 * rowBytes, left2, right2);
      storeEightFloats(outAddress + 3 * rowBytes, left3, right3);
    }
  }
}

function storeEightFloats(outAddress: usize, left: v128, right: v128): void {
  v128.store(outAddress, left);
  v128.store(outAddress, right, 16);
}
