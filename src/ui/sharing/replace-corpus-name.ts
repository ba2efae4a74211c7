import type { ViewRequest } from "../utils/fragment";

/** Returns `request` with its corpus renamed to `corpus`, also where `against`, `texts` or `otherCorpus` names it. */
export function replaceCorpusName(request: ViewRequest, corpus: string): ViewRequest {
  const updated: ViewRequest = { ...request, corpus };
  if (request.corpus === undefined) return updated;
  if (request.otherCorpus === request.corpus) updated.otherCorpus = corpus;
  for (const field of ["against", "texts"]) {
    const nestedRequest = request[field] as ViewRequest | undefined;
    if (nestedRequest?.corpus === request.corpus) updated[field] = { ...nestedRequest, corpus };
  }
  return updated;
}
