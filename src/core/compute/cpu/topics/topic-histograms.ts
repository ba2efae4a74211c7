// Histograms of a topic model's counts. Threads count ranges of its documents and of its words.
import { countBelow, computePrefixSums } from "../../../corpus/arrays";
import type { TopicHistograms } from "../../backend";
import { buildHistogram, HistogramBuilder, type Histogram } from "../../histograms";
import { countTopicRows, sumByTopic } from "../../topic-rows";
import type { CpuContext } from "../tasks";
import { readWordRows, type SamplerMemory } from "./sampler-memory";

/** The approximate maximum of tokens or cells in a task, which bounds its memory and its time. */
const MAX_TASK_SIZE = 1 << 21;

/** The task for the documents that `edges` divide `assignments` into. It returns a histogram for each topic. */
export function countDocumentHistograms(assignments: Uint16Array, edges: Uint32Array, topicCount: number): Histogram[] {
  const { topics, counts } = countTopicRows(assignments, edges, topicCount);
  const builder = new HistogramBuilder(topicCount);
  for (let cell = 0; cell < counts.length; cell++) builder.add(topics[cell], counts[cell]);
  return builder.getHistograms();
}

export function countWordHistogram(model: SamplerMemory, firstWord: number, endWord: number) {
  const rows = readWordRows(model, firstWord, endWord);
  return { histogram: buildHistogram(rows.counts), totals: sumByTopic(rows, model.topicCount) };
}

/** Splits the items whose sizes have the prefix sums `starts` into ranges of similar size. */
function splitEvenly(starts: Uint32Array, threadCount: number): [first: number, end: number][] {
  const size = Math.min(MAX_TASK_SIZE, (starts.at(-1)! - starts[0]) / threadCount + 1);
  const ranges: [number, number][] = [];
  for (let first = 0; first < starts.length - 1; first = ranges.at(-1)![1])
    ranges.push([first, Math.min(starts.length - 1, countBelow(starts, starts[first] + size))]);
  return ranges;
}

export class TopicHistogramCounter {
  /** Group `topicCount` is the words'. */
  readonly #builder: HistogramBuilder;

  constructor(
    private readonly model: SamplerMemory,
    private readonly context: CpuContext,
  ) {
    this.#builder = new HistogramBuilder(model.topicCount + 1);
  }

  #addHistogram(group: number, histogram: Histogram): void {
    for (const [count, frequency] of histogram) this.#builder.add(group, count, frequency);
  }

  /** `assignments` is in shared memory, and starts at position `documentStarts[0]`. */
  async addDocuments(assignments: Uint16Array, documentStarts: Uint32Array): Promise<void> {
    const { pool, signal } = this.context;
    await pool.map(
      splitEvenly(documentStarts, pool.size),
      async (thread, [first, end]) => {
        const edges = documentStarts.subarray(first, end + 1).map((edge) => edge - documentStarts[0]);
        const histograms = await thread.countDocumentHistograms(assignments, edges, this.model.topicCount);
        histograms.forEach((histogram, topic) => this.#addHistogram(topic, histogram));
      },
      signal,
    );
  }

  async addWordsAndFinish(frequencies: Uint32Array): Promise<TopicHistograms> {
    const { pool, signal } = this.context;
    const { topicCount } = this.model;
    const totals = new Uint32Array(topicCount);
    await pool.map(
      splitEvenly(computePrefixSums(frequencies.map((frequency) => Math.min(frequency, topicCount))), pool.size),
      async (thread, [first, end]) => {
        const counted = await thread.countWordHistogram(this.model, first, end);
        this.#addHistogram(topicCount, counted.histogram);
        counted.totals.forEach((total, topic) => (totals[topic] += total));
      },
      signal,
    );
    const histograms = this.#builder.getHistograms();
    return { totals, inWords: histograms.pop()!, inDocuments: histograms };
  }
}
