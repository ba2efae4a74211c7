// The state of the Gibbs sampler. docs/compute.md defines the method.
//
// Each segment is cut into chunks of whole documents. A chunk has a 16-bit topic for each token, and for each
// sub-sweep the words of that sub-sweep's tokens, which are its slots.
//
// The vocabulary is cut into parts that each fit a binding. A word has a row at the same address in two tables:
// - `entries` is what sampling reads, and is frozen during a sub-sweep. It lists the word's topics in ascending order
//   as topic << TOPIC_SHIFT | FIRST_ENTRY | count, padded with zeros to a whole vec4u. A count above MAX_ENTRY_COUNT
//   continues in further entries, without FIRST_ENTRY.
// - `updates` receives a sub-sweep's changes. A dense row has the current count of every topic. Any other row lists
//   `changeCount` changes, each old topic << 16 | new topic.

const NO_TOPIC = 0xffffu;
const NO_ROW = 0xffffffffu;

struct Chunk {
  // The position of its first token in the model.
  start: u32,
  // Slot s of the current sub-sweep is the chunk's token s × SUB_SWEEP_COUNT + phase.
  phase: u32,
  slotCount: u32,
}

struct WordPart {
  firstWord: u32,
  wordCount: u32,
}

struct WordRow {
  address: u32,
  quadCount: u32,
  isDense: u32,
  changeCount: u32,
  // 1 if the word's tokens never change their topic.
  isFixed: u32,
}

// Up to RUN_SLOTS × SUB_SWEEP_COUNT tokens of one document. Positions count from the start of the chunk.
struct Run {
  start: u32,
  end: u32,
  documentStart: u32,
  documentEnd: u32,
  // For a long document, the address of its topic counts. A short one has NO_ROW, and each of its runs recounts it.
  countsAddress: u32,
}

// R and B of docs/compute.md. Index TOPIC_CAPACITY + k is for a token that leaves topic k, whose total is one less.
struct Factors {
  reciprocals: array<vec2u, 2u * TOPIC_CAPACITY>,
  priors: array<vec2u, 2u * TOPIC_CAPACITY>,
}

@group(0) @binding(10) var<uniform> topicCount: u32;

fn unpackTopic(pair: u32, position: u32) -> u32 {
  return (pair >> (16u * (position % 2u))) & 0xffffu;
}
