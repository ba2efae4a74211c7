// The nodes that a request names, with their mentions.
import type { ResolvedRequest } from "../../api";
import {
  countMentions,
  findEntity,
  gatherMentions,
  loadEntityIndex,
  type Mentions,
} from "../../core/corpus/entities/entity-index";
import { getAnchors, getHitDocuments, selectHitsWithContext } from "../../core/corpus/hits";
import { getWordPoint } from "../../core/corpus/ranges/range-locator";
import type { Selection } from "../../core/corpus/selection";
import type { AnalysisContext } from "../../engine/analysis-context";
import { searchHits } from "../concordance/hits";
import type { NetworkNode } from "./api";
import { getSearchNodeId } from "./api-defaults";

type NodeRequest = Pick<ResolvedRequest<"networkEdges">, "source" | "series" | "kinds">;

export type NodeDescription = Pick<NetworkNode, "id" | "name" | "kind" | "count">;

export interface NodeSource extends NodeDescription {
  getMentions: () => Mentions;
}

async function openSearchNode(
  selection: Selection,
  { name, search }: NodeRequest["series"][number],
  context: AnalysisContext,
): Promise<NodeSource> {
  const allHits = await searchHits(selection, search, context);
  function getMentions() {
    const hits = selectHitsWithContext(allHits);
    const [documents, anchors] = [getHitDocuments(hits, selection.corpus.documents.starts), getAnchors(hits)];
    const points = new Float64Array(anchors).map((anchor, hit) => getWordPoint(documents[hit], anchor));
    return { starts: hits.starts, ends: hits.ends, points };
  }
  return { id: getSearchNodeId(name), name, kind: "search", count: allHits.starts.length, getMentions };
}

export async function listNodeSources(
  selection: Selection,
  { source, series, kinds }: NodeRequest,
  context: AnalysisContext,
): Promise<NodeSource[]> {
  const nodes: NodeSource[] = [];
  for (const node of series) nodes.push(await openSearchNode(selection, node, context));
  if (!source) return nodes;
  const index = await loadEntityIndex(selection, source);
  for (const entity of index.entities) {
    const { id, name, kind } = entity;
    if (kinds ? kinds.includes(kind) : kind !== "ignored")
      nodes.push({ id, name, kind, count: countMentions(entity), getMentions: () => gatherMentions(index, entity) });
  }
  return nodes;
}

/** Throws if `id` is neither that of one of `series` nor that of an entity. */
export async function openNode(
  selection: Selection,
  id: string,
  series: NodeRequest["series"],
  context: AnalysisContext,
): Promise<NodeSource> {
  const searchNode = series.find(({ name }) => getSearchNodeId(name) === id);
  if (searchNode) return openSearchNode(selection, searchNode, context);
  const { entity, mentions } = await findEntity(selection, id);
  return { id, name: entity.name, kind: entity.kind, count: countMentions(entity), getMentions: () => mentions };
}
