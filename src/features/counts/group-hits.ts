// Counts a search's hits in groups that divide documents. A hit must lie within one range of its group, as it must
// when the group's scope is searched, so the hits of the undivided text cannot simply be shared out.
import type { Search } from "../../api/common";
import { computePrefixSums, countBelow } from "../../core/corpus/arrays";
import { RangeBuilder, type TextRanges } from "../../core/corpus/ranges/text-ranges";
import { Selection } from "../../core/corpus/selection";
import type { AnalysisContext } from "../../engine/analysis-context";
import { searchHits } from "../concordance/hits";

/**
 * Distributes the ranges of all groups among few selections, in each of which no two ranges share a position. That
 * holds for their edges too, so even a hit that is only punctuation belongs to one range. Ranges are numbered
 * consecutively through the groups.
 */
export function createLayers({ corpus, attribute }: Selection, groups: TextRanges[]) {
  const members = groups.flatMap((ranges) => Array.from(ranges.documents, (_, range) => ({ ranges, range })));
  const starts = members.map(({ ranges, range }) => ranges.edges[2 * range]);
  const layers: { builder: RangeBuilder; numbers: number[]; end: number }[] = [];
  for (const number of [...members.keys()].sort((a, b) => starts[a] - starts[b])) {
    const { ranges, range } = members[number];
    let layer = layers.find(({ end }) => end < starts[number]);
    if (!layer) layers.push((layer = { builder: new RangeBuilder(), numbers: [], end: 0 }));
    layer.builder.addBetween(ranges, 2 * range, ranges, 2 * range + 1);
    layer.numbers.push(number);
    layer.end = ranges.edges[2 * range + 1];
  }
  return layers.map(({ builder, numbers }) => ({
    selection: Selection.selectRanges(corpus, attribute, builder.finish()),
    numbers,
  }));
}

/** Returns a function that counts a search's hits by group, and within a group by range. */
export function createGroupHitCounter(selection: Selection, groups: TextRanges[], context: AnalysisContext) {
  const layers = createLayers(selection, groups);
  const firstNumbers = computePrefixSums(groups.map(({ documents }) => documents.length));
  return async (search: Search): Promise<Uint32Array[]> => {
    const counts = new Uint32Array(firstNumbers.at(-1)!);
    for (const layer of layers) {
      const { starts } = await searchHits(layer.selection, search, context);
      const { edges } = layer.selection.getRanges();
      layer.numbers.forEach((number, range) => {
        counts[number] = countBelow(starts, edges[2 * range + 1] + 1) - countBelow(starts, edges[2 * range]);
      });
    }
    return groups.map((_, group) => counts.subarray(firstNumbers[group], firstNumbers[group + 1]));
  };
}
