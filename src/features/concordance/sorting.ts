// A page of a request's hits in sorted order. Sorting by a few nearby words is one operation of a backend. For any
// other key the host ranks the hits, and a backend sorts the ranks.
import type { ResolvedRequest } from "../../api";
import type { SortLevel } from "./api";
import { filterInSlices, forEachInSlices, sortInSlices } from "../../core/common/steps";
import type { BackendName } from "../../core/compute/backend";
import type { HitPage, HitSource, SortHitsJob } from "../../core/compute/hits";
import { PartitionedOrder } from "../../core/compute/partitioned-order";
import { computeBitCount } from "../../core/corpus/arrays";
import { gatherValues } from "../../core/corpus/corpus";
import { getHitRange, pickHits, type Hits } from "../../core/corpus/hits";
import type { Selection } from "../../core/corpus/selection";
import { createSharedCopy } from "../../core/parallel/memory";
import type { AnalysisContext } from "../../engine/analysis-context";
import { groupHitsByDocument, getHitsCacheKey, openHits } from "./hits";
import { countRanks, getKeyVersions, parseWordOffset, rankHits, sortByColumns, type HitRanking } from "./keys";
import { RandomStream, generateRandomKeys } from "./sampling";
import { getAlphabeticRanks, listWordOffsets, rankWordsAtOffsets } from "./word-ranks";

type ConcordanceRequest = ResolvedRequest<"concordance">;
type SortedPage = HitPage & { backend?: BackendName };
type RankColumn = Pick<HitRanking, "ranks" | "size">;

/** A longer node is ranked as a sequence, which reads each further word only for the hits that are still tied. */
const MAX_NODE_KEYS = 4;
/** The memory of a hit with three rank columns and its position in their order. */
const RANKED_HIT_BYTES = 24;

/** Returns undefined unless every level is a word or a short node, in ascending or descending alphabetical order. */
function getWordKeys(
  { sort, shuffle }: ConcordanceRequest,
  { maxLength, hasDetails }: HitSource,
): SortHitsJob["keys"] | undefined {
  const keys = [];
  for (const { by, order } of sort) {
    const offset = parseWordOffset(by);
    const isShortNode = by === "node" && maxLength <= MAX_NODE_KEYS;
    if (order === "frequency" || !(offset || isShortNode)) return undefined;
    const offsets = offset ? [offset] : listWordOffsets("node", 0, maxLength);
    keys.push(...offsets.map((wordOffset) => ({ ...wordOffset, isDescending: order === "descending" })));
  }
  return shuffle || hasDetails ? undefined : keys;
}

async function applyOrder(
  { ranks, size }: RankColumn,
  order: SortLevel["order"],
  { signal }: AnalysisContext,
): Promise<RankColumn> {
  if (order === "ascending") return { ranks, size };
  const counts = await countRanks({ ranks, size }, signal);
  const presentRanks = await filterInSlices(size, (rank) => counts[rank], signal);
  const sortedRanks =
    order === "frequency"
      ? await sortInSlices(Array.from(presentRanks), (a, b) => counts[b] - counts[a], signal)
      : presentRanks.reverse();
  const renumbered = new Uint32Array(size);
  sortedRanks.forEach((rank, index) => (renumbered[rank] = index));
  await forEachInSlices(ranks.length, (hit) => (ranks[hit] = renumbered[ranks[hit]]), signal);
  return { ranks, size: presentRanks.length };
}

const getWordOrder = ({ order }: SortLevel) => (order === "frequency" ? "distinct" : "collation");

const isWholeSide = ({ by, order }: SortLevel) => (by === "left" || by === "right") && order !== "frequency";

