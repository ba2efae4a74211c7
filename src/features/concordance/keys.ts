// A key maps each hit to a value: the word at an offset, its document, a field, a labelled token or its label.
// A concordance's sort, breakdown and filters all use keys.
import { t } from "@lingui/core/macro";
import type { HitRequest, HitKey } from "./api";
import { CarrelError } from "../../api/errors";
import { filterInSlices, forEachInSlices } from "../../core/common/steps";
import { rankBySpanField } from "../../core/corpus/metadata/span-ranks";
import { listQueryLabels } from "../../core/syntax/highlight";
import type { WordOffset } from "../../core/compute/hits";
import { computeBitCount } from "../../core/corpus/arrays";
import { readDocumentRows } from "../../core/corpus/metadata/documents";
import { getFieldColumn, getMetadataVersion } from "../../core/corpus/metadata/fields";
import { getAnchors, getHitDocuments, getMaxHitLength, pickHits, type Hits } from "../../core/corpus/hits";
import { createLabelLookup } from "./labels";
import { getSentenceConstraint, type Selection, type SpanConstraint } from "../../core/corpus/selection";
import { createSharedArray, createSharedCopy } from "../../core/parallel/memory";
import { createNaturalComparator } from "../../core/text/comparators";
import type { AnalysisContext } from "../../engine/analysis-context";
import { countMaxNodeTokens, rankLabelledTokens, rankNodeTokens } from "./token-ranks";
import { listWordOffsets, rankWordsAtOffsets, type RankedWords, type WordOrder } from "./word-ranks";

/** Hits with equal values have equal ranks, and ranks ascend with values. */
export interface HitRanking {
  /** By hit, in shared memory. */
  ranks: Uint32Array;
  /** Every rank is below this. */
  size: number;
  getValues(ranks: number[]): Promise<string[]>;
}

/** The parts of a request that change a key's values. With `withinSentence`, no word lies beyond the hit's sentence. */
export type KeyOptions = Partial<Pick<HitRequest, "withinSentence" | "formerLabels" | "query" | "syntax">>;

/** The keys "left" and "right" compare this many words from the node. */
const WHOLE_CONTEXT_WORDS = 48;

/** Returns what the values of `keys` depend on besides the text, for a cache key. */
export const getKeyVersions = ({ corpus }: Selection, keys: HitKey[]) =>
  keys.map((key) =>
    key === "label" ? corpus.manifest.coding?.version : typeof key === "object" && getMetadataVersion(corpus.manifest),
  );

export function parseWordOffset(key: HitKey): WordOffset | undefined {
  const parts = typeof key === "string" && /^([LR])(\d+)$/.exec(key);
  return parts ? { side: parts[1] === "L" ? "left" : "right", step: Number(parts[2]) - 1 } : undefined;
}

export async function sortByColumns(columns: Pick<HitRanking, "ranks" | "size">[], context: AnalysisContext) {
  const order = createSharedArray(Uint32Array, columns[0].ranks.length);
  const backend = await context.compute("sort", { size: order.length }, async (backend) => {
    await backend.sort(
      columns.map(({ ranks, size }) => ({ keys: ranks, bits: computeBitCount(size) })),
      order,
      context.signal,
    );
    return backend.name;
  });
  return { order, backend };
}

/** The offsets into a node count its marks too, if it has any. They must be consecutive. */
const rankAtOffsets: typeof rankWordsAtOffsets = (selection, hits, offsets, order, context, within) =>
  offsets[0].side === "node" && hits.details?.hasMarks
    ? rankNodeTokens(selection, hits, [offsets[0].step, offsets.length], order, context)
    : rankWordsAtOffsets(selection, hits, offsets, order, context, within);

const convertToRanking = ({ columns, size, getSpelling }: RankedWords): HitRanking => ({
  ranks: columns[0],
  size,
  getValues: async (requestedRanks) => requestedRanks.map(getSpelling),
});

/** Ranks hits by the words at `offsets` in order. Each round sorts only the hits still tied, by twice as many words. */
async function rankSequences(
  selection: Selection,
  hits: Hits,
  offsets: WordOffset[],
  wordOrder: WordOrder,
  context: AnalysisContext,
  within?: SpanConstraint,
) {
  const size = hits.starts.length;
  // A hit's rank is the number of hits that come strictly before it.
  const ranks = createSharedArray(Uint32Array, size);
  const isResolved = new Uint8Array(size);
  for (let comparedCount = 0; comparedCount < offsets.length;) {
    const tied = await filterInSlices(size, (hit) => !isResolved[hit], context.signal);
    if (tied.length === 0) break;
    const roundOffsets = offsets.slice(comparedCount, (comparedCount = Math.max(3, 2 * comparedCount)));
    const { columns: words, size: rankCount } = await rankAtOffsets(
      selection,
      pickHits(hits, tied),
      roundOffsets,
      wordOrder,
      context,
      within,
    );
    const groups = createSharedArray(Uint32Array, tied.length);
    for (let row = 0; row < tied.length; row++) groups[row] = ranks[tied[row]];
    const { order } = await sortByColumns(
      [{ ranks: groups, size }, ...words.map((column) => ({ ranks: column, size: rankCount }))],
      context,
    );

    let [groupStart, runStart] = [0, 0];
    const rankRow = (index: number) => {
      const row = order[index];
      const previousRow = order[Math.max(0, index - 1)];
      if (groups[row] !== groups[previousRow]) groupStart = runStart = index;
      for (let column = 0; runStart < index && column < words.length; column++) {
        if (words[column][row] !== words[column][previousRow]) runStart = index;
      }
      ranks[tied[row]] = groups[row] + runStart - groupStart;
      // A hit's rank is final when it is alone in its run, or has no further words.
      const hasEnded = words[words.length - 1][row] === 0 ? 1 : 0;
      isResolved[tied[row]] = runStart === index ? 1 : hasEnded;
      if (runStart < index) isResolved[tied[previousRow]] = hasEnded;
    };
    await forEachInSlices(order.length, rankRow, context.signal);
  }
  return { ranks, size };
}

