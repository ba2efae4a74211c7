// Builds and lays out a collocation network.
import type { CallResults } from "../../../../api";
import type { CollocateRow } from "../../../../features/counts/api";
import { runSimulation } from "../../../components/chart/force-layout";
import type { LinesRequest } from "../../../components/links";
import { getCollocateLines, getResultRequest, getSearchLines } from "../../../utils/concordance-requests";

export interface CollocateNode {
  word: string;
  /** Whether the word's collocates are in the graph. */
  isExpanded: boolean;
  /** The lines of the edge that added the node; for the root, its hits. */
  lines: LinesRequest;
  x: number;
  y: number;
}

export interface CollocateEdge {
  source: CollocateNode;
  target: CollocateNode;
  /** The target as a collocate of the source. */
  row: CollocateRow;
  /** 1 for the source's strongest collocate, falling towards 0 with rank. */
  strength: number;
  lines: LinesRequest;
}

export interface CollocateGraph {
  nodes: CollocateNode[];
  edges: CollocateEdge[];
}

const EDGE_LENGTH = 135;

/** `results` pairs each expanded word with its collocates, root first. A word not yet in the graph is skipped. */
export function buildCollocateGraph(results: [word: string, collocates: CallResults["collocates"]][]): CollocateGraph {
  const [root, rootResult] = results[0];
  const hits = getResultRequest<"collocates">(rootResult);
  const toNodeKey = (word: string) => word.toLowerCase();
  const nodes = new Map([
    [toNodeKey(root), { word: root, isExpanded: true, lines: getSearchLines(hits, hits), x: 0, y: 0 }],
  ]);
  const edges: CollocateEdge[] = [];
  for (const [word, result] of results) {
    const source = nodes.get(toNodeKey(word));
    if (!source) continue;
    source.isExpanded = true;
    const request = getResultRequest<"collocates">(result);
    result.rows.forEach((row, rank, { length }) => {
      const lines = getCollocateLines(request, request, row.word);
      // New nodes start on a circle around the root, or on an outward-facing arc around any other source.
      const angle =
        source.x || source.y
          ? Math.atan2(source.y, source.x) + 2.4 * (rank / length - 0.5)
          : (2 * Math.PI * rank) / length;
      const initialPosition = {
        x: source.x + EDGE_LENGTH * Math.cos(angle),
        y: source.y + EDGE_LENGTH * Math.sin(angle),
      };
      const target = nodes.get(toNodeKey(row.word)) ?? { word: row.word, isExpanded: false, lines, ...initialPosition };
      nodes.set(toNodeKey(row.word), target);
      const isRedundant = target === source || edges.some((edge) => edge.source === target && edge.target === source);
      if (!isRedundant) edges.push({ source, target, row, strength: 1 - rank / length, lines });
    });
  }
  return { nodes: [...nodes.values()], edges };
}

export async function layOutGraph({ nodes, edges }: CollocateGraph, signal: AbortSignal) {
  const { forceSimulation, forceLink, forceManyBody, forceCollide, forceY } = await import("d3-force");
  const simulation = forceSimulation(nodes)
    .force(
      "edges",
      forceLink<CollocateNode, CollocateEdge>(edges).distance(({ strength }) => EDGE_LENGTH * (1.25 - 0.4 * strength)),
    )
    .force("repulsion", forceManyBody().strength(-260))
    .force(
      "labels",
      forceCollide<CollocateNode>(({ word }) => 16 + 2.6 * Math.min(20, word.length)),
    )
    .force("verticalCentering", forceY().strength(0.07))
    .stop();
  await runSimulation(simulation, signal);
}
