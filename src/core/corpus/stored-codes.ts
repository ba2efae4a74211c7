// The stored encodings of a column's codes. The dense one is a Uint16 per word. Four gaps in five are one space, so
// there is also a sparse one: the mode (the most frequent code) in 32 bits, a mask in 32-bit words with a bit set for
// each word that has another code, and those exceptions as Uint16. The byte length distinguishes the two.
import { createSharedArray, createSharedCopy } from "../parallel/memory";
import { getColumnKernels } from "./column-kernels";

const getHeaderBytes = (wordCount: number) => 4 + 4 * Math.ceil(wordCount / 32);

/** Whether `byteLength` is a possible size of either encoding of `wordCount` codes. */
export const isValidCodesSize = (byteLength: number, wordCount: number) =>
  byteLength === 2 * wordCount ||
  (byteLength % 2 === 0 && byteLength >= getHeaderBytes(wordCount) && byteLength < 2 * wordCount);

/** `counts` has the frequency of each code. */
export function packCodes(codes: Uint16Array, counts: Uint32Array): ArrayBufferView {
  let mode = 0;
  for (let code = 1; code < counts.length; code++) if (counts[code] > counts[mode]) mode = code;
  const headerBytes = getHeaderBytes(codes.length);
  const packedBytes = headerBytes + 2 * (codes.length - counts[mode]);
  if (packedBytes >= 0.75 * codes.byteLength) return codes;
  const packed = new Uint16Array(packedBytes / 2);
  packed[0] = mode;
  getColumnKernels().findExceptions(codes, mode, new Uint8Array(packed.buffer, 4), packed.subarray(headerBytes / 2));
  return packed;
}

/** Returns the codes in shared memory. */
export function unpackCodes(buffer: ArrayBuffer, wordCount: number): Uint16Array {
  const stored = new Uint16Array(buffer);
  if (stored.length === wordCount) return createSharedCopy(Uint16Array, stored);
  const codes = createSharedArray(Uint16Array, wordCount).fill(stored[0]);
  const mask = new Int32Array(buffer, 4, Math.ceil(wordCount / 32));
  for (let maskIndex = 0, exceptionIndex = getHeaderBytes(wordCount) / 2; maskIndex < mask.length; maskIndex++) {
    for (let bits = mask[maskIndex]; bits !== 0; bits &= bits - 1)
      codes[32 * maskIndex + 31 - Math.clz32(bits & -bits)] = stored[exceptionIndex++];
  }
  return codes;
}
