// A model's tokens, as word numbers and corpus positions. They are stored and read by shard.
import type { TokenShards } from "../../../core/compute/backend";
import { countSlots, SUB_SWEEP_COUNT } from "../../../core/compute/gibbs";
import { computePrefixSums } from "../../../core/corpus/arrays";
import { readJson, readParts, type Corpus } from "../../../core/corpus/corpus";
import { getExtentKey, type Extent, type RecordStore } from "../../../core/corpus/manifest";
import { readRanges, writeRanges, type StoredRanges } from "../../../core/corpus/ranges/stored-ranges";
import type { TextRanges } from "../../../core/corpus/ranges/text-ranges";
import type { Passages } from "./passages";

type StreamIndex<T> = Record<keyof Passages | "starts" | "frequencies", T>;

/** `words` is JSON, and every other extent is a Uint32 array. `outline` has the arrays by passage and by word. */
export interface StoredStream {
  words: Extent;
  outline: StreamIndex<Extent>;
  /** The parts of the documents that the tokens are from. Absent if they are from whole documents. */
  ranges?: StoredRanges;
  /** An Int32 array, by word. Absent if no word has a fixed topic. */
  fixedTopics?: Extent;
  shardTokens: number;
  /** A lane has the word numbers of one sub-sweep's tokens, in the order in which a sampler reads them. */
  shards: { lanes: Extent[]; positions: Extent }[];
}

/** Receives the next tokens, in order. The producer does not reuse the arrays. */
export type TokenConsumer = (words: Uint32Array, positions: Uint32Array) => Promise<void> | void;

export class TokenStream implements Passages, TokenShards {
  declare readonly documents: Uint32Array;
  declare readonly froms: Uint32Array;
  declare readonly tos: Uint32Array;
  /** The index of each passage's first token, followed by the token count. */
  declare readonly starts: Uint32Array;
  declare readonly frequencies: Uint32Array;
  readonly length: number;
  readonly tokensPerShard: number;

  private constructor(
    readonly corpus: Corpus,
    readonly stored: StoredStream,
    /** The display form of each word, by number. */
    readonly words: string[],
    outline: StreamIndex<Uint32Array>,
    readonly ranges?: TextRanges,
    readonly fixedTopics?: Int32Array,
  ) {
    Object.assign(this, outline);
    this.length = outline.starts.at(-1)!;
    this.tokensPerShard = stored.shardTokens;
  }

  static async open(corpus: Corpus, stored: StoredStream): Promise<TokenStream> {
    const [words, outline] = await corpus.memoize(["topic stream", stored.words.record], async () => {
      const parts = Object.entries(await readParts(stored.outline, corpus.read));
      const arrays = Object.fromEntries(parts.map(([name, buffer]) => [name, new Uint32Array(buffer)]));
      return [await readJson<string[]>(stored.words, corpus.read), arrays as StreamIndex<Uint32Array>] as const;
    });
    const ranges = stored.ranges && (await readRanges(corpus, stored.ranges));
    const fixedTopics = stored.fixedTopics && new Int32Array(await corpus.read(stored.fixedTopics));
    return new TokenStream(corpus, stored, words, outline, ranges, fixedTopics);
  }

