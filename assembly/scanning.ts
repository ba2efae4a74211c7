// The inner loop of the word scanner: it finds word bounds in plain text, 64 bytes at a time. Plain characters are
// those of the classes 0 (not a letter) and 1 (a letter). src/core/text/scanner.ts handles the others.

export const WINDOW_BYTES: u32 = 1 << 16;

// The memory layout. A set of ASCII characters has a byte for each low nibble, with a bit for each high nibble.
export const LETTERS: usize = 0;
export const SPECIALS: usize = 16;
export const STOP_OFFSET: usize = 32; // u32
export const WINDOW: usize = 64;
export const BOUNDS: usize = WINDOW + WINDOW_BYTES + 128; // u32
export const CLASSES: usize = BOUNDS + 4 * WINDOW_BYTES + 128; // u8 by code point

/** Returns a bit mask of those of the 16 `bytes` that are in the set at address `set`. */
function testMembership(bytes: v128, set: usize): u64 {
  const rows = i8x16.swizzle(v128.load(set), v128.and(bytes, i8x16.splat(15)));
  const bits = i8x16.swizzle(i8x16(1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0, 0), i8x16.shr_u(bytes, 4));
  return u64(i8x16.bitmask(i8x16.eq(v128.and(rows, bits), i8x16.splat(0))) ^ 0xffff);
}

function decodeCodePoint(offset: u32, byteLength: u32): u32 {
  let codePoint = u32(load<u8>(offset, WINDOW)) & (0x7f >> byteLength);
  for (let i: u32 = 1; i < byteLength; i++) codePoint = (codePoint << 6) | (u32(load<u8>(offset + i, WINDOW)) & 63);
  return codePoint;
}

/**
 * Writes the bounds from byte `offset` of the window, each plus `origin`, and returns their count. It stops at `end` or
 * at the first character that is not plain, and stores that offset in STOP_OFFSET. `inside` is 1 within a word.
 */
export function findBounds(offset: u32, end: u32, inside: u32, origin: u32): u32 {
  let count: u32 = 0;
  for (let plainLength: u32 = 64; plainLength > 60 && offset < end; offset += plainLength) {
    let letters: u64 = 0;
    let specials: u64 = 0;
    let leads: u64 = 0;
    for (let i: u32 = 0; i < 64; i += 16) {
      const bytes = v128.load(offset + i, WINDOW);
      letters |= inline.always(testMembership(bytes, LETTERS)) << u64(i);
      specials |= inline.always(testMembership(bytes, SPECIALS)) << u64(i);
      leads |= u64(i8x16.bitmask(v128.and(bytes, i8x16.add(bytes, bytes)))) << u64(i);
    }
    plainLength = min(u32(ctz(specials)), end - offset);
    for (; leads; leads &= leads - 1) {
      const leadOffset = u32(ctz(leads));
      const byteLength = clz<u32>(~(u32(load<u8>(offset + leadOffset, WINDOW)) << 24));
      const characterClass =
        leadOffset + byteLength > plainLength
          ? 255
          : load<u8>(inline.always(decodeCodePoint(offset + leadOffset, byteLength)), CLASSES);
      if (characterClass > 1) {
        plainLength = min(plainLength, leadOffset);
        break;
      }
      letters |= u64((u32(characterClass) << byteLength) - characterClass) << u64(leadOffset);
    }
    if (plainLength === 0) break;

    // A bound lies wherever the bits change. Eight are written at a time, even if fewer remain.
    let edges = (letters ^ ((letters << 1) | u64(inside))) & (~u64(0) >> u64(64 - plainLength));
    const boundCount = u32(popcnt(edges));
    const chunkStart = origin + offset;
    for (let outputOffset = count << 2; edges; outputOffset += 32) {
      for (let i: u32 = 0; i < 32; i += 8) {
        store<u32>(outputOffset + i, chunkStart + u32(ctz(edges)), BOUNDS);
        edges &= edges - 1;
        store<u32>(outputOffset + i, chunkStart + u32(ctz(edges)), BOUNDS + 4);
        edges &= edges - 1;
      }
    }
    count += boundCount;
    inside ^= boundCount & 1;
  }
  store<u32>(STOP_OFFSET, offset);
  return count;
}
