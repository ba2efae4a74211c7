// The hash of a word's bytes in the caches of coding.ts and piece-cache.ts.

/** 2^64 divided by the golden ratio. */
const GOLDEN_RATIO_MULTIPLIER: u64 = (u64(0x9e3779b9) << 32) | 0x7f4a7c15;

export function hashKey(key: v128, bits: u32): u32 {
  return u32(
    ((u64(i64x2.extract_lane(key, 0)) + rotl<u64>(i64x2.extract_lane(key, 1), 27)) * GOLDEN_RATIO_MULTIPLIER) >>
      u64(64 - bits),
  );
}

/** Combines a key of two vectors into one vector for hashing. */
export function foldKey(first: v128, second: v128): v128 {
  return v128.xor(first, i32x4.shl(second, 3));
}
