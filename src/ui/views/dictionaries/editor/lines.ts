import type { AnalysisResult } from "../../../../api/common";
import { createCategorySearch, formatCategoryName, formatEntryName } from "../../../../core/syntax/category-names";
import { getResultRequest, getSearchLines } from "../../../utils/concordance-requests";

/** Requests the lines of a category of a `countDictionary` result or, with `entryText`, of that entry. */
export function getCategoryLines(counts: AnalysisResult, path: string[], entryText?: string) {
  const request = getResultRequest<"countDictionary">(counts);
  const name = formatCategoryName(request.dictionary, path);
  return getSearchLines(
    request,
    createCategorySearch(entryText === undefined ? name : formatEntryName(name, entryText)),
  );
}
