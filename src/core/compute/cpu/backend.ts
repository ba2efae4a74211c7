import type { Pool } from "../../parallel/pool";
import type { Backend, OperationContext } from "../backend";
import { computeDistances } from "./distances";
import { sortHits } from "./hits/sort-hits";
import { countWindows } from "./hits/windows";
import { joinNgrams } from "./join/join";
import { countMatrix } from "./pairs/matrix";
import { countNgrams } from "./ngrams/ngrams";
import { rankPairs } from "./pairs/rank-pairs";
import { IDEAL_SORT_ROWS } from "./sort";
import { sortOnThreads } from "./parallel-sort";
import type { ComputeTasks } from "./tasks";
import { openVectors } from "./vectors";

export function createCpuBackend(pool: Pool<ComputeTasks>, idealSortRows = IDEAL_SORT_ROWS): Backend {
  const createCpuContext = ({ signal, batchBytes, report }: OperationContext) => ({
    signal,
    batchBytes,
    report,
    pool,
    idealSortRows,
  });
  return {
    name: "cpu",
    idealSortRows,
    sort: (columns, order, signal) => sortOnThreads(columns, order, { pool, signal, idealSortRows }),
    sortHits: (job, start, end, context) => sortHits(job, start, end, createCpuContext(context)),
    countWindows: (job, context) => countWindows(job, createCpuContext(context)),
    countNgrams: (job, context) => countNgrams(job, createCpuContext(context)),
    joinNgrams: (job, context) => joinNgrams(job, createCpuContext(context)),
    countPairs: (job, consumeStripe, context) => countMatrix(job, consumeStripe, createCpuContext(context)),
    rankPairs: (job, context) => rankPairs(job, createCpuContext(context)),
    computeDistances: (job, context) => computeDistances(job, createCpuContext(context)),
    openSampler: async (job, context) => (await import("./topics/sampler")).openSampler(job, createCpuContext(context)),
    openVectors: (job, signal) => openVectors(pool, job, signal),
  };
}
