// The operations that are implemented twice, in WGSL (gpu/) and for CPU threads (cpu/). Their results are
// bit-identical, except for word vectors, which are floats.
// Every array passed to a backend is allocated by `sharedArray`, so that threads need no copy.
import type { Progress } from "../../api/common";
import type { DistanceJob } from "./distances";
import type { Histogram } from "./histograms";
import type { HitPage, SortHitsJob, WindowCounts, WindowJob } from "./hits";
import type { JoinJob, NgramGroups } from "./ngram-join";
import type { NgramJob, NgramRows } from "./ngrams";
import type { MatrixJob, RankedPairs, RankPairsJob, StripeConsumer } from "./pairs";
import type { VectorJob, VectorTrainer } from "./vectors";
import type { ShardedText } from "../corpus/sharded-text";
import { CarrelError } from "../../api/errors";

export interface OperationContext {
  signal?: AbortSignal;
  /** The maximum host memory of one batch. Results do not depend on it. */
  batchBytes: number;
  report: (progress: Progress) => void;
}

export type BackendName = "gpu" | "cpu";

/** The jobs that are timed separately when a backend is chosen. The last three use a sampler or a trainer. */
export type Operation =
  | ("sort" | "sortHits" | "countWindows" | "countNgrams" | "countPairs" | "rankPairs" | "computeDistances")
  | ("joinNgrams" | "sampleTopics" | "word2vec" | "glove");

export interface Backend {
  readonly name: BackendName;

  /** The best number of rows for one call of `sort`, for a caller that can split its input. */
  readonly idealSortRows: number;

  /**
   * A stable radix sort. Fills `order` with the row indexes, ordered by the first column, then by the second,
   * and so on. It does not modify `columns`. Calls may run concurrently.
   */
  sort(columns: readonly SortColumn[], order: Uint32Array, signal?: AbortSignal): Promise<void>;

  /** Returns the hits at the positions from `start` up to `end` of the sorted order. */
  sortHits(job: SortHitsJob, start: number, end: number, context: OperationContext): Promise<HitPage>;

  countWindows(job: WindowJob, context: OperationContext): Promise<WindowCounts>;

  countNgrams(job: NgramJob, context: OperationContext): Promise<NgramRows>;

  joinNgrams(job: JoinJob, context: OperationContext): Promise<NgramGroups>;

  /** Emits the matrix in stripes of bounded size, in any order. Every row lies in exactly one stripe. */
  countPairs(job: MatrixJob, consumeStripe: StripeConsumer, context: OperationContext): Promise<void>;

  rankPairs(job: RankPairsJob, context: OperationContext): Promise<RankedPairs>;

  /** Returns a matrix of `job.queryCount` by `job.rowCount` distances, in row-major order. */
  computeDistances(job: DistanceJob, context: OperationContext): Promise<Uint32Array>;

  /** Creates a Gibbs sampler and counts its initial topics. The caller must close it. */
  openSampler(job: SamplerJob, context: OperationContext): Promise<TopicSampler>;

  /** Allocates a table of word vectors. The caller must close the trainer. `signal` may interrupt a batch. */
  openVectors(job: VectorJob, signal?: AbortSignal): Promise<VectorTrainer>;
}

export interface SortColumn {
  keys: Uint32Array;
  /** Every key is below 2^bits. From 0 to 32. */
  bits: number;
}

export const MAX_TOPICS = 1000;

/** The stored word number of each token, in document order. */
export interface TokenShards {
  /** The number of tokens of each word. */
  frequencies: Uint32Array;
  /** By word, the topic that its tokens start in and never leave, or -1 if they are sampled. */
  fixedTopics?: Int32Array;
  /** The number of tokens in each shard but the last. A multiple of 8. */
  tokensPerShard: number;
  /** Returns the word numbers of the tokens of `shard` that `subSweep` samples. */
  readSubSweep(shard: number, subSweep: number): Promise<Uint32Array>;
}

/** Returns the topics of the tokens from position `start` up to `end`. The caller must not modify them. */
export type AssignmentReader = (start: number, end: number) => Promise<Uint16Array>;

export interface SamplerJob {
  tokens: TokenShards;
  /** The index of each document's first token, followed by the token count. Documents may be empty. */
  documentStarts: Uint32Array;
  /** The initial topics, which are below `topicCount`. */
  readAssignments: AssignmentReader;
  wordCount: number;
  topicCount: number;
  /** A 32-bit unsigned integer. */
  seed: number;
  /** See `splitSegments`. Only tests change it. */
  tokensPerSegment?: number;
}

export interface Priors {
  /** One value per topic. */
  alpha: Float64Array;
  beta: number;
}

/** Row `r` has the cells from `starts[r]` up to `starts[r + 1]`, each a topic and its count, which is not 0. */
export interface TopicRows {
  starts: Uint32Array;
  topics: Uint16Array;
  counts: Uint32Array;
}

/** The sufficient statistics for computing a model's likelihood and fitting its priors. */
export interface TopicHistograms {
  /** For each topic, the histogram of its counts in documents. */
  inDocuments: Histogram[];
  /** The histogram of every word's count in every topic. */
  inWords: Histogram;
  /** The number of tokens of each topic. */
  totals: Uint32Array;
}

/**
 * The state after a sweep depends only on the assignments before it, the priors, the seed and the sweep's
 * number. A run can therefore be stopped, and resumed by another sampler on either backend.
 */
export interface TopicSampler {
  /** Runs the sweeps numbered from `first` up to `end`. */
  sweep(first: number, end: number, priors: Priors): Promise<void>;
  countHistograms(): Promise<TopicHistograms>;
  /** Calls must not overlap. */
  readAssignments(start: number, end: number): Promise<Uint16Array>;
  /** Returns the counts of the words from `firstWord` up to `endWord`, each in ascending order of topic. */
  readWordRows(firstWord: number, endWord: number): Promise<TopicRows>;
  close(): void;
}

/** The GPU failed or was lost. No result of the failed call is valid; the call can be retried on the CPU backend. */
export class GpuError extends CarrelError {
  override name = "GpuError";
}

export interface GpuBackend extends Backend {
  /** The adapter's display name. */
  readonly description: string;
  /** True if the adapter is emulated on the CPU. */
  readonly isSoftware: boolean;
  /** Once true, every call throws a `GpuError`. A new backend may still work. */
  readonly isLost: boolean;
  /** Returns the proportion of the shards of `text` that are on the device, from 0 to 1. */
  getResidentProportion(text: ShardedText): number;
  close(): void;
}
