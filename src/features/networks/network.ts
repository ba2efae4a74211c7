// Builds a request's network, and caches it with its measures and layout.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import { CarrelError } from "../../api/errors";
import { createYieldPoint } from "../../core/common/time-slicing";
import type { Selection } from "../../core/corpus/selection";
import { compareCodePoints } from "../../core/text/comparators";
import type { Job } from "../../engine/feature";
import type { NetworkNode } from "./api";
import { MAX_EDGES, MAX_NODES } from "./api-defaults";
import { computeBetweenness } from "./graph/betweenness";
import { listNodeSources, type NodeDescription } from "./nodes";
import { loadPassageIndex, locatePassage, type PassageIndex, type PassageKind } from "./passage-index";
import { countSharedPassages, type EdgeList } from "./shared-passages";

export type NetworkRequest = Omit<ResolvedRequest<"exportNetwork">, "seed"> & { passage: PassageKind };

export interface Network {
  /** Identifies it in the selection's cache. */
  key: unknown[];
  /** By descending number of mentions, and then by id. */
  nodes: (NodeDescription & { passages: number })[];
  candidateCount: number;
  edges: EdgeList;
  /** The indexes of the edges, heaviest first. */
  edgeOrder: Uint32Array;
  notices: string[];
}

/** Returns the distinct passages of the points, ascending, and the number of points that have none. */
function listPassages(index: PassageIndex, points: Float64Array) {
  const located = new Int32Array(points.length).map((_, i) => locatePassage(index, points[i])).sort();
  const outsideCount = located.lastIndexOf(-1) + 1;
  const passages = located.subarray(outsideCount).filter((passage, i, all) => passage !== all[i - 1]);
  return { passages: new Uint32Array(passages), outsideCount };
}

async function buildNetwork(selection: Selection, request: NetworkRequest, job: Job): Promise<Omit<Network, "key">> {
  const { passage, minCount, maxNodes, minWeight } = request;
  const notices = new Set<string>();
  const index = await loadPassageIndex(selection.corpus, passage);
  const candidates = (await listNodeSources(selection, request, { ...job, notices }))
    .filter(({ count }) => count >= minCount)
    .sort((a, b) => b.count - a.count || compareCodePoints(a.id, b.id));
  const sources = candidates.slice(0, maxNodes);
  if (sources.length > MAX_NODES)
    throw new CarrelError(
      "NETWORK_TOO_LARGE",
      t`This network has ${{ nodeCount: sources.length }} nodes, and the limit is ${{ maxCount: MAX_NODES }}. Choose fewer nodes or a smaller scope.`,
      { limit: "nodes", max: MAX_NODES },
    );
  const yieldIfDue = createYieldPoint(job.signal);
  const passagesByNode: Uint32Array[] = [];
  let outsideCount = 0;
  for (const source of sources) {
    const listed = listPassages(index, source.getMentions().points);
    passagesByNode.push(listed.passages);
    outsideCount += listed.outsideCount;
    await yieldIfDue();
  }
  if (outsideCount > 0)
    notices.add(t`Mentions that are in no “${passage}” span add to no edge. Their number is ${outsideCount}.`);
  const edges = await countSharedPassages(passagesByNode, { minWeight, maxEdgeCount: MAX_EDGES, signal: job.signal });
  const { weights } = edges;
  return {
    nodes: sources.map(({ id, name, kind, count }, i) => ({
      id,
      name,
      kind,
      count,
      passages: passagesByNode[i].length,
    })),
    candidateCount: candidates.length,
    edges,
    edgeOrder: weights.map((_, edge) => edge).sort((a, b) => weights[b] - weights[a] || a - b),
    notices: [...notices],
  };
}

export async function loadNetwork(selection: Selection, request: NetworkRequest, job: Job): Promise<Network> {
  const { source, series, kinds, passage, minCount, maxNodes, minWeight } = request;
  const { id, revision } = selection.corpus.manifest;
  const key = ["network", id, revision, source, series, kinds, passage, minCount, maxNodes, minWeight];
  const network = await selection.memoize(key, () => buildNetwork(selection, request, job));
  for (const notice of network.notices) job.notices.add(notice);
  return { ...network, key };
}

export async function measureNodes(selection: Selection, network: Network, seed: number, job: Job) {
  const { key, nodes, edges } = network;
  const betweenness = await selection.memoize([...key, "betweenness"], () =>
    computeBetweenness(nodes.length, edges, job),
  );
  return selection.memoize([...key, "measures", seed], async () => {
    const { findCommunities } = await import("./graph/communities");
    const { communities, modularity } = await findCommunities(nodes.length, edges, seed, job.signal);
    const rows = nodes.map((node, i): NetworkNode => ({
      ...node,
      degree: 0,
      weightedDegree: 0,
      betweenness: betweenness[i],
      community: communities[i] + 1,
    }));
    edges.weights.forEach((weight, edge) => {
      for (const row of [rows[edges.sources[edge]], rows[edges.targets[edge]]]) {
        row.degree++;
        row.weightedDegree += weight;
      }
    });
    return { rows, modularity };
  });
}

/** Returns the x and y of each node in turn. */
export const loadPositions = (selection: Selection, network: Network, seed: number, job: Job) =>
  selection.memoize([...network.key, "positions", seed], async () => {
    const { rows } = await measureNodes(selection, network, seed, job);
    const { computePositions } = await import("./graph/layout");
    return computePositions(
      rows.map(({ community }) => community),
      network.edges,
      job,
    );
  });
