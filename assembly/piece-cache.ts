// The inner loop of WordPiece over running text: it splits the text at spaces and looks each segment up in a cache.
// src/core/text/pieces/splitter.ts matches the segments that miss the cache.
import { foldKey, hashKey } from "./keys";

/** Writes the piece ids of the bytes from `start` up to `end` at address `output`. Returns the address after them. */
declare function match(start: usize, end: usize, output: usize): usize;

// A cache entry is a segment's bytes, padded to 32 with 0xff (which UTF-8 never has), its piece ids, and their size in
// bytes. The cache is direct-mapped: a segment overwrites the entry that it hashes to.
const KEY_BYTES: u32 = 32;
const PIECE_BYTES: u32 = 28;
const ENTRY_BITS: u32 = 16;

// The layout of the memory. Up to 32 bytes are read past a text, and written past the pieces.
const PADDING: usize = 64 << ENTRY_BITS; // 32 bytes of 0, then 32 of 0xff
export const TEXT: usize = PADDING + 64;

memory.fill(PADDING + 32, 0xff, 32);

/** Returns a bit mask of the separators among the 32 bytes at `address`. */
function findSeparators(address: usize, separators: v128): u32 {
  return (
    i8x16.bitmask(i8x16.eq(v128.load(address), separators)) |
    (i8x16.bitmask(i8x16.eq(v128.load(address, 16), separators)) << 16)
  );
}

/** Like `match`, but cached. No piece may contain the byte `separator`. */
function splitCached(address: usize, end: usize, output: usize, separator: u8): usize {
  const separators = i8x16.splat(separator);
  while (address < end) {
    const start = address;
    const length = min(ctz(inline.always(findSeparators(address, separators))), u32(end - address));
    address += length + 1;
    if (length === KEY_BYTES) {
      for (address--; address < end && load<u8>(address) !== separator;) address++;
      output = match(start, address++, output);
      continue;
    }
    const keyLow = v128.or(v128.load(start), v128.load(32 - length, PADDING));
    const keyHigh = v128.or(v128.load(start, 16), v128.load(48 - length, PADDING));
    const entry = usize(inline.always(hashKey(inline.always(foldKey(keyLow, keyHigh)), ENTRY_BITS))) << 6;
    if (!v128.any_true(v128.or(v128.xor(keyLow, v128.load(entry)), v128.xor(keyHigh, v128.load(entry, 16))))) {
      v128.store(output, v128.load(entry, KEY_BYTES));
      v128.store(output, v128.load(entry, KEY_BYTES + 16), 16);
      output += load<u32>(entry, KEY_BYTES + PIECE_BYTES);
      continue;
    }
    const piecesStart = output;
    output = match(start, start + length, output);
    if (output - piecesStart > PIECE_BYTES) continue;
    v128.store(entry, keyLow);
    v128.store(entry, keyHigh, 16);
    v128.store(entry, v128.load(piecesStart), KEY_BYTES);
    v128.store(entry, i32x4.replace_lane(v128.load(piecesStart, 16), 3, i32(output - piecesStart)), KEY_BYTES + 16);
  }
  return output;
}

/**
 * Splits the texts whose ends are listed from `listAddress` up to `listEnd`; the first begins at `start`. Each end, an
 * offset in TEXT, is replaced by the number of piece ids from `outputStart` up to that text's last.
 */
export function splitTexts(start: u32, listAddress: usize, listEnd: usize, outputStart: usize, separator: u8): void {
  for (let output = outputStart + (load<u32>(listAddress - 4) << 2); listAddress < listEnd; listAddress += 4) {
    const end = load<u32>(listAddress);
    output = splitCached(TEXT + start, TEXT + end, output, separator);
    store<u32>(listAddress, (output - outputStart) >> 2);
    start = end;
  }
}
