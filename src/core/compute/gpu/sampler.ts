// The Gibbs sampler on the device. Its dispatches are prepared once and replayed for every sweep. Topics and counts
// always stay on the device. The tokens' words do too, as far as they fit; the rest are streamed in each sub-sweep.
import type { SamplerJob, TopicHistograms, TopicSampler } from "../backend";
import {
  toFixedPointPriors,
  readInitialAssignments,
  readSubSweepWords,
  splitSegments,
  countSlots,
  SUB_SWEEP_COUNT,
  computeSamplerStatistics,
  type SamplerStatistics,
} from "../gibbs";
import { HistogramBuilder } from "../histograms";
import { computeSweepKey } from "../random";
import { CONSTANTS, getTopicConstants } from "./constants";
import type { Device } from "./device";
import { planChunks, planParts, RUN_LENGTH, unpackWordRows, WORD_ROW_LENGTH, type ChunkPlan } from "./sampler-layout";
import { RANDOM_ACCESS_COST, Workspace, type Dispatch, type ReadRange, type Variables } from "./workspace";

const { APPLY_TILE, RUN_SLOTS, DENSE_COUNT_LIMIT } = CONSTANTS;

/** The slots of one chunk in one sub-sweep. */
interface SlotBatch {
  chunk: ChunkPlan;
  subSweep: number;
  words: GPUBuffer;
  isResident: boolean;
  /** Dispatches that add its tokens to the counts for the first time, and that resample them. */
  initialize: Dispatch[];
  resample: Dispatch[];
}

class GpuSampler implements TopicSampler {
  readonly #workspace: Workspace;
  readonly #job: SamplerJob;
  readonly #statistics: SamplerStatistics;
  readonly #commonVariables;
  readonly #chunks;
  readonly #parts;
  /** By segment and sub-sweep, in the order of a sweep. */
  readonly #slotBatches: SlotBatch[][];
  readonly #factorDispatches: Dispatch[];
  readonly #repackDispatches: Dispatch[];
  #isClosed = false;

