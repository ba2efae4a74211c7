// The Gibbs sampler on the pool's threads. The words' counts always stay in memory. The segments do too if they fit
// the budget, and are otherwise loaded in turn, each once in a sweep, while the previous one is being sampled.
import { runAtBarrier } from "../../../parallel/barrier";
import { settleAll, type Thread } from "../../../parallel/pool";
import type { Priors, SamplerJob, TopicHistograms, TopicSampler } from "../../backend";
import {
  computeSamplerStatistics,
  countSlots,
  readInitialAssignments,
  readSubSweepWords,
  SUB_SWEEP_COUNT,
  toFixedPointPriors,
  type SamplerStatistics,
} from "../../gibbs";
import { computeSweepKey } from "../../random";
import type { ComputeTasks, CpuContext } from "../tasks";
import { releaseMemory } from "../wasm-memory";
import { AssignmentStore } from "./assignment-store";
import { layOutSampler, readWordRows, viewAssignments, viewLane, type SamplerLayout } from "./sampler-memory";
import type { SamplerThreadContext } from "./sampler-tasks";
import { TopicHistogramCounter } from "./topic-histograms";

const toBigInt = ([low, high]: Uint32Array) => (BigInt(high) << 32n) | BigInt(low);

interface SegmentInput {
  topics: Uint8Array | Uint16Array;
  lanes: Uint32Array[];
}

class CpuSampler implements TopicSampler {
  readonly #job: SamplerJob;
  readonly #context: CpuContext;
  readonly #statistics: SamplerStatistics;
  readonly #store: AssignmentStore;
  /** Undefined once the sampler is closed, or a task has failed and left the counts inconsistent. */
  #openLayout?: SamplerLayout;
  #isBusy = false;
  /** The input of the segment that is loaded next. Its lanes are views of `#laneBuffers`. */
  #nextInput?: Promise<SegmentInput>;
  #laneBuffers: Uint32Array[];

  constructor(job: SamplerJob, context: CpuContext) {
    [this.#job, this.#context, this.#statistics] = [job, context, computeSamplerStatistics(job)];
    this.#openLayout = layOutSampler(job, context.pool.size, context.batchBytes);
    this.#store = new AssignmentStore(job.topicCount, context.batchBytes);
    const maxLength = this.#openLayout.segments.reduce((max, { start, end }) => Math.max(max, end - start), 0);
    this.#laneBuffers = Array.from({ length: SUB_SWEEP_COUNT }, () => new Uint32Array(countSlots(maxLength, 0)));
  }

  get #layout(): SamplerLayout {
    if (!this.#openLayout) throw new Error("The sampler is closed.");
    return this.#openLayout;
  }

  async #runTask(index: number, task: (thread: Thread<ComputeTasks>, context: SamplerThreadContext) => Promise<void>) {
    const { model, segments } = this.#layout;
    const { pool, signal } = this.#context;
    this.#isBusy = true;
    try {
      await runAtBarrier(
        pool,
        (thread, barrier, threadIndex) =>
          task(thread, { model, segment: segments[index], barrier, thread: threadIndex }),
        signal,
      );
    } catch (error) {
      this.#openLayout = undefined;
      throw error;
    } finally {
      this.#isBusy = false;
    }
  }

