// The rates and scores of categories in documents, and in groups of text.
import { t } from "@lingui/core/macro";
import type { CallResults, ResolvedRequest } from "../../../api";
import { computePerMillion, type AnalysisOutput } from "../../../api/analysis-output";
import type { Search } from "../../../api/common";
import { createYieldPoint } from "../../../core/common/time-slicing";
import { concatArrays } from "../../../core/corpus/arrays";
import { readDocumentRows } from "../../../core/corpus/metadata/documents";
import { groupText, type TextGroups } from "../../../core/corpus/metadata/groups";
import { getRangeLengths, sumRangesByDocument } from "../../../core/corpus/ranges/text-ranges";
import { getDefinitionsVersion } from "../../../core/corpus/search-key";
import type { Selection } from "../../../core/corpus/selection";
import type { AnalysisContext } from "../../../engine/analysis-context";
import { createLayers } from "../../counts/group-hits";
import { computeRateInterval, RATE_INTERVAL_FORMULA } from "../../counts/statistics";
import type { CategoryTable, SeriesValue } from "../api-tables";
import { addToUnits, countByRange, type UnitSums } from "./range-counts";
import { adjustPValues, computeKruskalWallis, computeRatioInterval, sumValues } from "./statistics";

const RATE_FORMULA = t`1,000,000 × hits / words`;
const SCORE_FORMULA = t`1,000 × the sum of the hits’ weights / words, where an entry without a weight has 1`;

const createValue = (hits: number, weight: number | undefined, wordCount: number): SeriesValue => ({
  hits,
  perMillion: computePerMillion(hits, wordCount),
  ...(weight !== undefined && { score: computePerMillion(weight, wordCount) / 1000 }),
});

