// Compacts the matches of a phrase into `hits`, a column-major table whose first two columns are the start and the
// end. Bit i of a token's number is set if the word matches position i of the phrase.
// import tokens
// import compact

struct Search {
  // The index of the token that item 0 tests.
  start: u32,
  phraseLength: u32,
  capacity: u32,
}

@group(0) @binding(1) var<uniform> batch: TextBatch;
@group(0) @binding(2) var<uniform> search: Search;
@group(0) @binding(3) var<storage, read> tokens: array<u32>;
@group(0) @binding(4) var<storage, read_write> hits: array<u32>;

fn countOutputs(item: u32) -> u32 {
  let start = search.start + item;
  if start + search.phraseLength > batch.tokenCount {
    return 0u;
  }
  for (var i = 0u; i < search.phraseLength; i++) {
    let token = tokens[start + i];
    if ((token >> i) & 1u) == 0u || (i > 0u && followsBoundary(token)) {
      return 0u;
    }
  }
  return 1u;
}

fn writeOutputs(item: u32, hit: u32) {
  hits[hit] = search.start + item;
  hits[search.capacity + hit] = search.start + item + search.phraseLength;
}
