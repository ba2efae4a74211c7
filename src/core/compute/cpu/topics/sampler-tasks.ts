// The sampler's tasks for one thread. A sub-sweep has two phases: all threads draw, then all apply the changes.
import { runPhases, type Barrier, type PhaseRunner } from "../../../parallel/barrier";
import { countSlots, SUB_SWEEP_COUNT } from "../../gibbs";
import { PARTITION_COUNT, viewLane, type SamplerMemory, type SegmentMemory } from "./sampler-memory";

interface SamplerKernels {
  attachModel(topicCount: number, threadCount: number, thread: number, ...addresses: number[]): void;
  countDocuments(start: number, end: number, document: number, part: number): void;
  addTokens(start: number, end: number, subSweep: number, slotRows: number): void;
  computeFactors(topic: number, end: number, alpha: number, betaSum: bigint, scale: number): void;
  copyFactors(): void;
  sampleTopics(
    start: number,
    end: number,
    document: number,
    part: number,
    subSweep: number,
    slotRows: number,
    key: number,
    beta: bigint,
  ): void;
  mergeDocumentPart(document: number, part: number): void;
  applyChanges(partition: number): void;
  clearChanges(): void;
  freeChunks(): void;
}

export interface SamplerThreadContext {
  model: SamplerMemory;
  segment: SegmentMemory;
  barrier: Barrier;
  thread: number;
}

/** The inputs of the draws that are not in the model's memory. The alphas are in that memory. */
export interface SweepParameters {
  /** The key of each sweep's random numbers. */
  keys: number[];
  scale: number;
  beta: bigint;
  betaSum: bigint;
}

const TOPICS_PER_ITEM = 16;

async function runKernels(
  { model, segment, barrier, thread }: SamplerThreadContext,
  run: (kernels: SamplerKernels, runPhase: PhaseRunner) => void,
): Promise<void> {
  const { default: getModule } = await import("assembly:topics");
  const { memory, topicCount, scratch, factors, chunks, documentStarts, documentRows } = model;
  runPhases(barrier, (runPhase) => {
    const kernels = new WebAssembly.Instance(getModule(), { env: { memory } }).exports as unknown as SamplerKernels;
    const assignments = segment.assignments - 2 * segment.start;
    const addresses = [scratch, factors, chunks, documentStarts, documentRows, assignments];
    kernels.attachModel(topicCount, barrier.threadCount, thread, ...addresses);
    run(kernels, runPhase);
  });
}

/** The kernels index slots from the start of the corpus. Addresses wrap, so this one may be negative. */
const getSlotRows = ({ lanes, start }: SegmentMemory, subSweep: number) =>
  lanes[subSweep] - 4 * countSlots(start, subSweep);

const listPartMerges = (kernels: SamplerKernels, { blocks }: SegmentMemory) =>
  blocks.flatMap(({ document, part }) => (part ? [() => kernels.mergeDocumentPart(document, part)] : []));

const listRowUpdates = (kernels: SamplerKernels) => [
  ...Array.from({ length: PARTITION_COUNT }, (_, partition) => () => kernels.applyChanges(partition)),
  () => kernels.freeChunks(),
];

const runAll = (runPhase: PhaseRunner, items: (() => void)[]) => runPhase(items.length, (item) => items[item]());

function replaceWordsWithRows(model: SamplerMemory, lane: Uint32Array): void {
  const wordRows = new Uint32Array(model.memory.buffer, model.wordRows, model.wordCount);
  for (let slot = 0; slot < lane.length; slot++) lane[slot] = wordRows[lane[slot]];
}

/** Prepares a segment whose topics and words are in the memory. With `isNew`, it adds them to the words' rows. */
export function loadSegment(context: SamplerThreadContext, isNew: boolean): Promise<void> {
  const { model, segment } = context;
  const { blocks } = segment;
  return runKernels(context, (kernels, runPhase) => {
    runPhase(SUB_SWEEP_COUNT + blocks.length, (item) => {
      if (item < SUB_SWEEP_COUNT) return replaceWordsWithRows(model, viewLane(model, segment, item));
      const { start, end, document, part } = blocks[item - SUB_SWEEP_COUNT];
      kernels.countDocuments(start, end, document, part);
    });
    runAll(runPhase, listPartMerges(kernels, segment));
    for (let subSweep = 0; isNew && subSweep < SUB_SWEEP_COUNT; subSweep++) {
      const slotRows = getSlotRows(segment, subSweep);
      kernels.clearChanges();
      runPhase(blocks.length, (item) => kernels.addTokens(blocks[item].start, blocks[item].end, subSweep, slotRows));
      runAll(runPhase, listRowUpdates(kernels));
    }
  });
}

/** Runs sweeps over one loaded segment. */
export function sweepSegment(context: SamplerThreadContext, parameters: SweepParameters): Promise<void> {
  const { model, segment } = context;
  const { keys, scale, beta, betaSum } = parameters;
  const { topicCount, alpha } = model;
  return runKernels(context, (kernels, runPhase) => {
    const factorUpdates = Array.from({ length: Math.ceil(topicCount / TOPICS_PER_ITEM) }, (_, item) => {
      const [first, end] = [item * TOPICS_PER_ITEM, Math.min(topicCount, (item + 1) * TOPICS_PER_ITEM)];
      return () => kernels.computeFactors(first, end, alpha, betaSum, scale);
    });
    const updates = [...listRowUpdates(kernels), ...listPartMerges(kernels, segment), ...factorUpdates];
    runAll(runPhase, factorUpdates);
    for (const key of keys) {
      for (let subSweep = 0; subSweep < SUB_SWEEP_COUNT; subSweep++) {
        const slotRows = getSlotRows(segment, subSweep);
        kernels.clearChanges();
        kernels.copyFactors();
        runPhase(segment.blocks.length, (item) => {
          const { start, end, document, part } = segment.blocks[item];
          kernels.sampleTopics(start, end, document, part, subSweep, slotRows, key, beta);
        });
        runAll(runPhase, updates);
      }
    }
  });
}
