// Communities by the Louvain method (Blondel et al. 2008), with the edges' weights and a resolution of 1.
import { UndirectedGraph } from "graphology";
import louvain from "graphology-communities-louvain";
import { createYieldPoint } from "../../../core/common/time-slicing";
import { hashToUint32 } from "../../../core/compute/random";
import { COMMUNITY_RUN_COUNT } from "../api-defaults";
import type { EdgeList } from "../shared-passages";

/** Uses + − × ÷ alone, unlike the library's version, so that every browser prefers the same run. */
function computeModularity(communities: Uint32Array, { sources, targets, weights }: EdgeList): number {
  const degrees = new Float64Array(communities.length);
  let [totalWeight, innerWeight] = [0, 0];
  weights.forEach((weight, edge) => {
    const [a, b] = [communities[sources[edge]], communities[targets[edge]]];
    degrees[a] += weight;
    degrees[b] += weight;
    totalWeight += weight;
    if (a === b) innerWeight += weight;
  });
  const sumOfSquares = degrees.reduce((sum, degree) => sum + degree * degree, 0);
  return totalWeight && innerWeight / totalWeight - sumOfSquares / (4 * totalWeight * totalWeight);
}

/** Numbers the communities from 0, by descending size and then by their first node. */
function renumberCommunities(nodeCount: number, getLabel: (node: number) => number): Uint32Array {
  const communities = new Uint32Array(nodeCount);
  const groups = [...Map.groupBy(communities.keys(), getLabel).values()].sort((a, b) => b.length - a.length);
  groups.forEach((nodes, community) => nodes.forEach((node) => (communities[node] = community)));
  return communities;
}

export async function findCommunities(nodeCount: number, edges: EdgeList, seed: number, signal?: AbortSignal) {
  const graph = new UndirectedGraph();
  for (let node = 0; node < nodeCount; node++) graph.addNode(node);
  edges.weights.forEach((weight, edge) =>
    graph.addEdgeWithKey(edge, edges.sources[edge], edges.targets[edge], { weight }),
  );
  const yieldIfDue = createYieldPoint(signal);
  let best = { communities: new Uint32Array(0) as Uint32Array, modularity: -Infinity };
  for (let run = 0; run < COMMUNITY_RUN_COUNT; run++) {
    await yieldIfDue();
    let drawCount = 0;
    const labels = louvain(graph, { rng: () => hashToUint32(seed, run, drawCount++) / 2 ** 32 });
    const communities = renumberCommunities(nodeCount, (node) => labels[node]);
    const modularity = computeModularity(communities, edges);
    if (modularity > best.modularity) best = { communities, modularity };
  }
  return best;
}
