// A network's nodes, edges and layout as the results of calls.
import { t } from "@lingui/core/macro";
import type { CallName, CallResults, ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import { countEdits, createNameFilter } from "../entities/list-entities";
import { loadNetwork, loadPositions, measureNodes, type Network, type NetworkRequest } from "./network";

type ListRequest<Name extends CallName> = ResolvedRequest<Name> & NetworkRequest;

const MEASURE_FORMULAS = {
  betweenness: t`Σ σ(s, t | v) / σ(s, t) over the pairs of other nodes, divided by (n − 1)(n − 2) / 2, where σ counts shortest paths and ignores weights`,
};

async function describeNetwork(
  { corpus }: Selection,
  { nodes, edges, candidateCount }: Network,
  { source }: NetworkRequest,
  modularity?: number,
) {
  const [nodeCount, edgeCount] = [nodes.length, edges.weights.length];
  const sizes = {
    [t`nodes (n)`]: nodeCount,
    [t`edges`]: edgeCount,
    ...(modularity !== undefined && { [t`modularity`]: modularity }),
    ...(source && (await countEdits(corpus, source))),
  };
  return { nodeCount, candidateCount, edgeCount, sizes, formulas: modularity === undefined ? {} : MEASURE_FORMULAS };
}

export async function listNodes(
  selection: Selection,
  request: ListRequest<"networkNodes">,
  job: Job,
): Promise<AnalysisOutput<CallResults["networkNodes"]>> {
  const { sortBy, offset, limit } = request;
  const network = await loadNetwork(selection, request, job);
  const { rows, modularity } = await measureNodes(selection, network, request.seed, job);
  const direction = sortBy === "community" ? 1 : -1;
  const listed = rows.filter(createNameFilter(request.filter)).sort((a, b) => direction * (a[sortBy] - b[sortBy]));
  return {
    total: listed.length,
    rows: listed.slice(offset, offset + limit),
    ...(await describeNetwork(selection, network, request, modularity)),
  };
}

export async function listEdges(
  selection: Selection,
  request: ListRequest<"networkEdges">,
  job: Job,
): Promise<AnalysisOutput<CallResults["networkEdges"]>> {
  const network = await loadNetwork(selection, request, job);
  const { sources, targets, weights } = network.edges;
  const isListed = network.nodes.map(createNameFilter(request.filter));
  const listed = network.edgeOrder.filter((edge) => isListed[sources[edge]] || isListed[targets[edge]]);
  const rows = Array.from(listed.subarray(request.offset, request.offset + request.limit), (edge) => {
    const [source, target] = [network.nodes[sources[edge]], network.nodes[targets[edge]]];
    const weight = weights[edge];
    return { source: source.id, sourceName: source.name, target: target.id, targetName: target.name, weight };
  });
  return { total: listed.length, rows, ...(await describeNetwork(selection, network, request)) };
}

export async function layOutNetwork(
  selection: Selection,
  request: ListRequest<"networkLayout">,
  job: Job,
): Promise<AnalysisOutput<CallResults["networkLayout"]>> {
  const network = await loadNetwork(selection, request, job);
  const { sources, targets, weights } = network.edges;
  const { rows, modularity } = await measureNodes(selection, network, request.seed, job);
  const positions = await loadPositions(selection, network, request.seed, job);
  return {
    nodes: rows.map((row, node) => ({ ...row, x: positions[2 * node], y: positions[2 * node + 1] })),
    edges: Array.from(network.edgeOrder.subarray(0, request.edgeLimit), (edge) => [
      sources[edge],
      targets[edge],
      weights[edge],
    ]),
    ...(await describeNetwork(selection, network, request, modularity)),
  };
}
