// The sentences, paragraphs or documents of a selection, and those that a passage touches.
import { countBelow } from "../../core/corpus/arrays";
import type { Corpus } from "../../core/corpus/corpus";
import { Selection } from "../../core/corpus/selection";
import type { PassageAddress } from "./api";

/** Unit `i` has the corpus positions from `starts[i]` up to `ends[i]`. Units ascend, and none is empty. */
export interface Units {
  starts: number[];
  ends: number[];
}

export async function listUnits(selection: Selection, unit: "sentence" | "paragraph" | "document"): Promise<Units> {
  const [starts, ends]: number[][] = [[], []];
  if (unit === "document") {
    const { documents } = selection.corpus;
    for (const document of selection.documents.filter((index) => selection.documentLengths[index])) {
      starts.push(documents.starts[document]);
      ends.push(documents.starts[document + 1]);
    }
    return { starts, ends };
  }
  for (const shard of selection.shards) {
    const { ranges, origin, from, to } = await selection.getBlock(shard, { kind: unit === "sentence" ? "s" : "p" });
    for (let edge = 0; edge < ranges.length && ranges[edge] < to; edge += 2) {
      if (ranges[edge + 1] <= from) continue;
      // A range that starts in the margin continues the previous shard's last unit.
      if (ranges[edge] >= from) starts.push(origin + ranges[edge]);
      ends[starts.length - 1] = origin + ranges[edge + 1];
    }
  }
  return { starts, ends };
}

/** Returns the range of the units that overlap the positions from `start` up to `end`, if there are any. */
export function expandToUnits(
  { starts, ends }: Units,
  start: number,
  end: number,
): [start: number, end: number] | undefined {
  const [first, last] = [countBelow(ends, start + 1), countBelow(starts, end) - 1];
  return first <= last ? [starts[first], ends[last]] : undefined;
}

/** Extends `passages` to whole units. One that exceeds its document is unchanged, so that the caller rejects it. */
export async function expandPassages(corpus: Corpus, passages: PassageAddress[], unit: "sentence" | "paragraph") {
  const { starts, lengths } = corpus.documents;
  const documents = passages.map(({ documentId }) => corpus.getDocumentIndex(documentId));
  const units = await listUnits(new Selection(corpus, "word", Uint32Array.from(new Set(documents)).sort()), unit);
  return passages.map((passage, index): PassageAddress => {
    const [offset, end] = [starts[documents[index]], passage.position + passage.length];
    const range = end <= lengths[documents[index]] && expandToUnits(units, offset + passage.position, offset + end);
    return range ? { ...passage, position: range[0] - offset, length: range[1] - range[0] } : passage;
  });
}
