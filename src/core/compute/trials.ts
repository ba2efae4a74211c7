// Times one operation on synthetic input, and digests its result.
import { createSharedArray, createSharedCopy } from "../parallel/memory";
import type { Backend, Operation, OperationContext } from "./backend";
import { createDistanceJob, NOMINAL_COLUMN_COUNT } from "./distances";
import type { PairStripe } from "./pairs";
import { hashToUint32 } from "./random";
import { getBitLength } from "./sort-keys";
import { createSortWorkload, createTextWorkload, createTopicWorkload, createVectorWorkload } from "./workloads";
import { WORDS_PER_HIT } from "./workloads";

export interface Trial {
  operation: Operation;
  /** Rows, hits, words, tokens, cells or pairs of rows. */
  size: number;
  topicCount?: number;
  /** The number of passes over the input, for topics and vectors. */
  sweepCount?: number;
}

/** The values by which two backends' results are compared. */
export interface TrialOutcome {
  digest: number | string | undefined;
  /** For word vectors, whose floats differ between backends: the loss of the last pass. */
  loss?: number;
}

interface TrialResult extends TrialOutcome {
  /** Includes uploads and readbacks. For topics and vectors it is the time of one pass, without the setup. */
  milliseconds: number;
}

/** Runs a trial on the same input each time, so a GPU finds a text resident from the second run on. */
export type RunTrial = (backend: Backend) => Promise<TrialResult>;

const CONTEXT: OperationContext = { batchBytes: 2 ** 30, report() {} };
/** The rows of a first page, as the analyses request them. */
const PAGE_ROWS = 4096;
const MAX_LOSS_RATIO = 1.25;

/** Returns whether two backends computed the same result or, for word vectors, about the same loss. */
export function resultsAgree(first: TrialOutcome, second: TrialOutcome): boolean {
  if (first.loss === undefined || second.loss === undefined) return first.digest === second.digest;
  return Math.abs(Math.log(first.loss / second.loss)) <= Math.log(MAX_LOSS_RATIO);
}

const hashNumber = (value: number, seed: number) => hashToUint32(seed, Math.floor(value / 2 ** 32), value);

function computeDigest(...arrays: ArrayLike<number>[]): number {
  let digest = 0;
  for (const values of arrays) for (let i = 0; i < values.length; i++) digest = hashNumber(values[i], digest);
  return digest;
}

/** The digest is a sum, because the order of stripes and cells is unspecified. */
function digestStripes(stripes: PairStripe[]): number {
  let sum = 0;
  for (const { firstRow, starts, columns, weights } of stripes) {
    for (let row = 0, cell = 0; cell < columns.length; cell++) {
      while (starts[row + 1] <= cell) row++;
      sum = (sum + hashNumber(weights[cell], hashToUint32(firstRow + row, 0, columns[cell]))) >>> 0;
    }
  }
  return sum;
}

async function measureRun<Result>(run: () => Promise<Result>, getArrays: (result: Result) => ArrayLike<number>[]) {
  const start = performance.now();
  const result = await run();
  return { milliseconds: performance.now() - start, digest: computeDigest(...getArrays(result)) };
}

function createMatrixJob(size: number) {
  const { text, forms, frequencies } = createTextWorkload(size);
  return { text, vocabulary: { indexByForm: forms, counts: frequencies }, window: 10, firstRow: 0 };
}

function prepareVectors({ operation, size, sweepCount = 2 }: Trial): RunTrial {
  const { job, table, batch } = createVectorWorkload(operation === "glove" ? "glove" : "skip-gram", size);
  return async (backend) => {
    const trainer = await backend.openVectors(job);
    try {
      await trainer.write(0, table);
      const start = performance.now();
      const losses = await trainer.train(Array.from({ length: sweepCount }, (_, key) => ({ ...batch, key })));
      const milliseconds = (performance.now() - start) / sweepCount;
      const trained = await trainer.read(0, 2 * job.wordCount);
      return { milliseconds, loss: losses.at(-1), digest: computeDigest(new Uint32Array(trained.buffer)) };
    } finally {
      trainer.close();
    }
  };
}

