// What whole documents share: the links of the map, and near-duplicates.
import type { ResolvedRequest } from "../../../api";
import { runInSlices, sortInSteps, type Steps } from "../../../core/common/steps";
import { loadDocuments } from "../document-order";
import type { Reuse } from "../open-reuse";
import type { Passage } from "../search/align-task";
import { findComponents } from "./components";
import { slicePage } from "./pair-rows";

interface Link {
  source: number;
  target: number;
  pairCount: number;
  sharedWords: number;
  pair: number;
}

function countCoveredWords(passages: Passage[]): number {
  let [wordCount, coveredEnd] = [0, 0];
  for (const { start, end } of passages.sort((a, b) => a.start - b.start)) {
    wordCount += Math.max(0, end - Math.max(start, coveredEnd));
    coveredEnd = Math.max(coveredEnd, end);
  }
  return wordCount;
}

function* findLinks(reuse: Reuse): Steps<Link[]> {
  const groups = new Map<string, Reuse["pairs"]>();
  for (const pair of reuse.pairs) {
    const key = `${pair.source.document} ${pair.target.document}`;
    if (!groups.get(key)?.push(pair)) groups.set(key, [pair]);
    yield;
  }
  const links: Link[] = [];
  for (const pairs of groups.values()) {
    links.push({
      source: pairs[0].source.document,
      target: pairs[0].target.document,
      pairCount: pairs.length,
      sharedWords: Math.min(
        pairs.reduce((sum, { matchCount }) => sum + matchCount, 0),
        countCoveredWords(pairs.map(({ source }) => source)),
        countCoveredWords(pairs.map(({ target }) => target)),
      ),
      pair: pairs[0].number,
    });
    yield;
  }
  return yield* sortInSteps(links, (a, b) => b.sharedWords - a.sharedWords);
}

const getLinks = (reuse: Reuse) => reuse.memoize(["links"], () => runInSlices(findLinks(reuse), reuse.signal));

export async function listLinks(reuse: Reuse, request: ResolvedRequest<"reuseLinks">) {
  const links = await getLinks(reuse);
  const page = slicePage(links, request);
  const describe = await loadDocuments(
    reuse,
    page.flatMap(({ source, target }) => [source, target]),
  );
  const rows = page.map((link) => ({ ...link, source: describe(link.source), target: describe(link.target) }));
  return { total: links.length, rows };
}

async function findDuplicates({ text, order: { ranks }, signal }: Reuse, allLinks: Link[], minShared: number) {
  const countLonger = ({ source, target }: Link) =>
    Math.max(text.locateDocument(source).wordCount, text.locateDocument(target).wordCount);
  const links = allLinks
    .filter((link) => 100 * link.sharedWords >= minShared * countLonger(link))
    .map((link) => ({ ...link, shared: link.sharedWords / countLonger(link) }))
    .sort((a, b) => a.shared - b.shared);
  // A later entry replaces an earlier one, so each document gets its closest link.
  const closestLinks = new Map(links.flatMap((link) => [link.source, link.target].map((document) => [document, link])));
  const isInScope = (document: number) => document >= text.target.documentOffset;
  const compare = (a: number, b: number) => Number(isInScope(a)) - Number(isInScope(b)) || ranks[a] - ranks[b];
  const edges = links.map(({ source, target }): [number, number] => [source, target]);
  return (await runInSlices(findComponents(edges), signal))
    .map((documents) => documents.sort(compare))
    .sort(([a], [b]) => compare(a, b))
    .flatMap(([original, ...copies]) =>
      copies.filter(isInScope).map((duplicate) => {
        const { shared, pair } = closestLinks.get(duplicate)!;
        return { duplicate, original, shared, pair };
      }),
    );
}

export async function listNearDuplicates(reuse: Reuse, request: ResolvedRequest<"nearDuplicates">) {
  const duplicates = await reuse.memoize(["duplicates", request.minShared], async () =>
    findDuplicates(reuse, await getLinks(reuse), request.minShared),
  );
  const page = slicePage(duplicates, request);
  const describe = await loadDocuments(
    reuse,
    page.flatMap(({ duplicate, original }) => [duplicate, original]),
  );
  const { selection, documentOffset } = reuse.text.target;
  return {
    total: duplicates.length,
    rows: page.map((row) => ({ ...row, duplicate: describe(row.duplicate), original: describe(row.original) })),
    documentIds: duplicates.map(({ duplicate }) => selection.corpus.documents.ids[duplicate - documentOffset]),
  };
}
