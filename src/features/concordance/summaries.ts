// Summaries of a query's hits: by the value of a key, by position in their documents, and as a tree of contexts.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest, CallResults } from "../../api";
import type { WordTreeNode } from "./api";
import { filterInSlices, forEachInSlices } from "../../core/common/steps";
import { getAnchors } from "../../core/corpus/hits";
import { readDocumentRows } from "../../core/corpus/metadata/documents";
import { getSentenceConstraint, type Selection } from "../../core/corpus/selection";
import { gatherValues } from "../../core/corpus/corpus";
import { selectTopPageInSlices } from "../../core/corpus/counting/ranking";
import { computePerMillion, type AnalysisOutput } from "../../api/analysis-output";
import type { AnalysisContext } from "../../engine/analysis-context";
import { groupHitsByDocument, findFilteredHits } from "./hits";
import { countRanks, rankHits } from "./keys";
import { listWordOffsets, rankWordsAtOffsets } from "./word-ranks";

const compareAscending = (a: number, b: number) => a - b;

export async function computeBreakdown(
  selection: Selection,
  request: ResolvedRequest<"breakdown">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["breakdown"]>> {
  const hits = await findFilteredHits(selection, request, context);
  const ranked = await rankHits(
    selection.withAttribute(request.attribute),
    hits,
    request.by,
    "distinct",
    context,
    request,
  );
  const counts = await countRanks(ranked, context.signal);
  const presentRanks = await filterInSlices(counts.length, (rank) => counts[rank], context.signal);
  const pageRanks = await selectTopPageInSlices(
    presentRanks,
    (rank) => counts[rank],
    compareAscending,
    request,
    context.signal,
  );
  const values = await ranked.getValues(pageRanks);
  return {
    total: presentRanks.length,
    rows: pageRanks.map((rank, i) => ({
      value: values[i],
      count: counts[rank],
      share: counts[rank] / hits.starts.length,
    })),
    sizes: { [t`hits`]: hits.starts.length },
  };
}

export async function computePlot(
  selection: Selection,
  request: ResolvedRequest<"plot">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["plot"]>> {
  const { corpus } = selection;
  const hits = await findFilteredHits(selection, request, context);
  const { sampleWeight } = hits;
  const groups = groupHitsByDocument(selection, hits);
  const { documents } = groups;
  const countHits = (i: number) => groups.firstHits[i + 1] - groups.firstHits[i];
  const scores = {
    document: (i: number) => -i,
    hits: countHits,
    rate: (i: number) => computePerMillion(countHits(i), selection.documentLengths[documents[i]]),
  };
  const pageIndexes = await selectTopPageInSlices(
    Uint32Array.from(documents.keys()),
    scores[request.sortBy],
    compareAscending,
    request,
    context.signal,
  );
  const pageDocuments = await readDocumentRows(
    corpus,
    pageIndexes.map((i) => documents[i]),
  );
  const rows = pageIndexes.map((i, row) => {
    const { id, title, words } = pageDocuments[row];
    const bins = Array.from({ length: request.bins }, () => 0);
    for (const start of getAnchors(hits).subarray(groups.firstHits[i], groups.firstHits[i + 1])) {
      bins[Math.floor(((start - corpus.documents.starts[documents[i]]) * bins.length) / (words || 1))]++;
    }
    const rate = computePerMillion(countHits(i) * (sampleWeight ?? 1), selection.documentLengths[documents[i]]);
    return { documentId: id, title, words, hits: countHits(i), perMillion: rate, bins };
  });
  return {
    total: documents.length,
    rows,
    sizes: { [t`hits`]: hits.starts.length, ...(sampleWeight && { [t`sample weight`]: sampleWeight }) },
    formulas: {
      perMillion: sampleWeight
        ? t`1,000,000 × hits × sample weight / the document's words in scope`
        : t`1,000,000 × hits / the document's words in scope`,
    },
  };
}

export async function buildWordTree(
  selection: Selection,
  request: ResolvedRequest<"wordTree">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["wordTree"]>> {
  const hits = await findFilteredHits(selection, request, context);
  const offsets = listWordOffsets(request.side, 0, request.depth);
  const { columns, size, getSpelling } = await rankWordsAtOffsets(
    selection,
    hits,
    offsets,
    "distinct",
    context,
    getSentenceConstraint(request.withinSentence),
  );
  const counts = new Uint32Array(size);

  const buildBranches = async (members: Uint32Array, depth: number): Promise<WordTreeNode[]> => {
    if (depth === columns.length) return [];
    const words = columns[depth];
    const seen: number[] = [];
    const countWord = (index: number) => {
      if (counts[words[members[index]]]++ === 0) seen.push(words[members[index]]);
    };
    await forEachInSlices(members.length, countWord, context.signal);
    const topWords = await selectTopPageInSlices(
      Uint32Array.from(seen.filter(Boolean)),
      (word) => counts[word],
      compareAscending,
      {
        offset: 0,
        limit: request.branches,
      },
      context.signal,
    );
    for (const word of seen) counts[word] = 0;
    const branches = [];
    for (const word of topWords) {
      const indexes = await filterInSlices(members.length, (index) => words[members[index]] === word, context.signal);
      const children = await buildBranches(gatherValues(indexes, members), depth + 1);
      branches.push({ word: getSpelling(word), count: indexes.length, children });
    }
    return branches;
  };
  const allHits = await filterInSlices(hits.starts.length, () => true, context.signal);
  return {
    root: { word: request.query, count: allHits.length, children: await buildBranches(allHits, 0) },
    sizes: { [t`hits`]: allHits.length },
  };
}
