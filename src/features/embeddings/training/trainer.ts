// The interface of the three algorithms: partitioned input, and a parameter table that is trained step by step.
import type { VectorSettings } from "../api";
import type { BackendName } from "../../../core/compute/backend";
import { createPermutation, hashToUint32 } from "../../../core/compute/random";
import type { VectorBatch, VectorJob } from "../../../core/compute/vectors";
import type { IndexedVocabulary } from "../../../core/corpus/counting/vocabulary";
import type { Selection } from "../../../core/corpus/selection";
import type { Partitions, StoredPartitions } from "./partitions";
import type { EmbeddingsContext } from "../tasks";

export interface TrainingInput {
  selection: Selection;
  vocabulary: IndexedVocabulary;
  settings: VectorSettings;
  /** The number of epochs in this run, which may continue earlier runs. */
  epochCount: number;
  /** Set when resuming from a checkpoint of this run. */
  partitions?: StoredPartitions;
}

export interface TrainingStep {
  epoch: number;
  index: number;
  /** The proportion of the run that is complete before and after this step, from 0 to 1. */
  startProgress: number;
  endProgress: number;
}

/** Each word has `getFloatsPerWord(settings)` floats. */
export interface VectorTable {
  write(firstWord: number, values: Float32Array): Promise<void>;
  read(firstWord: number, wordCount: number): Promise<Float32Array>;
}

export interface Trainer extends VectorTable {
  backend: BackendName;
  /** Runs `steps`, which belong to one epoch, and returns the loss of each. `next` may be prefetched meanwhile. */
  runSteps(steps: TrainingStep[], next?: TrainingStep): Promise<number[]>;
}

export interface TrainingAlgorithm {
  partitions: Partitions;
  stepsPerEpoch: number;
  /** If the GPU fails, `run` is called again with a new trainer. */
  withTrainer<T>(run: (trainer: Trainer) => Promise<T>): Promise<T>;
}

/** Creates a gradient descent that runs on a backend. Each epoch visits the partitions in a new random order. */
export function createGradientDescent(
  partitions: Partitions,
  job: VectorJob,
  { seed }: VectorSettings,
  {
    readInput,
    getRate,
  }: { readInput: (partition: number) => Promise<Uint32Array>; getRate: (progress: number) => number },
  context: EmbeddingsContext,
): TrainingAlgorithm {
  function createBatch({ epoch, index, startProgress, endProgress }: TrainingStep): VectorBatch {
    const partition = createPermutation(partitions.lengths.length, hashToUint32(seed, epoch, -1))[index];
    const rates = { firstRate: getRate(startProgress), lastRate: getRate(endProgress) };
    return {
      inputId: partition,
      readInput: () => readInput(partition),
      key: hashToUint32(seed, epoch, index),
      ...rates,
    };
  }
  return {
    partitions,
    stepsPerEpoch: partitions.lengths.length,
    withTrainer: (run) =>
      context.compute(job.rule === "glove" ? "glove" : "word2vec", { size: job.totalItemCount }, async (backend) => {
        const backendTrainer = await backend.openVectors(job, context.signal);
        try {
          return await run({
            backend: backend.name,
            write: (firstWord, values) => backendTrainer.write(2 * firstWord, values),
            read: (firstWord, wordCount) => backendTrainer.read(2 * firstWord, 2 * wordCount),
            runSteps: (steps, next) => backendTrainer.train(steps.map(createBatch), next && createBatch(next)),
          });
        } finally {
          backendTrainer.close();
        }
      }),
  };
}