  #read(extent: Extent): Promise<Uint32Array> {
    const read = async () => new Uint32Array(await this.corpus.read(extent));
    // Tokens are read cyclically, so a cache that cannot hold them all would never have a hit.
    if (4 * this.length > this.corpus.cache.budget) return read();
    return this.corpus.memoize(["topic tokens", getExtentKey(extent)], read, "shard");
  }

  readSubSweep(shard: number, subSweep: number): Promise<Uint32Array> {
    return this.#read(this.stored.shards[shard].lanes[subSweep]);
  }

  /** Yields each shard that overlaps the token range [`start`, `end`), with the index of its first token. */
  *#iterateShards(start: number, end: number): Generator<[shard: number, origin: number]> {
    const size = this.tokensPerShard;
    for (let shard = Math.floor(start / size); start < end && shard * size < end; shard++) yield [shard, shard * size];
  }

  /** `words[slot]` belongs to token `first + 8 × slot`. */
  async visitLanes(visit: (words: Uint32Array, first: number) => void, start = 0, end = this.length): Promise<void> {
    for (const [shard, origin] of this.#iterateShards(start, end)) {
      const lanes = await Promise.all(this.stored.shards[shard].lanes.map((lane) => this.#read(lane)));
      lanes.forEach((words, subSweep) => visit(words, origin + subSweep));
    }
  }

  async readTokens(start: number, end: number): Promise<Uint32Array> {
    const tokens = new Uint32Array(end - start);
    const copyLane = (words: Uint32Array, first: number) => {
      const [from, to] = [Math.max(0, countSlots(start, first)), Math.min(words.length, countSlots(end, first))];
      for (let slot = from; slot < to; slot++) tokens[first + slot * SUB_SWEEP_COUNT - start] = words[slot];
    };
    await this.visitLanes(copyLane, start, end);
    return tokens;
  }

  /** Returns the corpus positions of the tokens in [`start`, `end`), which are non-decreasing. */
  async readPositions(start: number, end: number): Promise<Uint32Array> {
    const positions = new Uint32Array(end - start);
    for (const [shard, origin] of this.#iterateShards(start, end)) {
      const shardPositions = await this.#read(this.stored.shards[shard].positions);
      positions.set(shardPositions.subarray(Math.max(0, start - origin), end - origin), Math.max(0, origin - start));
    }
    return positions;
  }

  /** Yields the token range of each shard. */
  *iterateShardRanges(): Generator<[start: number, end: number]> {
    for (const [, origin] of this.#iterateShards(0, this.length))
      yield [origin, Math.min(this.length, origin + this.tokensPerShard)];
  }

  /** Creates a buffered reader of passages' word numbers. Passages must be read in ascending order. */
  createPassageReader(): (passage: number) => Promise<Uint32Array> {
    let [origin, loaded]: [number, Uint32Array] = [0, new Uint32Array()];
    return async (passage) => {
      const [start, end] = [this.starts[passage], this.starts[passage + 1]];
      if (end > origin + loaded.length) {
        [origin, loaded] = [
          start,
          await this.readTokens(start, Math.min(this.length, Math.max(end, start + this.tokensPerShard))),
        ];
      }
      return loaded.subarray(start - origin, end - origin);
    };
  }
}

/** At this size a lane is 1 MB, which storage reads efficiently. */
const MAX_SHARD_TOKENS = 1 << 21;

export interface StreamContext {
  records: RecordStore;
  batchBytes: number;
}

/** Stores the tokens that `produce` passes to its consumer. Each must lie in one of the passages. */
export async function writeStream(
  corpus: Corpus,
  {
    words,
    documents,
    froms,
    tos,
    ranges,
    fixedTopics,
  }: Passages & Pick<TokenStream, "words" | "ranges" | "fixedTopics">,
  { records, batchBytes }: StreamContext,
  produce: (consume: TokenConsumer) => Promise<void>,
): Promise<TokenStream> {
  const shardTokens = Math.min(MAX_SHARD_TOKENS, SUB_SWEEP_COUNT * Math.ceil(batchBytes / 256));
  const [lengths, frequencies] = [new Uint32Array(froms.length), new Uint32Array(words.length)];
  const laneLength = shardTokens / SUB_SWEEP_COUNT;
  const [lanes, shardPositions] = [new Uint32Array(shardTokens), new Uint32Array(shardTokens)];
  const shards: StoredStream["shards"] = [];
  let [filledCount, passage] = [0, 0];

  function addShard(writer = records.createWriter()) {
    const getLane = (subSweep: number) =>
      lanes.subarray(subSweep * laneLength).subarray(0, countSlots(filledCount, subSweep));
    shards.push({
      lanes: Array.from({ length: SUB_SWEEP_COUNT }, (_, subSweep) => writer.add(getLane(subSweep))),
      positions: writer.add(shardPositions.subarray(0, filledCount)),
    });
    filledCount = 0;
    return writer;
  }

  function fillShard(numbers: Uint32Array, positions: Uint32Array, index: number): number {
    for (; index < numbers.length && filledCount < shardTokens; index++, filledCount++) {
      while (positions[index] >= tos[passage]) passage++;
      lengths[passage]++;
      frequencies[numbers[index]]++;
      lanes[(filledCount % SUB_SWEEP_COUNT) * laneLength + ((filledCount / SUB_SWEEP_COUNT) | 0)] = numbers[index];
      shardPositions[filledCount] = positions[index];
    }
    return index;
  }

  await produce(async (numbers, positions) => {
    for (let index = 0; (index = fillShard(numbers, positions, index)) < numbers.length;) await addShard().save();
  });
  const writer = addShard();
  const parts = Object.entries({ documents, froms, tos, starts: computePrefixSums(lengths), frequencies });
  const outline = Object.fromEntries(parts.map(([name, part]) => [name, writer.add(part)])) as StreamIndex<Extent>;
  const stored = {
    words: writer.add(words),
    outline,
    shardTokens,
    shards,
    ...(ranges && { ranges: writeRanges(writer, ranges) }),
    ...(fixedTopics && { fixedTopics: writer.add(fixedTopics) }),
  };
  await writer.save();
  return TokenStream.open(corpus, stored);
}

/** Stores a stream of only `passages`, which must be in ascending order. */
export function writeSubstream(
  stream: TokenStream,
  passages: Uint32Array,
  context: StreamContext,
): Promise<TokenStream> {
  const [documents, froms, tos] = [stream.documents, stream.froms, stream.tos].map((all) =>
    passages.map((passage) => all[passage]),
  );
  const readPassage = stream.createPassageReader();
  const { words, fixedTopics } = stream;
  return writeStream(stream.corpus, { words, fixedTopics, documents, froms, tos }, context, async (consume) => {
    for (const passage of passages) {
      await consume(
        await readPassage(passage),
        await stream.readPositions(stream.starts[passage], stream.starts[passage + 1]),
      );
    }
  });
}
