// Loads what a pool thread needs to lay out a shard's tokens.
import { countBelow } from "../../corpus/arrays";
import type { Corpus } from "../../corpus/corpus";
import { getTableRow } from "../../corpus/metadata/documents";
import { getFieldValues } from "../../corpus/metadata/fields";
import {
  ALL_MARKS,
  createDocumentRanges,
  RangeBuilder,
  UNKNOWN_MARKS,
  type TextRanges,
} from "../../corpus/ranges/text-ranges";
import type { Selection } from "../../corpus/selection";
import { createSpanSplitter, getStoredSpans, hasDerivedSpans } from "../../corpus/spans";
import { loadGapValues } from "../planning/gaps";
import { DOCUMENT_KIND, type GapColumn, type QuerySpans } from "../planning/plan";
import type { GapColumnValues, TokenSource } from "./layout";
import { loadMarkLexicon } from "./mark-lexicon";

/** Returns the documents that `shard` has a part of: those from the first index up to the second. */
export const getShardDocuments = ({ shardDocumentStarts, manifest }: Corpus, shard: number) => [
  shardDocumentStarts[shard],
  shardDocumentStarts[shard + 1] + Number(manifest.shards[shard].runsOn),
];

/**
 * Returns the shards that have a selection's tokens. A document without words may still have marks, and the marks at the
 * end of a range are stored with the word after it.
 */
export function listTokenShards(selection: Selection): Promise<number[]> {
  const { corpus, documents, shards, ranges } = selection;
  return selection.memoize(["token shards"], () => {
    const emptyDocuments = documents.filter((document) => corpus.documents.lengths[document] === 0);
    const otherShards = Array.from(emptyDocuments, (document) => corpus.getShardIndex(document));
    ranges?.documents.forEach((document, range) => {
      const end = ranges.edges[2 * range + 1];
      if (end < corpus.documents.starts[document + 1]) otherShards.push(corpus.getShardAt(end));
    });
    return [...new Set([...shards, ...otherShards])].sort((a, b) => a - b);
  });
}

export async function loadGapColumn(
  corpus: Corpus,
  shard: number,
  name: GapColumn,
  documents: Uint32Array,
): Promise<GapColumnValues> {
  const [column, { tailForms }] = await Promise.all([corpus.getColumn(shard, name), loadGapValues(corpus, name)]);
  return { ...column, tailForms: documents.map((document) => tailForms[document]) };
}

export async function loadTokenSource(selection: Selection, shard: number, hasMarks: boolean): Promise<TokenSource> {
  const { corpus } = selection;
  const documents = selection.documents.slice(
    ...getShardDocuments(corpus, shard).map((document) => countBelow(selection.documents, document)),
  );
  const loadMarks = async () => {
    const [{ table }, gaps, gapTags] = await Promise.all([
      loadMarkLexicon(corpus),
      loadGapColumn(corpus, shard, "gap", documents),
      loadGapColumn(corpus, shard, "gapTags", documents),
    ]);
    return { table, gaps, gapTags };
  };
  return {
    frame: corpus.getFrame(shard),
    documents: createDocumentRanges(documents, corpus.documents.starts),
    ownDocuments: [corpus.shardDocumentStarts[shard], corpus.shardDocumentStarts[shard + 1]],
    marks: hasMarks ? await loadMarks() : undefined,
  };
}

/** Returns the selection's ranges, if it has any, that touch the shard's frame. */
export function getSelectedRanges(
  { corpus, ranges }: Pick<Selection, "corpus" | "ranges">,
  shard: number,
): TextRanges[] {
  if (!ranges) return [];
  const { origin, length } = corpus.getFrame(shard);
  const first = countBelow(ranges.edges, origin) >>> 1;
  const end = (countBelow(ranges.edges, origin + length + 1) + 1) >>> 1;
  const [edges, marks] = [ranges.edges, ranges.marks].map((values) => values.slice(2 * first, 2 * end));
  return [{ documents: ranges.documents.slice(first, end), edges, marks }];
}

async function matchesDocument(corpus: Corpus, document: number, { filter }: QuerySpans): Promise<boolean> {
  if (!filter) return true;
  const { table, row } = await getTableRow(corpus, document);
  return filter.matches(
    Object.fromEntries(filter.names.map((name) => [name, getFieldValues(table, name)?.[row] ?? ""])),
  );
}

/** Returns a function that adds a span of `document`, by corpus positions. An edge may lack its number of marks. */
export const createSpanAdder =
  ({ documents: { starts } }: Corpus, builder: RangeBuilder, document: number) =>
  (start: number, end: number, startMarks?: number, endMarks?: number) =>
    builder.add(
      document,
      start,
      startMarks ?? (start === starts[document] ? 0 : UNKNOWN_MARKS),
      end,
      endMarks ?? (end === starts[document + 1] ? ALL_MARKS : UNKNOWN_MARKS),
    );

/** Returns the spans in the documents of a shard, in order of opening. They may be nested. */
export function loadSpanRanges(corpus: Corpus, shard: number, spans: QuerySpans): Promise<TextRanges> {
  const { kind, filter, ranges } = spans;
  if (ranges) return Promise.resolve(getSelectedRanges({ corpus, ranges }, shard)[0]);
  const load = async () => {
    const { origin, length } = corpus.getFrame(shard);
    const builder = new RangeBuilder();
    let splitSpans: Awaited<ReturnType<typeof createSpanSplitter>> | undefined;
    const [firstDocument, endDocument] = getShardDocuments(corpus, shard);
    for (let document = firstDocument; document < endDocument; document++) {
      const [documentStart, documentEnd] = corpus.documents.starts.subarray(document, document + 2);
      const addSpan = createSpanAdder(corpus, builder, document);
      if (kind === DOCUMENT_KIND) {
        if (await matchesDocument(corpus, document, spans)) addSpan(documentStart, documentEnd);
      } else if (!hasDerivedSpans(corpus, document, kind)) {
        for (const { start, end, startMarks, endMarks, attributes } of await getStoredSpans(corpus, document, kind)) {
          if (filter?.matches(attributes) ?? true)
            addSpan(documentStart + start, documentStart + end, startMarks, endMarks);
        }
      } else if (filter?.matches({}) ?? true) {
        splitSpans ??= await createSpanSplitter(corpus, shard, kind);
        splitSpans(
          document,
          Math.max(0, documentStart - origin),
          Math.min(length, documentEnd - origin),
          (start, end, startMarks, endMarks) => addSpan(origin + start, origin + end, startMarks, endMarks),
        );
      }
    }
    return builder.finish();
  };
  return corpus.memoize(["token spans", shard, kind, filter?.key], load, "shard");
}
