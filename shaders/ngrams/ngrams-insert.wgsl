// Adds the n-grams of a batch that hash to one partition to the table. An invocation takes the n-gram that starts at
// one token. Which occurrence owns a slot varies between runs, and no result depends on it.
// import ngrams
// import random
// import uint64

// The filters of `NgramJob` in src/core/compute/ngrams.ts. Positions are bit masks. `sieveMask` is 0 without a sieve.
struct Conditions {
  edgePositions: u32,
  // 1 if there is a required word.
  isRequired: u32,
  requiredPositions: u32,
  requiredNumber: u32,
  sieveMask: u32,
  partitionIndex: u32,
  partitionCount: u32,
}

@group(0) @binding(1) var<uniform> batch: TextBatch;
@group(0) @binding(2) var<uniform> conditions: Conditions;
@group(0) @binding(3) var<storage, read> tokens: array<u32>;
// A byte for each number, and for each hash value.
@group(0) @binding(4) var<storage, read> hidden: array<u32>;
@group(0) @binding(5) var<storage, read> sieve: array<u32>;
@group(0) @binding(6) var<storage, read_write> slots: array<atomic<u32>>;
@group(0) @binding(7) var<storage, read_write> hasOverflowed: atomic<u32>;

// The host keeps the load at 3/4 or less, where a cluster of this length has a probability below 2^-200.
const MAX_PROBES = 4096u;

fn getByte(word: u32, index: u32) -> u32 {
  return (word >> (8u * (index % 4u))) & 0xffu;
}

fn isEqual(first: u32, second: u32, isFrame: bool) -> bool {
  var difference = 0u;
  for (var i = 0u; i < table.n; i++) {
    difference |= select(tokens[first + i] ^ tokens[second + i], 0u, isFrame && i == table.openPosition);
  }
  return (difference & NUMBER_MASK) == 0u;
}

struct Insertion {
  address: u32,
  isNew: bool,
}

fn insertEntry(start: u32, kind: u32, hash: u32) -> Insertion {
  var slot = multiplyHigh(mixBits(hash), table.slotCount);
  for (var probe = 0u; probe < MAX_PROBES; probe++) {
    let address = slot * table.slotWidth;
    let result = atomicCompareExchangeWeak(&slots[address], 0u, kind | (start + 1u));
    let owner = result.old_value;
    if result.exchanged {
      return Insertion(address, true);
    }
    // A weak compare-and-swap may fail on an empty slot, which is then tried again.
    if owner > 0u {
      if (owner & FRAME) == kind && isEqual(getOccurrence(owner), start, kind == FRAME) {
        return Insertion(address, false);
      }
      slot = select(slot + 1u, 0u, slot + 1u == table.slotCount);
    }
  }
  atomicStore(&hasOverflowed, 1u);
  return Insertion();
}

@compute @workgroup_size(LANES)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let start = batch.coreStart + getItemIndex(id);
  if start >= batch.coreEnd || start + table.n > batch.tokenCount {
    return;
  }
  var hash = 0u;
  var filler = 0u;
  var sieveHash = 0u;
  var hasRequired = conditions.isRequired == 0u;
  for (var i = 0u; i < table.n; i++) {
    let token = tokens[start + i];
    let number = token & NUMBER_MASK;
    if number == 0u || (i > 0u && followsBoundary(token)) {
      return;
    }
    if ((conditions.edgePositions >> i) & 1u) > 0u && getByte(hidden[number / 4u], number) > 0u {
      return;
    }
    hasRequired |= ((conditions.requiredPositions >> i) & 1u) > 0u && number == conditions.requiredNumber;
    // As `hashNgram` in src/core/compute/ngrams.ts.
    sieveHash = (sieveHash ^ (sieveHash >> 15u) ^ number) * 0x9e3779b1u;
    if i == table.openPosition {
      filler = number;
    } else {
      hash = mixBits(hash + number);
    }
  }
  let sieveIndex = (sieveHash >> 8u) & conditions.sieveMask;
  let passesSieve = conditions.sieveMask == 0u || getByte(sieve[sieveIndex / 4u], sieveIndex) > 0u;
  if !hasRequired || !passesSieve || multiplyHigh(hash, conditions.partitionCount) != conditions.partitionIndex {
    return;
  }

  let ngram = insertEntry(start, 0u, hash + filler);
  if filler == 0u {
    atomicAdd(&slots[ngram.address + 1u], 1u);
    return;
  }
  // The n-gram's own slot keeps a count of 0. It only tells whether the frame has had this filler before.
  let frame = insertEntry(start, FRAME, hash);
  atomicAdd(&slots[frame.address + 1u], 1u);
  if ngram.isNew {
    atomicAdd(&slots[frame.address + 2u], 1u);
  }
}