/** Returns a rank column for each level. A whole side is costly, so it stays a level, to be ranked by partition. */
async function rankLevels(
  selection: Selection,
  hits: Hits,
  { sort: levels, formerLabels, query, syntax }: ConcordanceRequest,
  context: AnalysisContext,
) {
  // If a whole side is the first level, the partitions are made by its nearest word.
  const sort = levels.flatMap((level, index): SortLevel[] =>
    index === 0 && isWholeSide(level) ? [{ ...level, by: level.by === "left" ? "L1" : "R1" }, level] : [level],
  );
  // Words in alphabetical order share one pass over the text.
  const wordLevels = sort.filter((level) => parseWordOffset(level.by) && getWordOrder(level) === "collation");
  const offsets = wordLevels.map(({ by }) => parseWordOffset(by)!);
  const words =
    wordLevels.length > 0 ? await rankWordsAtOffsets(selection, hits, offsets, "collation", context) : undefined;
  const rankLevel = async (level: SortLevel) =>
    words && wordLevels.includes(level)
      ? { ranks: words.columns[wordLevels.indexOf(level)], size: words.size }
      : rankHits(selection, hits, level.by, getWordOrder(level), context, { formerLabels, query, syntax });
  const columns: (RankColumn | SortLevel)[] = [];
  for (const level of sort)
    columns.push(isWholeSide(level) ? level : await applyOrder(await rankLevel(level), level.order, context));
  return columns;
}

async function sortByRanks(
  selection: Selection,
  request: ConcordanceRequest,
  source: HitSource,
  key: unknown[],
  context: AnalysisContext,
) {
  const { offset, limit } = request;
  const state = await selection.memoize(key, async () => {
    const hits = await source.load();
    const columns = await rankLevels(selection, hits, request, context);
    if (request.shuffle)
      columns.push({
        ranks: await generateRandomKeys(hits, request.seed, RandomStream.SHUFFLE, context.signal),
        size: 2 ** 32,
      });
    const first = columns[0] as RankColumn | undefined;
    const getPartitionRows = () =>
      context.compute("sort", { size: hits.starts.length }, async (backend) => backend.idealSortRows);
    const order =
      first && new PartitionedOrder({ keys: first.ranks, bits: computeBitCount(first.size) }, await getPartitionRows());
    const documentCount = groupHitsByDocument(selection, hits).documents.length;
    return { hits, columns, order, documentCount, backend: undefined as BackendName | undefined };
  });
  const { hits, columns, order, documentCount } = state;

  async function sortPartition(members: Uint32Array): Promise<Uint32Array> {
    const memberColumns = [];
    for (const column of columns) {
      memberColumns.push(
        "ranks" in column
          ? { ...column, ranks: createSharedCopy(Uint32Array, gatherValues(members, column.ranks)) }
          : await applyOrder(
              await rankHits(selection, pickHits(hits, members), column.by, "collation", context),
              column.order,
              context,
            ),
      );
    }
    const sorted = await sortByColumns(memberColumns, context);
    state.backend = sorted.backend;
    return sorted.order;
  }
  const rows = await order?.getRows(offset, offset + limit, sortPartition);
  const page = rows ? pickHits(hits, rows) : getHitRange(hits, offset, offset + limit);
  return { total: hits.starts.length, documentCount, hits: page, backend: state.backend };
}

export async function getSortedPage(
  selection: Selection,
  request: ConcordanceRequest,
  context: AnalysisContext,
): Promise<SortedPage> {
  const { sort, shuffle, seed, offset, limit } = request;
  const versions = getKeyVersions(
    selection,
    sort.map(({ by }) => by),
  );
  const key = ["concordance", ...getHitsCacheKey(selection, request), sort, versions, shuffle && seed];
  const [source, lexicon] = await Promise.all([openHits(selection, request, context), selection.getLexicon()]);
  const keys = getWordKeys(request, source);
  const { expectedCount } = source;
  // A backend needs the whole alphabet, which may be slow to build, but it does not hold all hits in memory.
  const exceedsBudget = expectedCount * RANKED_HIT_BYTES > context.batchBytes;
  if (!keys?.length || !(exceedsBudget || lexicon.shouldUseAlphabet(expectedCount * keys.length)))
    return sortByRanks(selection, request, source, key, context);

  const job: SortHitsJob = {
    text: selection.toText(),
    source,
    rankOfForm: await getAlphabeticRanks(selection, "collation", context),
    rankBits: Math.max(1, computeBitCount(lexicon.typeCount)),
    keys,
    memoize: (part, compute) => selection.memoize([...key, ...part], compute),
  };
  return context.compute("sortHits", { size: expectedCount, text: job.text }, async (backend) => ({
    ...(await backend.sortHits(job, offset, offset + limit, context)),
    backend: backend.name,
  }));
}
