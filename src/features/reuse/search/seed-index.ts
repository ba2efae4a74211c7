// The repeated n-grams of the compared text, indexed so that threads can visit them in the order of the text.
import { filterInSlices, forEachInSlices } from "../../../core/common/steps";
import { countJoinWords, GROUP_START, type JoinInput, type NgramGroups } from "../../../core/compute/ngram-join";
import { getBitLength } from "../../../core/compute/sort-keys";
import { createSharedArray, createSharedCopy } from "../../../core/parallel/memory";
import type { ComparedText } from "../compared-text";
import type { ReuseContext } from "../tasks";

/** The selected ranges of the text, ascending. No passage crosses the edge of one. */
export interface Segments {
  starts: Uint32Array;
  ends: Uint32Array;
  documents: Uint32Array;
  /** The position at which the segment's document starts. */
  documentStarts: Uint32Array;
}

/** All arrays are in shared memory. */
export interface SeedIndex extends NgramGroups {
  segments: Segments;
  /** The occurrences in ascending order of position. */
  order: Uint32Array;
  /** By occurrence. */
  groupIndexes: Uint32Array;
  segmentIndexes: Uint32Array;
  /** The first occurrence of each group, followed by the number of occurrences. */
  groupStarts: Uint32Array;
}

const [MIN_SEED_WORDS, MAX_SEED_WORDS] = [3, 7];

/**
 * A text of N words has N² / 2 pairs of positions, so two more bits for each doubling keep the chance matches in
 * proportion to N at most. It is 31 bits, or about 4 words, for a million words, and 41 bits for 20 million.
 */
const getSeedWeight = (wordCount: number) => Math.max(0, 2 * getBitLength(wordCount) - 9);

function listSegments({ sides }: ComparedText): Segments {
  const columns: number[][] = [[], [], [], []];
  for (const { selection, positionOffset, documentOffset } of sides) {
    const { edges, documents } = selection.getRanges();
    documents.forEach((document, range) => {
      if (edges[2 * range] === edges[2 * range + 1]) return;
      columns[0].push(positionOffset + edges[2 * range]);
      columns[1].push(positionOffset + edges[2 * range + 1]);
      columns[2].push(documentOffset + document);
      columns[3].push(positionOffset + selection.corpus.documents.starts[document]);
    });
  }
  const [starts, ends, documents, documentStarts] = columns.map((column) => createSharedCopy(Uint32Array, column));
  return { starts, ends, documents, documentStarts };
}

async function indexGroups(
  { positions, tags }: NgramGroups,
  order: Uint32Array,
  segments: Segments,
  signal?: AbortSignal,
): Promise<SeedIndex> {
  const count = positions.length;
  const [groupIndexes, segmentIndexes] = [0, 1].map(() => createSharedArray(Uint32Array, count));
  let [group, segment] = [-1, 0];
  const indexOccurrence = (index: number) => {
    groupIndexes[index] = group += Number(tags[index] >= GROUP_START);
    while (segments.ends[segment] <= positions[order[index]]) segment++;
    segmentIndexes[order[index]] = segment;
  };
  await forEachInSlices(count, indexOccurrence, signal);
  const starts = await filterInSlices(count + 1, (index) => index === count || tags[index] >= GROUP_START, signal);
  const groupStarts = createSharedCopy(Uint32Array, starts);
  return { positions, tags, order, segments, groupIndexes, segmentIndexes, groupStarts };
}

/** `numberings` has the `indexByForm` of each side. */
export function buildSeedIndex(text: ComparedText, numberings: Uint32Array[], minWords: number, context: ReuseContext) {
  const inputs = text.sides.map(({ selection, positionOffset }, index): JoinInput => ({
    text: selection.toText(),
    indexByForm: numberings[index],
    positionOffset,
  }));
  const size = countJoinWords({ inputs });
  const maxLength = Math.min(MAX_SEED_WORDS, minWords);
  const shape = { minLength: MIN_SEED_WORDS, maxLength, minWeight: getSeedWeight(size) };
  return context.compute("joinNgrams", { size, text: inputs.at(-1)!.text }, async (backend) => {
    const groups = await backend.joinNgrams({ inputs, shape }, context);
    const order = createSharedArray(Uint32Array, groups.positions.length);
    await backend.sort([{ keys: groups.positions, bits: 32 }], order, context.signal);
    return { index: await indexGroups(groups, order, listSegments(text), context.signal), backend: backend.name };
  });
}
