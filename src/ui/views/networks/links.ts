// The requests that the counts of entities and networks open.
import type { CallRequest } from "../../../api";
import type { AnalysisResult } from "../../../api/common";
import { getEntitySource } from "../../../api/entities";
import { getSearchNodeId } from "../../../features/networks/api-defaults";
import { normaliseScope } from "../../components/scope/scope";
import { extractSearch } from "../../components/search/search";
import { getResultRequest, getSearchLines } from "../../utils/concordance-requests";

/** Requests the passages of one node, or those that two share. */
function getPassagesRequest(result: AnalysisResult, nodes: string[]): CallRequest<"networkPassages"> {
  // The result may be a list of entities, whose request has no `series`.
  const request: CallRequest<"networkEdges"> = getResultRequest<"networkEdges">(result);
  const { corpus, scope = {}, source, passage, series = [] } = request;
  const selectedSeries = series
    .filter(({ name }) => nodes.includes(getSearchNodeId(name)))
    .map(({ name, search }) => ({ name, search: extractSearch(search) }));
  return {
    corpus,
    scope: normaliseScope(scope),
    source,
    passage,
    nodes,
    ...(selectedSeries[0] && { series: selectedSeries }),
  };
}

/** Returns the view that lists a node's or an entity's `count`: a speaker's speeches, or else concordance lines. */
export function getMentionsLink(result: AnalysisResult, id: string) {
  const { series: [node] = [], ...request } = getPassagesRequest(result, [id]);
  if (getEntitySource(id) === "speakers")
    return { view: "network-passages", request: { ...request, passage: "speech" } } as const;
  return {
    view: "concordance",
    request: getSearchLines(request, node?.search ?? { query: id, syntax: "entity" }),
  } as const;
}

export const getPassagesLink = (result: AnalysisResult, nodes: string[]) =>
  ({ view: "network-passages", request: getPassagesRequest(result, nodes) }) as const;

export interface DrillDownLink {
  view: string;
  request: object;
}