export async function listCategoryDocuments(
  selection: Selection,
  { series, sortBy, offset, limit }: ResolvedRequest<"categoryDocuments">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["categoryDocuments"]>> {
  const { corpus, documentLengths } = selection;
  const searches = series.map(({ search }) => search);
  const counts = await countByRange(selection, searches, context);
  const key = ["category documents", searches, getDefinitionsVersion(corpus.manifest)];
  const sums = await selection.memoize(key, () => {
    const { documents } = selection.getRanges();
    return counts.map((rangeCounts) => addToUnits(undefined, rangeCounts, documents, corpus.manifest.documents));
  });
  const order = await selection.memoize([...key, sortBy], () => {
    const hits = sums[sortBy ?? -1]?.hits;
    const getRate = (document: number) => computePerMillion(hits[document], documentLengths[document]);
    return hits ? selection.documents.toSorted((a, b) => getRate(b) - getRate(a) || a - b) : selection.documents;
  });
  const page = order.subarray(offset, offset + limit);
  const rows = (await readDocumentRows(corpus, page)).map((row, i) => {
    const words = documentLengths[page[i]];
    return {
      ...row,
      words,
      values: sums.map(({ hits, weights }) => createValue(hits[page[i]], weights?.[page[i]], words)),
    };
  });
  const isWeighted = sums.some(({ weights }) => weights);
  return {
    total: order.length,
    rows,
    formulas: { perMillion: RATE_FORMULA, ...(isWeighted && { score: SCORE_FORMULA }) },
  };
}

/** A cell is one group's part of one document. The cells are numbered through the groups. */
async function sumByCell(
  selection: Selection,
  { groups, splitsDocuments }: TextGroups,
  searches: Search[],
  context: AnalysisContext,
) {
  let cellCount = 0;
  const cellsByGroup = groups.map(({ ranges: { documents } }) =>
    documents.map((document, range) => (document === documents[range - 1] ? cellCount - 1 : cellCount++)),
  );
  const sums: UnitSums[] = [];
  const addCounts = async (part: Selection, cellOfRange: ArrayLike<number>) => {
    for (const [series, counts] of (await countByRange(part, searches, context)).entries())
      sums[series] = addToUnits(sums[series], counts, cellOfRange, cellCount + 1);
  };
  if (splitsDocuments && groups.length > 0) {
    const cells = concatArrays(cellsByGroup);
    for (const layer of createLayers(
      selection,
      groups.map(({ ranges }) => ranges),
    ))
      await addCounts(
        layer.selection,
        layer.numbers.map((number) => cells[number]),
      );
  } else {
    // One more cell has the documents that are in no group.
    const cellOfDocument = new Uint32Array(selection.corpus.manifest.documents).fill(cellCount);
    groups.forEach(({ ranges }, group) =>
      ranges.documents.forEach((document, range) => (cellOfDocument[document] = cellsByGroup[group][range])),
    );
    await addCounts(
      selection,
      selection.getRanges().documents.map((document) => cellOfDocument[document]),
    );
  }
  return { sums, firstCells: cellsByGroup.map((cells) => cells[0]) };
}

/** Returns the rates of the documents that have words. */
const listRates = (hits: Uint32Array, lengths: Uint32Array) =>
  Array.from(lengths, (length, i) => hits[i] / length).filter((_, i) => lengths[i] > 0);

function createGroupValue(
  { hits, weights }: UnitSums,
  lengths: Uint32Array,
): CategoryTable["points"][number]["values"][number] {
  const { low, high } = computeRateInterval(Array.from(lengths, (words, i) => ({ hits: hits[i], words })));
  const interval = weights && computeRatioInterval(weights, lengths);
  return {
    ...createValue(sumValues(hits), weights && sumValues(weights), sumValues(lengths)),
    low: 1e6 * low,
    high: 1e6 * high,
    ...(interval && { scoreInterval: [1000 * interval[0], 1000 * interval[1]] }),
  };
}

export async function computeCategoryTable(
  selection: Selection,
  request: ResolvedRequest<"categoryTable">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CategoryTable>> {
  const grouping = await groupText(selection, request);
  const { groups, splitsDocuments: _splitsDocuments, ...axis } = grouping;
  const { sums, firstCells } = await sumByCell(
    selection,
    grouping,
    request.series.map(({ search }) => search),
    context,
  );
  const lengths = groups.map(({ ranges }) => sumRangesByDocument(ranges, getRangeLengths(ranges)));
  const points = groups.map(({ ranges: _ranges, ...group }, index) => ({
    ...group,
    documents: lengths[index].length,
    words: sumValues(lengths[index]),
    values: [] as CategoryTable["points"][number]["values"],
  }));
  const cellCount = sumValues(lengths.map(({ length }) => length));
  const sharesDocuments = new Set(concatArrays(groups.map(({ ranges }) => ranges.documents))).size < cellCount;
  const tests = [];
  const yieldIfDue = createYieldPoint(context.signal);
  for (const { hits, weights } of sums) {
    const byGroup = lengths.map(({ length }, group) => {
      const [first, end] = [firstCells[group], firstCells[group] + length];
      return { hits: hits.subarray(first, end), weights: weights?.subarray(first, end) };
    });
    byGroup.forEach((groupSums, group) => points[group].values.push(createGroupValue(groupSums, lengths[group])));
    tests.push(
      sharesDocuments
        ? undefined
        : computeKruskalWallis(byGroup.map((part, group) => listRates(part.hits, lengths[group]))),
    );
    await yieldIfDue();
  }
  const adjusted = adjustPValues(tests.flatMap((test) => test?.p ?? []));
  return {
    ...axis,
    points,
    formulas: {
      perMillion: RATE_FORMULA,
      interval: RATE_INTERVAL_FORMULA,
      ...(sums.some(({ weights }) => weights) && {
        score: SCORE_FORMULA,
        scoreInterval: t`the score ± Student’s t × its standard error as a ratio estimator over the group’s documents`,
      }),
      ...(adjusted.length > 0 && {
        test: t`Kruskal and Wallis’s H over the documents’ rates, corrected for ties, with ε² = H / (n − 1) and Holm’s correction of p`,
      }),
    },
    tests: tests.map((test) => (test ? { ...test, adjustedP: adjusted.shift()! } : null)),
  };
}
