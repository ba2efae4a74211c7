// The checksum of stored bytes.

/** Short calls let V8 optimise `addWords` once, instead of replacing it within a long loop and then discarding that. */
const BLOCK_BYTES = 1 << 14;

/** The plain sum and the weighted sum. */
const sums = new Int32Array(2);

/** Adds four words per iteration, so the range is a multiple of 16 bytes. */
function addWords(view: DataView, start: number, end: number): void {
  let sum = sums[0];
  let weighted = sums[1];
  for (let offset = start; offset < end; offset += 16) {
    const first = (sum + view.getInt32(offset, true)) | 0;
    const second = (first + view.getInt32(offset + 4, true)) | 0;
    const third = (second + view.getInt32(offset + 8, true)) | 0;
    sum = (third + view.getInt32(offset + 12, true)) | 0;
    weighted = (weighted + first + second + third + sum) | 0;
  }
  sums[0] = sum;
  sums[1] = weighted;
}

/** Computes Fletcher's two running sums over little-endian 32-bit words, and then over the remaining bytes. */
export function computeChecksum(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const wordsEnd = bytes.length - (bytes.length % 16);
  sums[0] = 1;
  sums[1] = 0;
  for (let start = 0; start < wordsEnd; start += BLOCK_BYTES)
    addWords(view, start, Math.min(wordsEnd, start + BLOCK_BYTES));
  for (let offset = wordsEnd; offset < bytes.length;) {
    const isWord = offset + 4 <= bytes.length;
    sums[0] += isWord ? view.getInt32(offset, true) : bytes[offset];
    offset += isWord ? 4 : 1;
    sums[1] += sums[0];
  }
  return (Math.imul(sums[1], 0x9e3779b1) ^ ((sums[0] << 16) | (sums[0] >>> 16))) >>> 0;
}
