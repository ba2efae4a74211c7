// The sentences, paragraphs or documents of a selection, and those of them that have a hit of a search.
import type { PassageUnit, Search } from "../../../api/common";
import { countBelow } from "../arrays";
import { getAnchors, selectHitsWithContext } from "../hits";
import { getSearchKey } from "../search-key";
import { Selection } from "../selection";
import { ALL_MARKS, gatherRanges, intersectRanges, RangeBuilder, UNKNOWN_MARKS, type TextRanges } from "./text-ranges";

async function listSpanRanges(selection: Selection, kind: string): Promise<TextRanges> {
  const { starts } = selection.corpus.documents;
  const builder = new RangeBuilder();
  // A span that crosses shards starts in one block and ends in a later one.
  let start = 0;
  for (const shard of selection.shards) {
    const { origin, from, to, ranges, documents } = await selection.getBlock(shard, { kind });
    documents.forEach((document, range) => {
      const [first, last] = [ranges[2 * range], ranges[2 * range + 1]];
      if (from <= first && first < to) start = origin + first;
      if (last <= from || last > to) return;
      const endMarks = origin + last === starts[document + 1] ? ALL_MARKS : UNKNOWN_MARKS;
      builder.add(document, start, start === starts[document] ? 0 : UNKNOWN_MARKS, origin + last, endMarks);
    });
  }
  return builder.finish();
}

/** Returns the same text with a range for each sentence or paragraph, so that no hit crosses the edge of one. */
export async function splitIntoPassages(selection: Selection, unit: PassageUnit): Promise<Selection> {
  if (unit === "document") return selection;
  const ranges = await selection.memoize(["passage ranges", unit], async () =>
    intersectRanges(await listSpanRanges(selection.withWholeDocuments(), unit), selection.getRanges()),
  );
  return Selection.selectRanges(selection.corpus, selection.attribute, ranges);
}

/** Returns the index of the range that each of the ascending `positions` is in. */
function locatePositions({ edges }: TextRanges, positions: Uint32Array): Uint32Array {
  const indexes = new Uint32Array(positions.length);
  let range = countBelow(edges, positions[0]) >>> 1;
  for (let i = 0; i < positions.length; i++) {
    while (edges[2 * range + 1] <= positions[i] && 2 * range + 2 < edges.length) range++;
    indexes[i] = range;
  }
  return indexes;
}

/** Returns the ranges of `splitIntoPassages` that have a hit of `search`. */
export function findPassagesWithHits(selection: Selection, search: Search, unit: PassageUnit): Promise<TextRanges> {
  const { corpus } = selection;
  return selection.memoize(["passages with hits", getSearchKey(corpus.manifest, search), unit], async () => {
    const passages = await splitIntoPassages(selection, unit);
    const ranges = passages.getRanges();
    const indexes = locatePositions(ranges, getAnchors(selectHitsWithContext(await corpus.findHits(passages, search))));
    return gatherRanges(
      ranges,
      indexes.filter((index, i) => index !== indexes[i - 1]),
    );
  });
}
