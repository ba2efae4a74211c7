// Divides a corpus into passages, and finds the passage of each mention.
import type { Corpus } from "../../core/corpus/corpus";
import { getSpanRanges, resolveSpanName } from "../../core/corpus/metadata/span-attributes";
import { splitIntoPassages } from "../../core/corpus/ranges/passages";
import { createRangeLocator, locatePoint, type RangeLocator } from "../../core/corpus/ranges/range-locator";
import type { TextRanges } from "../../core/corpus/ranges/text-ranges";
import { Selection } from "../../core/corpus/selection";
import { getPassages } from "../ranked/passage-counts";

/** A kind of span, "document", or a number of words. */
export type PassageKind = string | number;

/** A point belongs to the first layer that has a range around it. Passages are numbered through all layers. */
export type PassageIndex = { ranges: TextRanges; locator: RangeLocator }[];

async function listWindows(corpus: Corpus, wordCount: number): Promise<TextRanges> {
  const { starts, lengths } = await getPassages(Selection.selectAll(corpus), wordCount);
  const edges = new Uint32Array(2 * starts.length).map(
    (_, edge) => starts[edge >>> 1] + (edge & 1) * lengths[edge >>> 1],
  );
  return { documents: starts.map((start) => corpus.getDocumentAt(start)), edges, marks: new Uint32Array(edges.length) };
}

async function listLayers(corpus: Corpus, kind: PassageKind): Promise<TextRanges[]> {
  if (typeof kind === "number") return [await listWindows(corpus, kind)];
  const selection = Selection.selectAll(corpus);
  if (kind === "document") return [selection.getRanges()];
  if (kind === "scene")
    return [await getSpanRanges(corpus, kind), await getSpanRanges(corpus, "div"), selection.getRanges()];
  const name = resolveSpanName(corpus, kind);
  if (name === "s" || name === "p") return [(await splitIntoPassages(selection, name)).getRanges()];
  return [await getSpanRanges(corpus, name)];
}

/** Passages do not depend on the scope, which only selects mentions. */
export const loadPassageIndex = (corpus: Corpus, kind: PassageKind): Promise<PassageIndex> =>
  corpus.memoize(["passage index", kind, corpus.manifest.revision], async () =>
    (await listLayers(corpus, kind)).map((ranges) => ({ ranges, locator: createRangeLocator(ranges) })),
  );

/** Returns the number of the innermost passage around `point`, or -1. */
export function locatePassage(index: PassageIndex, point: number): number {
  let offset = 0;
  for (const { ranges, locator } of index) {
    const range = locatePoint(locator, point);
    if (range >= 0) return offset + range;
    offset += ranges.documents.length;
  }
  return -1;
}

/** Returns a passage's document, and the corpus positions of its edges. */
export function getPassageRange([{ ranges }, ...otherLayers]: PassageIndex, passage: number) {
  const { documents, edges } = ranges;
  if (passage >= documents.length) return getPassageRange(otherLayers, passage - documents.length);
  return { document: documents[passage], start: edges[2 * passage], end: edges[2 * passage + 1] };
}
