// Passages and pairs as the rows of a result.
import type { ResolvedRequest } from "../../../api";
import { sortInSlices } from "../../../core/common/steps";
import type { PageRange } from "../../../api/analysis-output";
import { reconstructText } from "../../../core/corpus/reconstruct-text";
import { collapseWhitespace } from "../../../engine/table-layout";
import type { ReusePairRow, ReusePassage } from "../api-results";
import { loadDocuments } from "../document-order";
import type { Reuse, ReusePair } from "../open-reuse";
import type { Passage } from "../search/align-task";
import { countPairWords } from "../search/find-pairs";

export const slicePage = <Item>(items: Item[], { offset, limit }: PageRange) => items.slice(offset, offset + limit);

export async function describePassages(reuse: Reuse, passages: Passage[], excerptWords: number) {
  const describeDocument = await loadDocuments(
    reuse,
    passages.map(({ document }) => document),
  );
  const rows: ReusePassage[] = [];
  // Reading in the order of the text loads each shard once.
  for (const [row, passage] of [...passages.entries()].sort((a, b) => a[1].start - b[1].start)) {
    reuse.signal.throwIfAborted();
    const { corpus, index, start: origin } = reuse.text.locateDocument(passage.document);
    const [start, end] = [passage.start - origin, passage.end - origin];
    const { text, offsets } = await reconstructText(corpus, index, start, Math.min(end, start + excerptWords));
    const excerpt = collapseWhitespace(text.slice(offsets[0])) + (end - start > excerptWords ? "…" : "");
    rows[row] = { ...describeDocument(passage.document), start, end, excerpt };
  }
  return rows;
}

const getSimilarity = (pair: ReusePair) => pair.matchCount / countPairWords(pair);

export async function describePairs(reuse: Reuse, pairs: ReusePair[], excerptWords: number): Promise<ReusePairRow[]> {
  const passages = await describePassages(
    reuse,
    pairs.flatMap(({ source, target }) => [source, target]),
    excerptWords,
  );
  return pairs.map((pair, index) => ({
    pair: pair.number,
    source: passages[2 * index],
    target: passages[2 * index + 1],
    words: countPairWords(pair),
    similarity: getSimilarity(pair),
    isFormulaic: pair.isFormulaic,
  }));
}

export const compareByDate = ({ order: { ranks } }: Reuse, a: Passage, b: Passage) =>
  ranks[a.document] - ranks[b.document] || a.start - b.start;

async function selectPairs(reuse: Reuse, { sortBy, documentsOfPair }: ResolvedRequest<"findReuse">) {
  const link = documentsOfPair === undefined ? undefined : reuse.getPair(documentsOfPair);
  const pairs = reuse.pairs.filter(
    ({ source, target }) =>
      !link || (source.document === link.source.document && target.document === link.target.document),
  );
  if (sortBy === "words") return pairs;
  return sortBy === "similarity"
    ? sortInSlices(pairs, (a, b) => getSimilarity(b) - getSimilarity(a), reuse.signal)
    : sortInSlices(pairs, (a, b) => compareByDate(reuse, a[sortBy], b[sortBy]), reuse.signal);
}

export async function listPairs(reuse: Reuse, request: ResolvedRequest<"findReuse">) {
  const key = ["sorted pairs", request.sortBy, request.documentsOfPair];
  const pairs = await reuse.memoize(key, () => selectPairs(reuse, request));
  return { total: pairs.length, rows: await describePairs(reuse, slicePage(pairs, request), request.excerptWords) };
}