  async #readInput(index: number, isNew: boolean): Promise<SegmentInput> {
    const { start, end } = this.#layout.segments[index];
    const [topics, lanes] = await Promise.all([
      isNew ? readInitialAssignments(this.#job, start, end) : this.#store.read(index),
      settleAll(this.#laneBuffers.map((buffer, lane) => readSubSweepWords(this.#job, lane, start, end, buffer))),
    ]);
    return { topics, lanes };
  }

  /** Segments must be loaded in cyclic order. */
  async #loadSegment(index: number, isNew: boolean): Promise<void> {
    const { topics, lanes } = await (this.#nextInput ?? this.#readInput(index, isNew));
    const { model, segments, isStreamed } = this.#layout;
    viewAssignments(model, segments[index]).set(topics);
    lanes.forEach((words, subSweep) => viewLane(model, segments[index], subSweep).set(words));
    const isLast = index === segments.length - 1;
    this.#nextInput = isLast && !isStreamed ? undefined : this.#readInput(isLast ? 0 : index + 1, isNew && !isLast);
    this.#nextInput?.catch(() => {}); // The load that awaits the input reports the error.
    await this.#runTask(index, (thread, context) => thread.loadSegment(context, isNew));
  }

  #storeSegment(index: number): Promise<void> {
    const { model, segments } = this.#layout;
    return this.#store.write(index, viewAssignments(model, segments[index]));
  }

  async initialize(): Promise<void> {
    const { segments, isStreamed } = this.#layout;
    for (const index of segments.keys()) {
      await this.#loadSegment(index, true);
      if (isStreamed) await this.#storeSegment(index);
    }
    if (!isStreamed) this.#laneBuffers = [];
  }

  async sweep(first: number, end: number, priors: Priors): Promise<void> {
    const { alpha, scale, beta, betaSum } = toFixedPointPriors(priors, this.#statistics);
    const { model, segments, isStreamed } = this.#layout;
    new Uint32Array(model.memory.buffer, model.alpha, alpha.length).set(alpha);
    const allKeys = Array.from({ length: end - first }, (_, index) => computeSweepKey(this.#job.seed, first + index));
    // One task runs all the sweeps of a single segment.
    for (const keys of segments.length === 1 ? [allKeys] : allKeys.map((key) => [key])) {
      const parameters = { keys, scale, beta: toBigInt(beta), betaSum: toBigInt(betaSum) };
      for (const index of segments.keys()) {
        if (isStreamed) await this.#loadSegment(index, false);
        await this.#runTask(index, (thread, context) => thread.sweepSegment(context, parameters));
        if (isStreamed) await this.#storeSegment(index);
      }
    }
  }

  /** Returns a segment's topics in the shared memory. A streamed one stays there until the next is read or loaded. */
  async #viewTopics(index: number): Promise<Uint16Array> {
    const { model, segments, isStreamed } = this.#layout;
    const topics = viewAssignments(model, segments[index]);
    if (isStreamed) topics.set(await this.#store.read(index));
    return topics;
  }

  async countHistograms(): Promise<TopicHistograms> {
    const { model, segments } = this.#layout;
    const counter = new TopicHistogramCounter(model, this.#context);
    for (const [index, { firstDocument, endDocument }] of segments.entries()) {
      const documentStarts = this.#job.documentStarts.subarray(firstDocument, endDocument + 1);
      await counter.addDocuments(await this.#viewTopics(index), documentStarts);
    }
    return counter.addWordsAndFinish(this.#statistics.frequencies);
  }

  async readAssignments(start: number, end: number): Promise<Uint16Array> {
    const assignments = new Uint16Array(end - start);
    for (const [index, segment] of this.#layout.segments.entries()) {
      if (segment.end <= start || segment.start >= end) continue;
      const topics = (await this.#viewTopics(index)).subarray(Math.max(0, start - segment.start), end - segment.start);
      assignments.set(topics, Math.max(0, segment.start - start));
    }
    return assignments;
  }

  async readWordRows(firstWord: number, endWord: number) {
    return readWordRows(this.#layout.model, firstWord, endWord);
  }

  close(): void {
    if (this.#openLayout && !this.#isBusy) releaseMemory(this.#openLayout.model);
    this.#openLayout = undefined;
    this.#store.discard().catch(() => {}); // Garbage collection deletes any records that remain.
  }
}

export async function openSampler(job: SamplerJob, context: CpuContext): Promise<TopicSampler> {
  const sampler = new CpuSampler(job, context);
  try {
    await sampler.initialize();
    return sampler;
  } catch (error) {
    sampler.close();
    throw error;
  }
}
