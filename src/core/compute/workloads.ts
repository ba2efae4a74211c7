// Deterministic synthetic input with the skew of real text, for timing and comparing the backends.
import { filterIndexes } from "../corpus/arrays";
import type { Hits } from "../corpus/hits";
import type { ShardedText } from "../corpus/sharded-text";
import { createSharedArray, createSharedCopy } from "../parallel/memory";
import type { Priors, SamplerJob, SortColumn, TokenShards } from "./backend";
import { countSlots, SUB_SWEEP_COUNT } from "./gibbs";
import type { HitSource } from "./hits";
import { hashToUint32 } from "./random";
import { getBitLength } from "./sort-keys";
import {
  buildAliasTable,
  CELL_LENGTH,
  GRID_SIZE,
  GRID_HEADER_LENGTH,
  getPaddedWidth,
  getRowWidth,
  TEXT_BLOCK_LENGTH,
} from "./vectors";
import type { VectorRule } from "./vectors";
import type { Block } from "../corpus/block";

/** Draws numbers below `wordCount` by Zipf's law: each doubling of rank + `rankOffset` is equally likely. */
function drawZipfian(length: number, wordCount: number, stream: number, rankOffset = 1): Uint32Array {
  // Interpolating in a table of quantiles is much faster than computing a power for each token.
  const quantiles = Float64Array.from(
    { length: 1025 },
    (_, i) => rankOffset * (wordCount / rankOffset + 1) ** (i / 1024) - rankOffset,
  );
  const values = createSharedArray(Uint32Array, length);
  for (let position = 0; position < length; position++) {
    const random = hashToUint32(1, stream, position);
    const low = quantiles[random >>> 22];
    values[position] = Math.min(
      wordCount - 1,
      low + ((quantiles[(random >>> 22) + 1] - low) * (random & 0x3fffff)) / 2 ** 22,
    );
  }
  return values;
}

/** Heaps's law, fitted to novels without their rarest words: 14,000 words in a million tokens. */
const estimateVocabularySize = (tokenCount: number) => Math.ceil(14 * Math.sqrt(tokenCount)) + 1;

function countWords(tokens: Uint32Array, wordCount: number): Uint32Array {
  const frequencies = new Uint32Array(wordCount);
  for (let position = 0; position < tokens.length; position++) frequencies[tokens[position]]++;
  return frequencies;
}

/** Creates the columns of a concordance's three sort levels. */
export function createSortWorkload(rowCount: number): SortColumn[] {
  const wordCount = 100_000;
  return [0, 1, 2].map((column) => ({
    keys: drawZipfian(rowCount, wordCount, column),
    bits: getBitLength(wordCount - 1),
  }));
}

const WORDS_PER_SHARD = 1 << 18;
/** The most frequent word has about one token in this many. */
export const WORDS_PER_HIT = 16;

let textCount = 0;

/** Creates a text with one document per shard. A form's number is its index, and form 1 is the most frequent. */
export function createTextWorkload(length: number) {
  const formCount = Math.min(2 ** 16, estimateVocabularySize(length) + 1);
  const tokens = drawZipfian(length, formCount - 1, 0).map((word) => word + 1);
  const forms = createSharedCopy(
    Uint32Array,
    filterIndexes(formCount, () => true),
  );
  const shards = Array.from({ length: Math.ceil(length / WORDS_PER_SHARD) }, (_, shard) => {
    const origin = shard * WORDS_PER_SHARD;
    const codes = createSharedCopy(Uint16Array, tokens.subarray(origin, origin + WORDS_PER_SHARD));
    const [ranges, documents] = [Uint32Array.of(0, codes.length), Uint32Array.of(shard)];
    const block: Block = { shard, origin, from: 0, to: codes.length, length: codes.length, ranges, documents };
    return { block, column: { codes, forms } };
  });
  const key = `synthetic ${textCount++}`;
  const text: ShardedText = {
    shards: [...shards.keys()],
    wordCount: length,
    columnKey: key,
    rangeKey: key,
    getBlock: async (shard) => shards[shard].block,
    getColumn: async ({ shard }) => shards[shard].column,
    isLoaded: () => true,
  };
  const frequencies = countWords(tokens, formCount);
  const wordMask = createSharedArray(Uint8Array, formCount).fill(1, 1, 2);
  const source: HitSource = {
    phrase: { attribute: "word", text, length: 1, wordMask, getPositionsOfForm: () => new Uint32Array(wordMask) },
    maxCount: frequencies[1],
    maxLength: 1,
    expectedCount: frequencies[1],
    async load(): Promise<Hits> {
      const [starts, ends] = [0, 1].map(() => createSharedArray(Uint32Array, frequencies[1]));
      for (let hit = 0, position = 0; hit < starts.length; hit++)
        position = ends[hit] = (starts[hit] = tokens.indexOf(1, position)) + 1;
      return { starts, ends };
    },
  };
  return { text, forms, frequencies, source };
}

