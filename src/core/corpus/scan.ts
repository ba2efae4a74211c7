// Finds the words of a set of forms in a column.
import { getColumnKernels } from "./column-kernels";
import type { Column } from "./corpus";

/**
 * Writes to `output` the indexes from `from` up to `to` whose code has a 1 in `table`, and returns their number.
 *
 * Codes are read two at a time and their lookups collected as the bits of an integer. That is twice as fast as a
 * branch for each code, four times as fast as a store for each, and as fast as `indexOf` is for one rare code.
 */
export function scanCodes(codes: Uint16Array, table: Uint8Array, from: number, to: number, output: Int32Array): number {
  const pairs = new Int32Array(codes.buffer, codes.byteOffset, codes.length >> 1);
  let count = 0;
  let index = from;
  if (index < to && index % 2 === 1 && table[codes[index++]]) output[count++] = from;
  for (; index + 32 <= to; index += 32) {
    let bits = 0;
    for (let shift = 0; shift < 32; shift += 8) {
      const pair = (index + shift) >> 1;
      const a = pairs[pair];
      const b = pairs[pair + 1];
      const c = pairs[pair + 2];
      const d = pairs[pair + 3];
      const low = table[a & 0xffff] | (table[a >>> 16] << 1) | (table[b & 0xffff] << 2) | (table[b >>> 16] << 3);
      const high = table[c & 0xffff] | (table[c >>> 16] << 1) | (table[d & 0xffff] << 2) | (table[d >>> 16] << 3);
      bits |= (low | (high << 4)) << shift;
    }
    for (; bits !== 0; bits &= bits - 1) output[count++] = index + 31 - Math.clz32(bits & -bits);
  }
  for (; index < to; index++) if (table[codes[index]]) output[count++] = index;
  return count;
}

/** Returns the codes whose forms have a 1 in `mask`, or undefined if there are more than `maxCount`. */
function listMaskedCodes(forms: Uint32Array, mask: Uint8Array, maxCount: number): number[] | undefined {
  const codes = [];
  for (let code = 0; code < forms.length; code++)
    if (mask[forms[code]] === 1 && codes.push(code) > maxCount) return undefined;
  return codes;
}

export function createCodeMask(forms: Uint32Array, mask: Uint8Array): Uint8Array {
  const table = new Uint8Array(forms.length);
  for (let code = 0; code < forms.length; code++) table[code] = mask[forms[code]];
  return table;
}

/** Writes to `output` the indexes from `from` up to `to` whose form has a 1 in `mask`, and returns their number. */
export function findMaskedWords(
  { codes, forms }: Column,
  mask: Uint8Array,
  from: number,
  to: number,
  output: Int32Array,
) {
  const targetCodes = listMaskedCodes(forms, mask, getColumnKernels().maxTargetCount);
  return targetCodes
    ? getColumnKernels().findCodes(codes, targetCodes, from, to, output)
    : scanCodes(codes, createCodeMask(forms, mask), from, to, output);
}