const PREPARERS: Record<Operation, (trial: Trial) => RunTrial> = {
  sort({ size }) {
    const [columns, order] = [createSortWorkload(size), createSharedArray(Uint32Array, size)];
    return (backend) =>
      measureRun(
        () => backend.sort(columns, order.fill(0)),
        () => [order],
      );
  },

  sortHits({ size }) {
    const { text, source, forms } = createTextWorkload(size * WORDS_PER_HIT);
    const keys = [0, 1, 2].map((step) => ({ side: "right" as const, step, isDescending: false }));
    const job = { text, source, rankOfForm: forms, rankBits: getBitLength(forms.length), keys };
    return (backend) =>
      measureRun(
        () => backend.sortHits({ ...job, memoize: (_, compute) => compute() }, 0, 1000, CONTEXT),
        ({ total, documentCount, hits }) => [[total, documentCount], hits.starts, hits.ends],
      );
  },

  countWindows({ size }) {
    const { text, source, forms } = createTextWorkload(size * WORDS_PER_HIT);
    const job = { text, source, indexByForm: forms, numberCount: forms.length, window: { before: 5, after: 5 } };
    return (backend) =>
      measureRun(
        () => backend.countWindows({ ...job, overlap: "once", byPosition: false }, CONTEXT),
        ({ hitCount, counts }) => [[hitCount], counts],
      );
  },

  countNgrams({ size }) {
    const { text, forms } = createTextWorkload(size);
    const filters = { hidden: new Uint8Array(), edgePositions: [], minCount: 1 };
    return (backend) =>
      measureRun(
        () =>
          backend.countNgrams(
            { text, n: 3, indexByForm: forms, numberCount: forms.length, ...filters, limit: PAGE_ROWS },
            CONTEXT,
          ),
        ({ total, numbers, counts }) => [[total], numbers, counts],
      );
  },

  joinNgrams({ size }) {
    const { text, forms } = createTextWorkload(size);
    const indexByForm = createSharedCopy(
      Uint32Array,
      forms.map((form) => (hashToUint32(6, 0, form) >>> 2) | 1),
    );
    const job = {
      inputs: [{ text, indexByForm, positionOffset: 0 }],
      shape: { minLength: 3, maxLength: 7, minWeight: 32 },
    };
    return (backend) =>
      measureRun(
        () => backend.joinNgrams(job, CONTEXT),
        ({ positions, tags }) => [positions, tags],
      );
  },

  countPairs({ size }) {
    const job = createMatrixJob(size);
    return (backend) => {
      const stripes: PairStripe[] = [];
      return measureRun(
        () => backend.countPairs(job, (stripe) => stripes.push(stripe), CONTEXT),
        () => [[digestStripes(stripes)]],
      );
    };
  },

  rankPairs({ size }) {
    const job = createMatrixJob(size);
    const hidden = new Uint8Array(job.vocabulary.counts.length);
    return (backend) =>
      measureRun(
        () => backend.rankPairs({ ...job, hiddenRows: hidden, hiddenColumns: hidden, limit: PAGE_ROWS }, CONTEXT),
        ({ total, rows, columns, weights }) => [[total], rows, columns, weights],
      );
  },

  computeDistances({ size }) {
    const columnCount = NOMINAL_COLUMN_COUNT;
    const values = new Float32Array(columnCount * Math.ceil(Math.sqrt(2 * size)));
    for (let index = 0; index < values.length; index++) values[index] = hashToUint32(5, 0, index) / 2 ** 31 - 1;
    const { job } = createDistanceJob({ values, columnCount }, "cosine");
    return (backend) =>
      measureRun(
        () => backend.computeDistances(job, CONTEXT),
        (distances) => [distances],
      );
  },

  sampleTopics({ size, topicCount = 50, sweepCount = 2 }) {
    const { job, priors } = createTopicWorkload(size, topicCount);
    return async (backend) => {
      const sampler = await backend.openSampler(job, CONTEXT);
      try {
        const start = performance.now();
        await sampler.sweep(0, sweepCount, priors);
        const milliseconds = (performance.now() - start) / sweepCount;
        const { inDocuments, inWords, totals } = await sampler.countHistograms();
        const digest = computeDigest(
          await sampler.readAssignments(0, size),
          inDocuments.flat(2),
          inWords.flat(),
          totals,
        );
        return { milliseconds, digest };
      } finally {
        sampler.close();
      }
    };
  },

  word2vec: prepareVectors,
  glove: prepareVectors,
};

export const prepareTrial = (trial: Trial): RunTrial => PREPARERS[trial.operation](trial);
