// Betweenness centrality (Freeman 1977) of an undirected graph, without weights, on the thread pool.
import { t } from "@lingui/core/macro";
import { computePrefixSums } from "../../../core/corpus/arrays";
import { createSharedArray, createSharedCopy } from "../../../core/parallel/memory";
import type { Job } from "../../../engine/feature";
import type { EdgeList } from "../shared-passages";
import type { Adjacency } from "../tasks";

/** The sums of this many tasks are added in order, so that rounding does not depend on the number of threads. */
const TASK_COUNT = 64;

function createAdjacency(nodeCount: number, { sources, targets }: EdgeList): Adjacency {
  const degrees = new Uint32Array(nodeCount);
  for (const nodes of [sources, targets]) for (const node of nodes) degrees[node]++;
  const cursors = computePrefixSums(degrees);
  const offsets = createSharedCopy(Uint32Array, cursors);
  const neighbours = createSharedArray(Uint32Array, 2 * sources.length);
  sources.forEach((source, edge) => {
    neighbours[cursors[source]++] = targets[edge];
    neighbours[cursors[targets[edge]]++] = source;
  });
  return { offsets, neighbours };
}

/** Each value is divided by the number of pairs of other nodes. */
export async function computeBetweenness(
  nodeCount: number,
  edges: EdgeList,
  { pool, signal, report }: Pick<Job, "pool" | "signal" | "report">,
): Promise<Float64Array> {
  const totals = new Float64Array(nodeCount);
  if (nodeCount < 3) return totals;
  const adjacency = createAdjacency(nodeCount, edges);
  const firstSources = Array.from({ length: Math.min(TASK_COUNT, nodeCount) }, (_, task) => task);
  let done = 0;
  const parts = await pool.map(
    firstSources,
    async (thread, firstSource) => {
      const sums = await thread.sumPathDependencies(adjacency, firstSource, TASK_COUNT);
      report({ stage: t`Finding shortest paths`, done: ++done, total: firstSources.length, unit: "steps" });
      return sums;
    },
    signal,
  );
  for (const sums of parts) sums.forEach((sum, node) => (totals[node] += sum));
  // Each pair was counted from both of its ends.
  return totals.map((total) => total / ((nodeCount - 1) * (nodeCount - 2)));
}
