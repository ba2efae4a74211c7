import type { ResolvedRequest } from "../../../api";
import { getSearchLines } from "../../utils/concordance-requests";
import { normaliseScope } from "../scope/scope";

/** Requests the hits of one series in the passages that have a hit of the `other`. */
export function getSharedPassageLines(request: ResolvedRequest<"categoryCooccurrence">, index: number, other: number) {
  const { corpus, scope, series, unit } = request;
  const containing = { search: series[other].search, unit, scope: normaliseScope(scope) };
  const { containing: previous, allOf = [] } = scope;
  return getSearchLines(
    { corpus, scope: { ...scope, containing, ...(previous && { allOf: [...allOf, { containing: previous }] }) } },
    series[index].search,
  );
}
