// Counts every category and entry of a dictionary in one pass, for its editor.
import { t } from "@lingui/core/macro";
import type { CallResults, ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import type { Selection } from "../../core/corpus/selection";
import { mapCategoryMatches } from "../../core/query/categories/find-categories";
import { openDictionary } from "../../core/query/categories/lookup";
import { createCategoryContext } from "../../core/query/find";
import type { AnalysisContext } from "../../engine/analysis-context";

export async function countDictionary(
  selection: Selection,
  request: ResolvedRequest<"countDictionary">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["countDictionary"]>> {
  const dictionary = await openDictionary(selection.corpus, request.dictionary);
  // Each category is followed by its entries.
  const targets = dictionary.categories.flatMap(({ entries }, category) => [
    { category },
    ...entries.map((_, entry) => ({ category, entry })),
  ]);
  const errors = new Map<string, string>();
  const onError = ({ category, entry }: { category: number; entry: number }, { message }: Error) =>
    errors.set(`${category} ${entry}`, message);
  const counts = new Float64Array(targets.length);
  await mapCategoryMatches(
    selection,
    { dictionary, targets, onError },
    createCategoryContext(context),
    ({ firstHits }) => {
      for (let target = 0; target < counts.length; target++)
        counts[target] += firstHits[target + 1] - firstHits[target];
    },
  );
  let target = 0;
  const categories = dictionary.categories.map(({ path, entries }, category) => ({
    path,
    hits: counts[target++],
    entries: entries.map((fields, entry) => {
      const error = errors.get(`${category} ${entry}`);
      return { ...fields, hits: counts[target++], ...(error !== undefined && { error }) };
    }),
  }));
  const formulas = { hits: t`the matches that no exclusion contains; of those that overlap, the first and longest` };
  return { categories, formulas };
}
