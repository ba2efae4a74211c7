// SIMD loops over one chunk of a column's codes or hits. src/core/corpus/column-kernels.ts copies the chunks in.

export const CHUNK_LENGTH: u32 = 8192;
export const MAX_TARGETS: u32 = 16;

// Memory layout.
const SHUFFLES: usize = 0; // for each byte, the shuffle that moves the codes at its set bits to the front
export const TARGETS: usize = SHUFFLES + 16 * 256; // u16
export const CODES: usize = TARGETS + 64; // u16
export const OUTPUT: usize = CODES + 2 * CHUNK_LENGTH + 64; // u32 indexes, or u16 codes
export const EXCEPTION_MASK: usize = OUTPUT + 4 * CHUNK_LENGTH + 64; // a bit for each word of the chunk
export const COUNTS: usize = EXCEPTION_MASK + CHUNK_LENGTH / 8; // u32 by code
export const STARTS: usize = COUNTS + (4 << 16); // u32 by hit
export const ENDS: usize = STARTS + 4 * CHUNK_LENGTH + 64;
const MARKS: usize = ENDS + 4 * CHUNK_LENGTH + 64; // a bit for each word of the column

for (let bits: u32 = 0; bits < 256; bits++) {
  for (let rest = bits, address = bits << 4; rest; rest &= rest - 1, address += 2) {
    store<u16>(address, 0x100 + 0x202 * ctz(rest), SHUFFLES);
  }
}

/** Writes to OUTPUT `origin` plus the index of each target among the first `length` codes, and returns their number. */
export function findTargets(length: u32, targetCount: u32, origin: u32): u32 {
  let outputOffset: u32 = 0;
  for (let index: u32 = 0; index < length; index += 32) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let i: u32 = 0; i < targetCount; i++) {
      const code = v128.load16_splat(i << 1, TARGETS);
      a = v128.or(a, i16x8.eq(code, v128.load(index << 1, CODES)));
      b = v128.or(b, i16x8.eq(code, v128.load(index << 1, CODES + 16)));
      c = v128.or(c, i16x8.eq(code, v128.load(index << 1, CODES + 32)));
      d = v128.or(d, i16x8.eq(code, v128.load(index << 1, CODES + 48)));
    }
    let bits = u32(i8x16.bitmask(i8x16.narrow_i16x8_s(a, b)) | (i8x16.bitmask(i8x16.narrow_i16x8_s(c, d)) << 16));
    if (length - index < 32) bits &= (1 << (length - index)) - 1;
    // Four indexes are written at a time even if fewer remain, which avoids most branches.
    const end = outputOffset + (popcnt(bits) << 2);
    const position = origin + index;
    do {
      store<u32>(outputOffset, position + ctz(bits), OUTPUT);
      store<u32>(outputOffset, position + ctz((bits &= bits - 1)), OUTPUT + 4);
      store<u32>(outputOffset, position + ctz((bits &= bits - 1)), OUTPUT + 8);
      store<u32>(outputOffset, position + ctz((bits &= bits - 1)), OUTPUT + 12);
      outputOffset += 16;
    } while ((bits &= bits - 1));
    outputOffset = end;
  }
  return outputOffset >> 2;
}

function markRange(index: i32, end: i32): void {
  for (; index < end; index = (index | 63) + 1) {
    const bits = (~u64(0) >> u64(64 - min(64, end - index))) << u64(index);
    store<u64>((index >> 6) << 3, load<u64>((index >> 6) << 3, MARKS) | bits, MARKS);
  }
}

/** Marks the windows of the hits from `hit` up to `endHit`, clipped to the indexes from `low` up to `high`. */
export function markWindows(hit: u32, endHit: u32, origin: i32, before: i32, after: i32, low: i32, high: i32): void {
  const shifts = i32x4.sub(
    i32x4.replace_lane(i32x4.replace_lane(i32x4.splat(0), 0, -before), 3, after),
    i32x4.splat(origin),
  );
  for (; hit < endHit; hit++) {
    const edges = i32x4.shuffle(v128.load32_splat(hit << 2, STARTS), v128.load32_splat(hit << 2, ENDS), 0, 1, 6, 7);
    const bounds = i32x4.max_s(i32x4.splat(low), i32x4.min_s(i32x4.splat(high), i32x4.add(edges, shifts)));
    inline.always(markRange(i32x4.extract_lane(bounds, 0), i32x4.extract_lane(bounds, 1)));
    inline.always(markRange(i32x4.extract_lane(bounds, 2), i32x4.extract_lane(bounds, 3)));
  }
}

function countCode(code: u32): void {
  store<u32>(code << 2, load<u32>(code << 2, COUNTS) + 1, COUNTS);
}

/** Copies to OUTPUT the codes whose bit is set in the mask at address `marks`, and returns their size in bytes. */
function gatherMarked(length: u32, marks: usize): u32 {
  let end: u32 = 0;
  for (let index: u32 = 0; index < length; index += 8) {
    const bits = u32(load<u8>(marks + (index >> 3)));
    v128.store(end, i8x16.swizzle(v128.load(index << 1, CODES), v128.load(bits << 4, SHUFFLES)), OUTPUT);
    end += popcnt(bits) << 1;
  }
  return end;
}

/** Sets a bit in EXCEPTION_MASK for each code other than `mode`, copies those to OUTPUT, and returns their number. */
export function findExceptions(length: u32, mode: u16): u32 {
  const modeVector = i16x8.splat(mode);
  v128.store(length << 1, modeVector, CODES);
  for (let index: u32 = 0; index < length; index += 8) {
    store<u8>(index >> 3, i16x8.bitmask(i16x8.ne(modeVector, v128.load(index << 1, CODES))), EXCEPTION_MASK);
  }
  return gatherMarked(length, EXCEPTION_MASK) >> 1;
}

/** Counts the codes of the marked words and clears the marks. The chunk starts at `origin`, a multiple of 8. */
export function countMarked(length: u32, origin: u32): void {
  const end = gatherMarked(length, MARKS + (origin >> 3));
  memory.fill(MARKS + (origin >> 3), 0, (length + 7) >> 3);
  // Eight codes are loaded before any is counted, because a load may stall on an earlier store's address.
  let offset: u32 = 0;
  for (; offset + 16 <= end; offset += 16) {
    const low = load<u64>(offset, OUTPUT);
    const high = load<u64>(offset, OUTPUT + 8);
    countCode(u16(low));
    countCode(u16(low >> 16));
    countCode(u16(low >> 32));
    countCode(u16(low >> 48));
    countCode(u16(high));
    countCode(u16(high >> 16));
    countCode(u16(high >> 32));
    countCode(u16(high >> 48));
  }
  for (; offset < end; offset += 2) countCode(load<u16>(offset, OUTPUT));
}