  constructor(workspace: Workspace, job: SamplerJob, statistics: SamplerStatistics) {
    const { topicCount, documentStarts } = job;
    const { TOPIC_CAPACITY } = getTopicConstants(topicCount);
    const segments = splitSegments(documentStarts, job.tokensPerSegment).map(({ firstDocument, endDocument }) =>
      planChunks(documentStarts.subarray(firstDocument, endDocument + 1), topicCount, workspace.maxLength),
    );
    const chunks = segments.flat();
    const getMax = (measure: (chunk: ChunkPlan) => number) => Math.max(0, ...chunks.map(measure));
    const maxSlotCount = getMax(({ start, end }) => countSlots(end - start, 0));
    const createUniform = () => workspace.allocate(2, GPUBufferUsage.UNIFORM);
    [this.#workspace, this.#job, this.#statistics] = [workspace, job, statistics];
    this.#commonVariables = {
      topicCount,
      key: createUniform(),
      scale: createUniform(),
      beta: createUniform(),
      betaSum: createUniform(),
      alpha: workspace.allocate(2 * topicCount),
      totals: workspace.allocate(topicCount),
      factors: workspace.allocate(8 * TOPIC_CAPACITY),
      drawn: workspace.allocate(maxSlotCount),
      documentCounts: workspace.allocate(getMax((chunk) => chunk.documentCountsLength)),
    };
    const segmentChunks = segments.map((plans) =>
      plans.map((plan) => ({
        plan,
        runs: workspace.upload(plan.runs),
        topics: workspace.allocate(Math.ceil((plan.end - plan.start) / 2)),
      })),
    );
    this.#chunks = segmentChunks.flat();
    this.#parts = planParts(job.tokens, topicCount, workspace.maxLength).map((part) => ({
      part,
      wordRows: workspace.upload(part.wordRows),
      entries: workspace.allocate(part.tableLength),
      updates: workspace.allocate(part.tableLength),
    }));

    const { limits, cache } = workspace.device;
    const stateBytes = 2 * statistics.tokenCount + this.#parts.reduce((sum, { part }) => sum + 8 * part.tableLength, 0);
    cache.reserve(stateBytes + 4 * statistics.tokenCount);
    let [freeBytes, streamBuffer] = [limits.residentBytes - stateBytes, undefined as GPUBuffer | undefined];
    this.#slotBatches = segmentChunks.flatMap((segment) =>
      Array.from({ length: SUB_SWEEP_COUNT }, (_, subSweep) =>
        segment.map((chunk) => {
          const length = countSlots(chunk.plan.end, subSweep) - countSlots(chunk.plan.start, subSweep);
          const isResident = (freeBytes -= 4 * length) >= 0;
          const words = isResident ? workspace.allocate(length) : (streamBuffer ??= workspace.allocate(maxSlotCount));
          const dispatches = this.#prepareSlotBatch(chunk, subSweep, length, words);
          return { chunk: chunk.plan, subSweep, words, isResident, ...dispatches };
        }),
      ),
    );
    this.#factorDispatches = workspace.prepare(
      "topics-factors",
      { itemCount: 2 * TOPIC_CAPACITY },
      this.#commonVariables,
    );
    this.#repackDispatches = this.#prepareForParts(workspace, "topics-repack", {}, (wordCount, tableLength) => ({
      itemCount: wordCount,
      tileSize: 1,
      itemCost: TOPIC_CAPACITY + (3 * tableLength) / wordCount,
    }));
  }

  #prepareForParts(
    workspace: Workspace,
    kernelName: string,
    variables: Variables,
    getSize: (wordCount: number, tableLength: number) => Parameters<Workspace["prepare"]>[1],
  ): Dispatch[] {
    return this.#parts.flatMap((part) =>
      workspace.prepare(kernelName, getSize(part.part.wordCount, part.part.tableLength), {
        ...this.#commonVariables,
        ...part,
        ...variables,
      }),
    );
  }

  /** The cost covers counting a document of four runs, and a pass over all topics for the run and for each token. */
  #getRunSize({ runs }: ChunkPlan, tokenCount: number) {
    const itemCount = runs.length / RUN_LENGTH;
    const itemCost = 2048 + this.#job.topicCount * (4 + Math.min(RUN_SLOTS, tokenCount / itemCount));
    return { itemCount, tileSize: 1, itemCost };
  }

  #prepareLongDocuments(workspace: Workspace, { plan, ...buffers }: { plan: ChunkPlan }): Dispatch[] {
    const count = plan.documentCountsLength;
    if (count === 0) return [];
    return [
      ...workspace.prepare("clear", { itemCount: count }, { count, values: this.#commonVariables.documentCounts }),
      ...workspace.prepare("topics-documents", this.#getRunSize(plan, 0), { ...this.#commonVariables, ...buffers }),
    ];
  }

  #prepareSlotBatch(chunk: { plan: ChunkPlan }, subSweep: number, length: number, words: GPUBuffer) {
    const workspace = this.#workspace;
    const { start } = chunk.plan;
    const phase = (subSweep + SUB_SWEEP_COUNT - (start % SUB_SWEEP_COUNT)) % SUB_SWEEP_COUNT;
    const variables = { ...chunk, chunk: { start, phase, slotCount: length }, words };
    const getSlotDispatchSize = () => ({ itemCount: length, tileSize: APPLY_TILE, itemCost: 4 * RANDOM_ACCESS_COST });
    const prepareApply = (isInitial: number) =>
      this.#prepareForParts(workspace, "topics-apply", { ...variables, isInitial }, getSlotDispatchSize);
    return {
      initialize: prepareApply(1),
      resample: [
        ...this.#prepareLongDocuments(workspace, chunk),
        ...this.#prepareForParts(workspace, "topics-sample", variables, () => this.#getRunSize(chunk.plan, length)),
        ...prepareApply(0),
      ],
    };
  }

  async #uploadSlotBatch({ chunk, subSweep, words }: SlotBatch): Promise<void> {
    this.#workspace.write(words, await readSubSweepWords(this.#job, subSweep, chunk.start, chunk.end));
    await this.#workspace.throttleUploads();
  }

  async initialize(): Promise<void> {
    for (const { plan, topics } of this.#chunks) {
      this.#workspace.write(topics, await readInitialAssignments(this.#job, plan.start, plan.end));
      await this.#workspace.throttleUploads();
    }
    for (const batch of this.#slotBatches.flat()) {
      await this.#uploadSlotBatch(batch);
      this.#workspace.submit(batch.initialize);
    }
    this.#workspace.submit(this.#repackDispatches);
    await this.#workspace.finish();
  }

  #getWorkspace(): Workspace {
    if (this.#isClosed) throw new Error("The sampler is closed.");
    return this.#workspace;
  }

  async sweep(...[first, end, priors]: Parameters<TopicSampler["sweep"]>): Promise<void> {
    const workspace = this.#getWorkspace();
    const fixed = toFixedPointPriors(priors, this.#statistics);
    workspace.write(this.#commonVariables.scale, Uint32Array.of(fixed.scale));
    for (const name of ["alpha", "beta", "betaSum"] as const) workspace.write(this.#commonVariables[name], fixed[name]);
    for (let sweep = first; sweep < end; sweep++) {
      workspace.write(this.#commonVariables.key, Uint32Array.of(computeSweepKey(this.#job.seed, sweep)));
      const pending: Dispatch[] = [];
      for (const batches of this.#slotBatches) {
        pending.push(...this.#factorDispatches);
        for (const batch of batches) {
          if (!batch.isResident) {
            workspace.submit(pending.splice(0));
            await this.#uploadSlotBatch(batch);
          }
          pending.push(...batch.resample);
        }
        pending.push(...this.#repackDispatches);
      }
      workspace.submit(pending);
    }
    await workspace.finish();
  }

  async countHistograms(): Promise<TopicHistograms> {
    const { topicCount } = this.#job;
    return this.#getWorkspace()
      .createChild()
      .run((workspace) => {
        // The counts in documents, and those of words, each add up to the number of tokens.
        const maxLargeCounts = 2 * Math.floor(this.#statistics.tokenCount / DENSE_COUNT_LIMIT);
        const tableLength = (topicCount + 1) * DENSE_COUNT_LIMIT;
        const outputs = {
          table: workspace.allocate(tableLength),
          largeCountsLength: workspace.allocate(1),
          largeCounts: workspace.allocate(2 * maxLargeCounts),
        };
        workspace.submit([
          ...this.#chunks.flatMap((chunk) => [
            ...this.#prepareLongDocuments(workspace, chunk),
            ...workspace.prepare("topics-histograms.recordDocuments", this.#getRunSize(chunk.plan, 0), {
              ...this.#commonVariables,
              ...chunk,
              ...outputs,
            }),
          ]),
          ...this.#prepareForParts(workspace, "topics-histograms.recordWords", outputs, (wordCount, length) => ({
            itemCount: wordCount,
            itemCost: 4 + (RANDOM_ACCESS_COST * length) / wordCount,
          })),
        ]);
        const ranges: ReadRange[] = [
          [this.#commonVariables.totals, topicCount],
          [outputs.table, tableLength],
          [outputs.largeCountsLength, 1],
          [outputs.largeCounts, 2 * maxLargeCounts],
        ];
        return workspace.read(ranges, ([totals, table, [length], largeCounts]) => {
          const builder = new HistogramBuilder(topicCount + 1, table.slice());
          for (let i = 0; i < length; i++) builder.add(largeCounts[2 * i], largeCounts[2 * i + 1]);
          const histograms = builder.getHistograms();
          return { totals: totals.slice(), inWords: histograms.pop()!, inDocuments: histograms };
        });
      });
  }

  async readAssignments(start: number, end: number): Promise<Uint16Array> {
    const workspace = this.#getWorkspace();
    const assignments = new Uint16Array(end - start);
    for (const { plan, topics } of this.#chunks) {
      const [from, to] = [Math.max(start, plan.start) - plan.start, Math.min(end, plan.end) - plan.start];
      if (from >= to) continue;
      await workspace.read([[topics, Math.ceil(to / 2) - (from >> 1), from >> 1]], ([pairs]) =>
        assignments.set(new Uint16Array(pairs.buffer, 2 * (from % 2), to - from), plan.start + from - start),
      );
    }
    return assignments;
  }

  async readWordRows(firstWord: number, endWord: number) {
    const workspace = this.#getWorkspace();
    const wordEntries: Uint32Array[] = [];
    for (const { part, wordRows, entries } of this.#parts) {
      const [from, to] = [Math.max(0, firstWord - part.firstWord), Math.min(part.wordCount, endWord - part.firstWord)];
      if (from >= to) continue;
      const [firstEntry, endEntry] = [from, to].map(
        (word) => part.wordRows[WORD_ROW_LENGTH * word] ?? part.tableLength,
      );
      const ranges: ReadRange[] = [
        [wordRows, WORD_ROW_LENGTH * (to - from), WORD_ROW_LENGTH * from],
        [entries, endEntry - firstEntry, firstEntry],
      ];
      await workspace.read(ranges, ([rows, table]) => {
        const copy = table.slice();
        for (let row = 0; row < rows.length; row += WORD_ROW_LENGTH)
          wordEntries.push(copy.subarray(rows[row] - firstEntry, rows[row] - firstEntry + 4 * rows[row + 1]));
      });
    }
    return unpackWordRows(wordEntries);
  }

  close(): void {
    this.#isClosed = true;
    this.#workspace.close();
  }
}

export async function openSampler(device: Device, job: SamplerJob): Promise<TopicSampler> {
  const statistics = computeSamplerStatistics(job);
  const workspace = new Workspace(device, getTopicConstants(job.topicCount));
  try {
    const sampler = new GpuSampler(workspace, job, statistics);
    await sampler.initialize();
    return sampler;
  } catch (error) {
    workspace.close();
    throw error;
  }
}