async function rankWords(
  selection: Selection,
  hits: Hits,
  offsets: WordOffset[],
  order: WordOrder,
  context: AnalysisContext,
  within?: SpanConstraint,
): Promise<HitRanking> {
  if (offsets.length === 1)
    return convertToRanking(await rankAtOffsets(selection, hits, offsets, order, context, within));
  const { ranks, size } = await rankSequences(selection, hits, offsets, order, context, within);
  return {
    ranks,
    size,
    async getValues(requestedRanks) {
      const hitOfRank = new Uint32Array(size);
      ranks.forEach((rank, hit) => (hitOfRank[rank] = hit));
      const exampleHits = Uint32Array.from(requestedRanks, (rank) => hitOfRank[rank]).sort();
      const { columns, getSpelling } = await rankAtOffsets(
        selection,
        pickHits(hits, exampleHits),
        offsets,
        order,
        context,
        within,
      );
      function formatPhrase(row: number): string {
        // A word without the lemma or tag keeps its position, or different sequences would have the same value.
        const words = columns.map((column) => getSpelling(column[row]));
        const wordsFromNode = words.slice(0, words.findLastIndex(Boolean) + 1).map((word) => word || "_");
        return (offsets[0].side === "left" ? wordsFromNode.reverse() : wordsFromNode).join(" ");
      }
      const values = new Map(Array.from(exampleHits, (hit, row) => [ranks[hit], formatPhrase(row)]));
      return requestedRanks.map((rank) => values.get(rank)!);
    },
  };
}

const createRanking = (ranks: Uint32Array, values: readonly (string | number)[]): HitRanking => ({
  ranks: createSharedCopy(Uint32Array, ranks),
  size: values.length,
  getValues: async (requestedRanks) => requestedRanks.map((rank) => String(values[rank])),
});

function assertQueryHasLabel({ query = "", syntax }: KeyOptions, label: string): void {
  const available = syntax === "cql" ? listQueryLabels(query) : [];
  if (available.includes(label)) return;
  throw new CarrelError(
    "QUERY_LABEL_UNKNOWN",
    t`Cannot sort or count by "${label}": no token of the query has that label. In CQL, write a:[] or, for the target, @[].`,
    { label, available },
  );
}

export async function rankHits(
  selection: Selection,
  hits: Hits,
  key: HitKey,
  order: WordOrder,
  context: AnalysisContext,
  { withinSentence = false, formerLabels = [], ...search }: KeyOptions = {},
): Promise<HitRanking> {
  const { corpus } = selection;
  if (typeof key === "object" && "token" in key) {
    assertQueryHasLabel(search, key.token);
    return convertToRanking(await rankLabelledTokens(selection, hits, key.token, order, context));
  }
  if (typeof key === "object" && key.span !== undefined) {
    const { ranks, values } = await rankBySpanField(corpus, { ...key, span: key.span }, getAnchors(hits));
    return createRanking(ranks, values);
  }
  if (typeof key === "object") {
    const { ranks, values } = await getFieldColumn(corpus, key.field);
    return createRanking(
      getHitDocuments(hits, corpus.documents.starts).map((document) => ranks[document]),
      values,
    );
  }
  if (key === "document") {
    const getValues = async (requestedRanks: number[]) =>
      (await readDocumentRows(corpus, requestedRanks)).map((row) => row.name);
    return { ranks: getHitDocuments(hits, corpus.documents.starts), size: corpus.manifest.documents, getValues };
  }
  if (key === "label") {
    const getLabel = await createLabelLookup(corpus, selection.documents, formerLabels);
    const idByLabel = new Map([["", 0]]);
    const ids = getAnchors(hits).map((anchor, hit) => {
      const [start, end] = [hits.starts[hit], hits.ends[hit]];
      if (hits.details?.emptyDocument?.[hit]) return 0;
      const label = start < end ? getLabel(start, end) : getLabel(anchor, anchor + 1);
      if (!idByLabel.has(label)) idByLabel.set(label, idByLabel.size);
      return idByLabel.get(label)!;
    });
    const values = [...idByLabel.keys()].sort(createNaturalComparator(corpus.manifest.rules.language));
    const rankById = new Uint32Array(values.length);
    values.forEach((label, rank) => (rankById[idByLabel.get(label)!] = rank));
    return createRanking(
      ids.map((id) => rankById[id]),
      values,
    );
  }
  if (key === "node") {
    const length = hits.details?.hasMarks ? await countMaxNodeTokens(selection, hits, context) : getMaxHitLength(hits);
    return rankWords(selection, hits, listWordOffsets("node", 0, length), order, context);
  }
  const offsets =
    key === "left" || key === "right" ? listWordOffsets(key, 0, WHOLE_CONTEXT_WORDS) : [parseWordOffset(key)!];
  return rankWords(selection, hits, offsets, order, context, getSentenceConstraint(withinSentence));
}

/** Returns the number of hits that have each rank. */
export async function countRanks({ ranks, size }: Pick<HitRanking, "ranks" | "size">, signal?: AbortSignal) {
  const counts = new Uint32Array(size);
  await forEachInSlices(ranks.length, (hit) => counts[ranks[hit]]++, signal);
  return counts;
}