/** `tokensPerShard` must be a multiple of 8. */
export function createTokenShards(tokens: Uint32Array, wordCount: number, tokensPerShard = 1 << 21): TokenShards {
  return {
    frequencies: countWords(tokens, wordCount),
    tokensPerShard,
    async readSubSweep(shard, subSweep) {
      const words = tokens.subarray(shard * tokensPerShard, (shard + 1) * tokensPerShard);
      return new Uint32Array(countSlots(words.length, subSweep)).map(
        (_, slot) => words[slot * SUB_SWEEP_COUNT + subSweep],
      );
    },
  };
}

/** Creates documents that lack their most frequent words, with MALLET's default priors. */
export function createTopicWorkload(length: number, topicCount: number): { job: SamplerJob; priors: Priors } {
  const [wordCount, documentLength] = [estimateVocabularySize(length), 450];
  const documentStarts = createSharedArray(Uint32Array, Math.ceil(length / documentLength) + 1);
  for (let i = 0; i < documentStarts.length; i++) documentStarts[i] = Math.min(length, i * documentLength);
  const assignments = new Uint16Array(length);
  for (let position = 0; position < length; position++)
    assignments[position] = hashToUint32(2, 0, position) % topicCount;
  const tokens = createTokenShards(drawZipfian(length, wordCount, 0, 100), wordCount);
  const readAssignments = async (start: number, end: number) => assignments.subarray(start, end);
  return {
    job: { tokens, documentStarts, readAssignments, wordCount, topicCount, seed: 1 },
    priors: { alpha: new Float64Array(topicCount).fill(50 / topicCount), beta: 0.01 },
  };
}

function createGrid(cellCount: number, wordCount: number): Uint32Array {
  const items = new Uint32Array(GRID_HEADER_LENGTH + CELL_LENGTH * cellCount);
  const floats = new Float32Array(items.buffer);
  const [rows, columns] = [0, 1].map((stream) => drawZipfian(cellCount, Math.floor(wordCount / GRID_SIZE), stream, 10));
  for (let block = 0; block < GRID_SIZE * GRID_SIZE; block++) {
    items[block + 1] = Math.floor((cellCount * (block + 1)) / (GRID_SIZE * GRID_SIZE));
    for (let cell = items[block]; cell < items[block + 1]; cell++) {
      const index = GRID_HEADER_LENGTH + CELL_LENGTH * cell;
      items[index] = GRID_SIZE * rows[cell] + Math.floor(block / GRID_SIZE);
      items[index + 1] = GRID_SIZE * columns[cell] + (block % GRID_SIZE);
      floats[index + 2] = (hashToUint32(3, 0, cell) % 4) - 1;
      floats[index + 3] = 0.1;
    }
  }
  return items;
}

/** Creates one batch of a long run: cells, or documents of 200 tokens with keep probabilities from 0.5 to 1. */
export function createVectorWorkload(rule: VectorRule, length: number, dimensions = 100) {
  const wordCount = Math.max(GRID_SIZE, estimateVocabularySize(length));
  const blockCount = Math.ceil(length / TEXT_BLOCK_LENGTH);
  const input =
    rule === "glove"
      ? createGrid(length, wordCount)
      : drawZipfian(blockCount * TEXT_BLOCK_LENGTH, wordCount, 0, 50).map((word, index) =>
          index % 200 && index < length ? word : wordCount,
        );
  const width = getRowWidth({ rule, dimensions });
  const table = new Float32Array(2 * wordCount * width).map((_, index) =>
    index % width < dimensions
      ? (hashToUint32(4, 0, index) / 2 ** 32 - 0.5) / Math.sqrt(getPaddedWidth(dimensions))
      : 0,
  );
  const noise = buildAliasTable(Array.from({ length: wordCount }, (_, word) => (word + 1) ** -0.75));
  const keepProbabilities = new Uint32Array(wordCount + 1).map((_, word) => 2 ** 31 * Math.min(1, (10 + word) / 20));
  const sizes = { retainedProportion: 1, maxBatchLength: input.length + blockCount + 1, totalItemCount: 50 * length };
  return {
    job: { rule, wordCount, dimensions, window: 5, negatives: 5, noise, keepProbabilities, ...sizes },
    table,
    batch: { inputId: 0, readInput: async () => input, key: 0, firstRate: 0.025, lastRate: 0.025 },
  };
}
