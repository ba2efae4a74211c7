// The passages that categories share.
import { t } from "@lingui/core/macro";
import type { CallResults, ResolvedRequest } from "../../../api";
import type { AnalysisOutput } from "../../../api/analysis-output";
import type { PassageUnit, Search } from "../../../api/common";
import { createYieldPoint } from "../../../core/common/time-slicing";
import { splitIntoPassages } from "../../../core/corpus/ranges/passages";
import type { Selection } from "../../../core/corpus/selection";
import type { AnalysisContext } from "../../../engine/analysis-context";
import { countSharedPassages } from "../../networks/shared-passages";
import type { CategoryPair } from "../api-tables";
import { addToUnits, countByRange, type RangeCounts } from "./range-counts";

/** Returns for each search the ascending indexes of the passages that have a hit, and the number of hits in each. */
async function listSeriesPassages(
  selection: Selection,
  searches: Search[],
  unit: PassageUnit,
  context: AnalysisContext,
) {
  const passages = await splitIntoPassages(selection, unit);
  const counts = await countByRange(passages, searches, context);
  const { documents } = passages.getRanges();
  if (unit !== "document") return { passageCount: documents.length, counts };
  // A scope may have several ranges of one document.
  const mergeRanges = (rangeCounts: RangeCounts): RangeCounts => {
    const { hits } = addToUnits(undefined, rangeCounts, documents, selection.corpus.manifest.documents);
    const ranges = selection.documents.filter((document) => hits[document] > 0);
    return { ranges, hits: ranges.map((document) => hits[document]) };
  };
  return { passageCount: selection.documents.length, counts: counts.map(mergeRanges) };
}

function countSharedHits(first: RangeCounts, second: RangeCounts) {
  let [firstHits, secondHits] = [0, 0];
  for (let i = 0, j = 0; i < first.ranges.length && j < second.ranges.length;) {
    if (first.ranges[i] < second.ranges[j]) i++;
    else if (first.ranges[i] > second.ranges[j]) j++;
    else {
      firstHits += first.hits[i++];
      secondHits += second.hits[j++];
    }
  }
  return { firstHits, secondHits };
}

export async function listCategoryPairs(
  selection: Selection,
  { series, unit, sortBy, offset, limit }: ResolvedRequest<"categoryCooccurrence">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["categoryCooccurrence"]>> {
  const { passageCount, counts } = await listSeriesPassages(
    selection,
    series.map(({ search }) => search),
    unit,
    context,
  );
  const { sources, targets, weights } = await countSharedPassages(
    counts.map(({ ranges }) => ranges),
    { signal: context.signal },
  );
  const pairs = Array.from(weights, (passages, pair) => {
    const [first, second] = [sources[pair], targets[pair]];
    const [firstPassages, secondPassages] = [counts[first].ranges.length, counts[second].ranges.length];
    const expected = (firstPassages * secondPassages) / passageCount;
    const jaccard = passages / (firstPassages + secondPassages - passages);
    return { first, second, passages, firstPassages, secondPassages, expected, ratio: passages / expected, jaccard };
  }).sort((a, b) => b[sortBy] - a[sortBy]);
  const rows: CategoryPair[] = [];
  const yieldIfDue = createYieldPoint(context.signal);
  for (const pair of pairs.slice(offset, offset + limit)) {
    rows.push({ ...pair, ...countSharedHits(counts[pair.first], counts[pair.second]) });
    await yieldIfDue();
  }
  return {
    total: pairs.length,
    rows,
    sizes: { [t`passages (P)`]: passageCount },
    formulas: {
      expected: t`a · b / P, where a and b are the numbers of passages that have each`,
      ratio: "O / E",
      jaccard: "O / (a + b − O)",
    },
  };
}
