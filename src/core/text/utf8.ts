const encoder = new TextEncoder();
// U+FEFF at the start of a stored string is part of it.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const FIRST_SURROGATE = 0xd800;

export const encodeUtf8 = (text: string) => encoder.encode(text);

/** Returns the number of bytes written. After `offset`, `bytes` needs three bytes for each UTF-16 unit of `text`. */
export function encodeUtf8Into(text: string, bytes: Uint8Array, offset: number): number {
  // For a word or a line, the call into the browser would cost more than the copy.
  if (text.length < 256) {
    let i = 0;
    let end = offset;
    for (let unit; i < text.length && (unit = text.charCodeAt(i)) < FIRST_SURROGATE; i++) {
      if (unit >= 0x800) bytes[end++] = 0xe0 | (unit >> 12);
      if (unit >= 0x80) bytes[end++] = unit < 0x800 ? 0xc0 | (unit >> 6) : 0x80 | ((unit >> 6) & 63);
      bytes[end++] = unit < 0x80 ? unit : 0x80 | (unit & 63);
    }
    if (i === text.length) return end - offset;
  }
  return encoder.encodeInto(text, bytes.subarray(offset)).written;
}

export const decodeUtf8 = (bytes: Uint8Array, start = 0, end = bytes.length) =>
  decoder.decode(bytes.subarray(start, end));

/** Returns the length in bytes of the character whose first byte is `lead`. */
export const getUtf8Length = (lead: number) => (lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);

/** `bytes` must be valid UTF-8, and `offset` the start of a character. */
export function decodeCodePoint(bytes: Uint8Array, offset: number): number {
  const lead = bytes[offset];
  if (lead < 0x80) return lead;
  const second = bytes[offset + 1] & 63;
  if (lead < 0xe0) return ((lead & 31) << 6) | second;
  const third = bytes[offset + 2] & 63;
  if (lead < 0xf0) return ((lead & 15) << 12) | (second << 6) | third;
  return ((lead & 7) << 18) | (second << 12) | (third << 6) | (bytes[offset + 3] & 63);
}

/** Returns the number of UTF-16 units that the bytes from `start` up to `end` decode to. */
export function countUtf16Units(bytes: Uint8Array, start: number, end: number): number {
  let unitCount = 0;
  for (let offset = start; offset < end; offset++) {
    if ((bytes[offset] & 0xc0) !== 0x80) unitCount += bytes[offset] < 0xf0 ? 1 : 2;
  }
  return unitCount;
}
