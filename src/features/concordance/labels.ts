// A concordance line's label is the names of the codes on exactly its node.
import { LABEL_SEPARATOR } from "../../api/coding";
import type { HitRequest, ConcordanceLine } from "./api";
import { countBelow } from "../../core/corpus/arrays";
import { getCoding, hasAnyLength, locatePassages } from "../../core/corpus/coding/passages";
import type { Corpus } from "../../core/corpus/corpus";
import { loadWordOffsets } from "../../core/corpus/word-offsets";

/**
 * Returns a function from the positions of a hit in one of `documents` to its label, or "". `overrides` take precedence
 * over what is stored.
 */
export async function createLabelLookup(
  corpus: Corpus,
  documents: Iterable<number>,
  overrides: HitRequest["formerLabels"] = [],
) {
  const { codes } = getCoding(corpus);
  const passages = codes.length > 0 ? await locatePassages(corpus, documents) : [];
  const passagesByStart = Map.groupBy(
    passages.filter(({ start, end }) => start < end),
    ({ start }) => start,
  );
  const overridesByStart = Map.groupBy(
    overrides.filter(({ documentId }) => corpus.hasDocumentId(documentId)),
    ({ documentId, position }) => corpus.documents.starts[corpus.getDocumentIndex(documentId)] + position,
  );
  const indexById = new Map(codes.map(({ id }, index) => [id, index]));
  return (start: number, end: number): string => {
    const override = overridesByStart.get(start)?.findLast(({ length }) => length === end - start);
    const candidates = passagesByStart.get(start);
    if (override || !candidates) return override?.label ?? "";
    const exact = candidates.filter((passage) => passage.end === end && !hasAnyLength(passage.stored));
    const displayed = exact.length > 0 ? exact : candidates.filter(({ stored }) => hasAnyLength(stored));
    const indexes = [...new Set(displayed.map(({ stored }) => indexById.get(stored[2])!))].sort((a, b) => a - b);
    return indexes.map((index) => codes[index].name).join(LABEL_SEPARATOR);
  };
}

/** Converts the positions and lengths of `lines` to `currentRevision`, in which the reader and labels address them. */
export async function renumberLines(
  lines: Pick<ConcordanceLine, "documentId" | "position" | "length">[],
  modelRevision: Corpus,
  currentRevision: Corpus,
) {
  if (JSON.stringify(modelRevision.manifest.rules) === JSON.stringify(currentRevision.manifest.rules)) return;
  for (const line of lines.filter(({ documentId }) => currentRevision.hasDocumentId(documentId))) {
    const modelOffsets = await loadWordOffsets(modelRevision, modelRevision.getDocumentIndex(line.documentId));
    const { starts, ends } = await loadWordOffsets(currentRevision, currentRevision.getDocumentIndex(line.documentId));
    const first = countBelow(ends, modelOffsets.starts[line.position] + 1);
    line.length = Math.max(0, countBelow(starts, modelOffsets.ends[line.position + line.length - 1]) - first);
    line.position = first;
  }
}
