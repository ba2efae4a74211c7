// Counter-based random numbers: a draw depends on its position, never on the thread or the time that computes it.
// assembly/topics/draw.ts and the shaders duplicate `mixBits` and the last line of `hashToUint32`.

/** A bijection on 32-bit integers in which every input bit affects every output bit (Wellons's lowbias32). */
export function mixBits(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  value = Math.imul(value ^ (value >>> 15), 0x846ca68b);
  return (value ^ (value >>> 16)) >>> 0;
}

/** Returns the part of `hashToUint32` that is common to all positions of a sweep. */
export function computeSweepKey(seed: number, sweep: number): number {
  return mixBits(mixBits(seed + 0x9e3779b9) + sweep);
}

/** Returns a uniform 32-bit unsigned integer. The arguments are taken modulo 2^32. */
export function hashToUint32(seed: number, sweep: number, position: number): number {
  const key = computeSweepKey(seed, sweep);
  return mixBits(mixBits(position ^ key) + key);
}

/** Returns the integers below `length`, in a pseudorandom order that `key` determines. */
export function createPermutation(length: number, key: number): Uint32Array {
  const order = new Uint32Array(length);
  for (let i = 1; i < length; i++) {
    const other = hashToUint32(key, 0, i) % (i + 1);
    order[i] = order[other];
    order[other] = i;
  }
  return order;
}
