// Builds the concordance lines of hits.
import type { ConcordanceLine, SortLevel } from "./api";
import type { Corpus } from "../../core/corpus/corpus";
import { readDocumentRows } from "../../core/corpus/metadata/documents";
import { getAnchors, listHitLabels, type Hits } from "../../core/corpus/hits";
import { rankBySpanField } from "../../core/corpus/metadata/span-ranks";
import { createLabelLookup } from "./labels";
import { locateHit, openHitText, type HitText } from "./hit-text";
import { createCitationFormatter } from "../../core/corpus/spans";
import { mapConcurrently } from "../../core/parallel/pool";
import { parseWordOffset } from "./keys";

interface LineOptions {
  context: number;
  sort: SortLevel[];
}

/** The maximum number of characters that a line includes beyond its first or last word. */
const MAX_EDGE_CHARACTERS = 80;

/** Enough for reads to overlap, while a long page does not load all its shards at once. */
const MAX_CONCURRENT_SHARDS = 8;

/** Returns, for each word on `side` from the node outwards, the index of the level that sorts by it, or -1. */
function getSortLevelsByStep({ sort, context }: LineOptions, side: "left" | "right"): number[] {
  return Array.from({ length: context }, (_, step) =>
    sort.findIndex(
      ({ by }) => by === side || (parseWordOffset(by)?.side === side && parseWordOffset(by)?.step === step),
    ),
  );
}

/** `reachesDocumentEdge` has a value for the line's start and one for its end. */
function extractLineText(
  { text, offsets, trailingGap, nodeStart, nodeEnd }: HitText,
  [from, start, end, to]: number[],
  levels: number[][],
  reachesDocumentEdge: boolean[],
) {
  // A line includes the punctuation that is attached to its first and last words.
  const firstOffset = Math.min(offsets.at(0) ?? Infinity, nodeStart);
  const wholeText = text + trailingGap;
  const leading = wholeText.slice(Math.max(0, firstOffset - MAX_EDGE_CHARACTERS), firstOffset);
  const lineStart =
    firstOffset - (reachesDocumentEdge[0] ? leading.trimStart() : /(?<=\s)\S*$|$/.exec(leading)![0]).length;
  const lastOffset = Math.max(text.length, nodeEnd);
  const trailing = wholeText.slice(lastOffset, lastOffset + MAX_EDGE_CHARACTERS);
  const lineEnd = lastOffset + (reachesDocumentEdge[1] ? trailing.trimEnd() : /^\S*/.exec(trailing)![0]).length;

  const marks: ConcordanceLine["marks"] = [];
  const addMark = (side: "before" | "after", word: number, level: number, shift: number) => {
    const [start, end] = [offsets[2 * (word - from)] - shift, offsets[2 * (word - from) + 1] - shift];
    // The other word of a contraction has no letters outside the node.
    if (level >= 0 && start >= 0 && (side === "after" || end + shift <= nodeStart))
      marks.push({ side, start, end, level });
  };
  for (let word = from; word < start; word++) addMark("before", word, levels[0][start - 1 - word], lineStart);
  for (let word = end; word < to; word++) addMark("after", word, levels[1][word - end], nodeEnd);
  return {
    before: wholeText.slice(lineStart, nodeStart),
    node: wholeText.slice(nodeStart, nodeEnd),
    after: wholeText.slice(nodeEnd, lineEnd),
    marks,
  };
}

/** A token outside the node, such as a look-ahead's, is omitted. */
function listLabelledTokens(hits: Hits, hit: number, { locateToken, nodeStart, nodeEnd }: HitText) {
  return listHitLabels(hits).flatMap((label) => {
    const position = hits.details![`position ${label}`]![hit];
    if (position === 0) return [];
    const [start, end] = locateToken(position - 1, hits.details![`mark ${label}`]?.[hit]);
    return start >= nodeStart && end <= nodeEnd ? [{ label, start: start - nodeStart, end: end - nodeStart }] : [];
  });
}

/** Returns a line for each hit, in the order given, which need not be corpus order. It reads one shard at a time. */
export async function buildLines(corpus: Corpus, hits: Hits, options: LineOptions): Promise<ConcordanceLine[]> {
  const { starts, ends } = hits;
  const levels = [getSortLevelsByStep(options, "left"), getSortLevelsByStep(options, "right")];
  const locations = Array.from(starts, (_, hit) => locateHit(corpus, hits, hit));
  const documents = locations.map(({ document }) => document);
  const rowsAndLabels = Promise.all([readDocumentRows(corpus, documents), createLabelLookup(corpus, documents)]);
  const byShard = new Map<number, number[]>();
  locations.forEach(({ shard }, index) => {
    if (!byShard.get(shard)?.push(index)) byShard.set(shard, [index]);
  });

  const spanFields = options.sort.flatMap(({ by }) =>
    typeof by === "object" && "span" in by && by.span !== undefined ? [{ ...by, span: by.span }] : [],
  );
  const spanRankings = await Promise.all(spanFields.map((field) => rankBySpanField(corpus, field, getAnchors(hits))));

  const lines: ConcordanceLine[] = Array.from({ length: starts.length });
  const buildShardLines = async ([shard, indexes]: [number, number[]]) => {
    const [readHitText, [rows, getLabel]] = await Promise.all([openHitText(corpus, shard, hits), rowsAndLabels]);
    const finders = new Map<number, (position: number) => string>();
    for (const index of indexes) {
      const [{ start, end, document }, row] = [locations[index], rows[index]];
      const [documentStart, documentEnd] = [corpus.documents.starts[document], corpus.documents.starts[document + 1]];
      const [from, to] = [
        Math.max(documentStart, starts[index] - options.context),
        Math.min(documentEnd, ends[index] + options.context),
      ];
      const hitText = await readHitText(index, document, from, to);
      const tokens = listLabelledTokens(hits, index, hitText);
      if (!finders.has(document)) finders.set(document, await createCitationFormatter(corpus, document));
      lines[index] = {
        document: row.name,
        documentId: row.id,
        title: row.title,
        metadata: row.metadata,
        position: start - documentStart,
        length: end - start,
        ...extractLineText(hitText, [from, starts[index], ends[index], to], levels, [
          from === documentStart,
          to === documentEnd,
        ]),
        ...(tokens.length > 0 && { tokens }),
        ...(spanRankings.length > 0 && { spanValues: spanRankings.map(({ values, ranks }) => values[ranks[index]]) }),
        place: finders.get(document)!(start - documentStart),
        label: start < end ? getLabel(start, end) : "",
      };
    }
  };
  await Promise.all([rowsAndLabels, mapConcurrently(MAX_CONCURRENT_SHARDS, [...byShard], buildShardLines)]);
  return lines;
}
