// Concatenates the bits of sort columns and splits them into 32-bit keys, so that no radix pass has a short digit.

/** `width` bits of `column`, starting at bit `shift`, which are stored in the key starting at bit `keyShift`. */
export interface KeyBitField {
  column: number;
  shift: number;
  width: number;
  keyShift: number;
}

export interface PackedKey {
  bits: number;
  bitFields: KeyBitField[];
}

/** Returns the keys for columns of these bit `widths`, least significant first. */
export function packKeys(widths: readonly number[]): PackedKey[] {
  const keys: PackedKey[] = [];
  for (let column = widths.length - 1; column >= 0; column--) {
    for (let shift = 0; shift < widths[column];) {
      if ((keys.at(-1)?.bits ?? 32) === 32) keys.push({ bits: 0, bitFields: [] });
      const key = keys[keys.length - 1];
      const width = Math.min(widths[column] - shift, 32 - key.bits);
      key.bitFields.push({ column, shift, width, keyShift: key.bits });
      key.bits += width;
      shift += width;
    }
  }
  return keys;
}

/** Returns the number of bits needed to represent `value`. */
export const getBitLength = (value: number): number => 32 - Math.clz32(value);
