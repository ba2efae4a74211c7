// The tasks that the CPU backend runs on a pool's threads.
import { encodeWords } from "../../corpus/counting/encoding-tasks";
import type { Pool } from "../../parallel/pool";
import type { OperationContext } from "../backend";
import type { measureStripe } from "./distance-task";
import { gatherKeys } from "./hits/gather-keys";
import { selectHitRows } from "./hits/select-task";
import { countBlockWindows } from "./hits/window-tasks";
import { scatterJoinRows, selectRepeatedRows } from "./join/join-tasks";
import { countNgramGroup } from "./ngrams/count-task";
import { partitionNgrams } from "./ngrams/partition-task";
import { spillNgrams } from "./ngrams/runs";
import { countFrequentPairs, writePostings } from "./pairs/pair-tasks";
import { rankStripe, readStripe, spillStripe } from "./pairs/stripe-tasks";
import { classifyRows, distributeRows } from "./parallel-sort";
import { loadSegment, sweepSegment } from "./topics/sampler-tasks";
import { countDocumentHistograms, countWordHistogram } from "./topics/topic-histograms";
import { sortRows } from "./sort";
import { trainVectors } from "./vector-tasks";

export const computeTasks = {
  sortRows,
  classifyRows,
  distributeRows,
  gatherKeys,
  selectHitRows,
  countBlockWindows,
  partitionNgrams,
  spillNgrams,
  countNgramGroup,
  scatterJoinRows,
  selectRepeatedRows,
  encodeWords,
  countFrequentPairs,
  writePostings,
  readStripe,
  rankStripe,
  spillStripe,
  measureStripe: async (...args: Parameters<typeof measureStripe>) =>
    (await import("./distance-task")).measureStripe(...args),
  loadSegment,
  sweepSegment,
  countDocumentHistograms,
  countWordHistogram,
  trainVectors,
};

export type ComputeTasks = typeof computeTasks;

export interface CpuContext extends OperationContext {
  pool: Pool<ComputeTasks>;
  idealSortRows: number;
}
