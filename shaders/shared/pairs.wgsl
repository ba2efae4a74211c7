// A stripe of the co-occurrence matrix. Row `firstRow + r` has the slots from `rowStarts[r]` up to `rowStarts[r + 1]`.
// A slot is two words, and the first is the low word of the weight.
// - A row with a slot for each of its columns is dense. The second word is the high word of the weight.
// - A shorter row is an open-addressing hash table. The second word is HASHED | column << carryBits | the high word.
//   The host makes a row dense if that high word could need more than `carryBits` bits.

const HASHED = 0x80000000u;

struct Stripe {
  firstRow: u32,
  endRow: u32,
  carryBits: u32,
}

@group(0) @binding(10) var<uniform> stripe: Stripe;
@group(0) @binding(11) var<storage, read> rowStarts: array<u32>;
