// Finds the pairs of similar passages: joins n-grams, chains the seeds, aligns the chains and drops redundant pairs.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import { forEachInSlices, runInSlices, sortInSlices, sortInSteps, type Steps } from "../../../core/common/steps";
import type { BackendName } from "../../../core/compute/backend";
import { MAX_FORMULA_WORDS } from "../api-defaults";
import type { ComparedText } from "../compared-text";
import type { ReuseContext } from "../tasks";
import { alignAll } from "./align";
import type { AlignedPair, Passage } from "./align-task";
import type { Candidate, ChainSettings } from "./chain-task";
import { buildSeedIndex, type SeedIndex } from "./seed-index";
import { numberWords } from "./word-keys";

export interface FoundPair extends AlignedPair {
  isFormulaic: boolean;
}

export interface FoundPairs {
  /** Longest first, and then in the order of the text. A source precedes its target. */
  pairs: FoundPair[];
  formulaicCount: number;
  /** The number of pairs whose seeds mostly have more than `maxRepeats` occurrences. */
  frequentCount: number;
  frequentNgramCount: number;
  backend: BackendName;
}

const OCCURRENCES_PER_TASK = 2 ** 15;
/** A candidate and its pair take about 500 bytes. */
const MAX_CANDIDATES = 2_000_000;
/** A passage with this proportion of its document is a copy of the document, and not a formula in it. */
const WHOLE_DOCUMENT = 0.8;

export const countWords = ({ start, end }: Pick<Passage, "start" | "end">) => end - start;
export const countPairWords = ({ source, target }: AlignedPair) => Math.max(countWords(source), countWords(target));
export const countOverlap = (a: Passage, b: Passage) => Math.min(a.end, b.end) - Math.max(a.start, b.start);

/** Splits the targets in the index's order into ranges of whole segments. */
function planChainTasks({ order, positions, segmentIndexes }: SeedIndex, targetStart = 0) {
  const ranges: [first: number, end: number][] = [];
  let first = order.findIndex((occurrence) => positions[occurrence] >= targetStart);
  while (first >= 0 && first < order.length) {
    let end = Math.min(order.length, first + OCCURRENCES_PER_TASK);
    while (end < order.length && segmentIndexes[order[end]] === segmentIndexes[order[end - 1]]) end++;
    ranges.push([first, (first = end)]);
  }
  return ranges;
}

async function findCandidates(index: SeedIndex, settings: ChainSettings, context: ReuseContext): Promise<Candidate[]> {
  const ranges = planChainTasks(index, settings.targetStart);
  let [done, actual] = [0, 0];
  const parts = await context.pool.map(
    ranges,
    async (thread, [first, end]) => {
      const candidates = await thread.chainSeeds(index, settings, first, end);
      if ((actual += candidates.length) > MAX_CANDIDATES)
        throw new CarrelError(
          "LIMIT_EXCEEDED",
          t`These texts have more than ${{ maxCount: MAX_CANDIDATES }} possible pairs of passages. Narrow the scope, or lower the number of repeats that makes a formula.`,
          { limit: "pairs", max: MAX_CANDIDATES, actual },
        );
      context.report({ stage: t`Chaining repeated phrases`, done: ++done, total: ranges.length, unit: "steps" });
      return candidates;
    },
    context.signal,
  );
  return parts.flat();
}

const compareByPosition = (a: AlignedPair, b: AlignedPair) =>
  a.target.start - b.target.start || a.source.start - b.source.start;

/** Drops each pair that has most of both its passages in a pair with more matches, as a refrain within a copy does. */
function* dropRedundantPairs(aligned: AlignedPair[]): Steps<AlignedPair[]> {
  const pairs = yield* sortInSteps(aligned, (a, b) => a.source.document - b.source.document || compareByPosition(a, b));
  const redundant = new Set<AlignedPair>();
  let open: AlignedPair[] = [];
  for (const pair of pairs) {
    open = open.filter(
      ({ source, target }) => source.document === pair.source.document && target.end > pair.target.start,
    );
    for (const other of open) {
      const [worse, better] = pair.matchCount > other.matchCount ? [other, pair] : [pair, other];
      const isInside = (side: "source" | "target") =>
        2 * countOverlap(worse[side], better[side]) > countWords(worse[side]);
      if (isInside("source") && isInside("target")) redundant.add(worse);
    }
    if (!redundant.has(pair)) open.push(pair);
    yield;
  }
  return pairs.filter((pair) => !redundant.has(pair));
}

function countFrequentNgrams({ groupStarts }: SeedIndex, maxRepeats: number): number {
  let count = 0;
  for (let group = 1; group < groupStarts.length; group++)
    count += Number(groupStarts[group] - groupStarts[group - 1] > maxRepeats);
  return count;
}

export async function findPairs(
  text: ComparedText,
  { minWords, maxRepeats }: ChainSettings,
  context: ReuseContext,
): Promise<FoundPairs> {
  const numberings = await numberWords(
    text.sides.map(({ selection }) => selection),
    context,
  );
  const { index, backend } = await buildSeedIndex(text, numberings, minWords, context);
  const frequentNgramCount = countFrequentNgrams(index, maxRepeats);
  const targetStart = text.source && text.target.positionOffset;
  const candidates = await findCandidates(index, { minWords, maxRepeats, targetStart }, context);
  const aligned = await alignAll(text, numberings, { candidates, minWords }, context);

  const isWholeDocument = (passage: Passage) =>
    countWords(passage) >= WHOLE_DOCUMENT * text.locateDocument(passage.document).wordCount;
  const isFormulaic = (pair: AlignedPair) =>
    pair.isFrequent && countPairWords(pair) < MAX_FORMULA_WORDS && ![pair.source, pair.target].some(isWholeDocument);
  const { signal } = context;
  const sorted = await sortInSlices(
    await runInSlices(dropRedundantPairs(aligned), signal),
    (a, b) => countPairWords(b) - countPairWords(a) || compareByPosition(a, b),
    signal,
  );
  const pairs: FoundPair[] = [];
  await forEachInSlices(
    sorted.length,
    (i) => pairs.push({ ...sorted[i], isFormulaic: isFormulaic(sorted[i]) }),
    signal,
  );
  return {
    pairs,
    formulaicCount: pairs.filter((pair) => pair.isFormulaic).length,
    frequentCount: pairs.filter((pair) => pair.isFrequent).length,
    frequentNgramCount,
    backend,
  };
}
