// Clusters of reprints: the connected components of the pairs, once passages that mostly coincide are one copy.
import type { ResolvedRequest } from "../../../api";
import { runInSlices, sortInSteps, type Steps } from "../../../core/common/steps";
import { createMissingItemError, type Reuse } from "../open-reuse";
import type { Passage } from "../search/align-task";
import { countOverlap, countWords } from "../search/find-pairs";
import { findComponents } from "./components";
import { compareByDate, describePassages, slicePage } from "./pair-rows";

/** The longest of the passages that coincide, with the number of its pair. */
interface Copy extends Passage {
  pair: number;
}

/** Passages coincide if they overlap in this proportion of the longer, so a quotation is no copy of its whole source. */
const MIN_OVERLAP = 2 / 3;

/** Returns the group of each passage, whose longest member is its copy. */
function* mergePassages(passages: Copy[]): Steps<Map<Copy, { longest: Copy }>> {
  const groups = new Map<Copy, { longest: Copy }>();
  let open: { first: Copy; longest: Copy }[] = [];
  for (const passage of yield* sortInSteps(passages, (a, b) => a.start - b.start || b.end - a.end)) {
    open = open.filter(({ first }) => first.end > passage.start);
    let group = open.find(
      ({ first }) => countOverlap(first, passage) >= MIN_OVERLAP * Math.max(countWords(first), countWords(passage)),
    );
    if (!group) open.push((group = { first: passage, longest: passage }));
    groups.set(passage, group);
    if (countWords(passage) > countWords(group.longest)) group.longest = passage;
    yield;
  }
  return groups;
}

/** Of the copies that overlap, returns the longest, so that a cluster lists each part of a document once. */
function dropOverlaps(copies: Copy[]): Copy[] {
  const retained: Copy[] = [];
  for (const copy of copies.sort((a, b) => a.start - b.start)) {
    const last = retained.at(-1);
    if (!last || last.end <= copy.start) retained.push(copy);
    else if (countWords(copy) > countWords(last)) retained[retained.length - 1] = copy;
  }
  return retained;
}

function* findClusters(reuse: Reuse): Steps<Copy[][]> {
  const passages: Copy[] = [];
  for (const { source, target, number } of reuse.pairs) {
    passages.push({ ...source, pair: number }, { ...target, pair: number });
    yield;
  }
  const groups = yield* mergePassages(passages);
  const edges: [Copy, Copy][] = [];
  for (let index = 0; index < passages.length; index += 2) {
    edges.push([groups.get(passages[index])!.longest, groups.get(passages[index + 1])!.longest]);
    yield;
  }
  const clusters = [];
  for (const component of yield* findComponents(edges))
    clusters.push(yield* sortInSteps(dropOverlaps(component), (a, b) => compareByDate(reuse, a, b)));
  return yield* sortInSteps(clusters, (a, b) => b.length - a.length);
}

const getClusters = (reuse: Reuse) => reuse.memoize(["clusters"], () => runInSlices(findClusters(reuse), reuse.signal));

export async function listClusters(reuse: Reuse, request: ResolvedRequest<"reuseClusters">) {
  const clusters = await getClusters(reuse);
  const page = slicePage(clusters, request);
  const firsts = await describePassages(
    reuse,
    page.map(([first]) => first),
    request.excerptWords,
  );
  const rows = page.map((copies, index) => ({
    cluster: request.offset + index,
    copyCount: copies.length,
    first: firsts[index],
    lastDate: copies.map(({ document }) => reuse.order.dates[document]).findLast((date) => date !== undefined),
  }));
  return { total: clusters.length, rows };
}

export async function listClusterPassages(reuse: Reuse, request: ResolvedRequest<"clusterPassages">) {
  const copies = (await getClusters(reuse)).at(request.cluster);
  if (!copies) throw createMissingItemError({ cluster: request.cluster });
  const page = slicePage(copies, request);
  const passages = await describePassages(reuse, page, request.excerptWords);
  return { total: copies.length, rows: passages.map((passage, index) => ({ ...passage, pair: page[index].pair })) };
}
