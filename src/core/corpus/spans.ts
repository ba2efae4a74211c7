// Sentences, paragraphs, pages and other spans. Those that a file marks up are stored. In plain text, sentences and
// paragraphs are derived from punctuation and line breaks.
import { SEGMENT_KIND } from "../../api/alignment";
import { CODING_KIND } from "../../api/coding";
import { getGapFlags, startsParagraph, startsSentence, getWordFlags } from "../text/boundaries";
import { countBelow } from "./arrays";
import { gatherValues, type Corpus } from "./corpus";
import { DocumentFlag, type Manifest, type SpanTable, type StoredSpan } from "./manifest";
import { createNameSplitter, PROPER_NAME_KIND } from "./annotation/proper-names";

/** `start` and `end` count words from the start of the document. */
export interface Span {
  start: number;
  end: number;
  /** The number of marks before each edge in its gap. If absent, `findGapBreak` locates the edge. */
  startMarks?: number;
  endMarks?: number;
  attributes: Record<string, string>;
}

/** The kinds of span, and the types of division, such as "act", which stand for the `div` spans of that type. */
export const listSpanKinds = ({ shards, coding }: Manifest) => [
  ...new Set([
    "s",
    "p",
    ...shards.flatMap((shard) => shard.spanKinds),
    ...shards.flatMap((shard) => shard.divisionTypes ?? []),
    ...(coding?.codes.length ? [CODING_KIND] : []),
  ]),
];

/** Whether the spans of `kind` are the coded passages. A file's own spans of that name take precedence. */
export const isCodingKind = ({ shards }: Manifest, kind: string) =>
  kind === CODING_KIND && !shards.some(({ spanKinds }) => spanKinds.includes(kind));

/** Returns a shard's stored spans of one of `listSpanKinds`. A kind takes precedence over a division's type. */
export async function getShardSpans(corpus: Corpus, shard: number, kind: string): Promise<StoredSpan[]> {
  if (isCodingKind(corpus.manifest, kind))
    return corpus.memoize(["shard spans", shard, kind], async () =>
      (await import("./coding/coded-spans")).listCodedSpans(corpus, shard),
    );
  const { shards } = corpus.manifest;
  const { spans, spanKinds } = shards[shard];
  if (!spans) return [];
  if (spanKinds.includes(kind)) return (await corpus.getJson<SpanTable>(spans))[kind]!;
  if (!spanKinds.includes("div") || shards.some((other) => other.spanKinds.includes(kind))) return [];
  return (await getShardSpans(corpus, shard, "div")).filter((span) => span[3]?.type?.toLowerCase() === kind);
}

/** Returns a document's stored spans of one of `listSpanKinds`, in order of opening. */
export async function getStoredSpans(corpus: Corpus, document: number, kind: string): Promise<Span[]> {
  const shardIndex = corpus.getShardIndex(document);
  if (!corpus.manifest.shards[shardIndex].spans && kind !== CODING_KIND) return [];
  const byDocument = await corpus.memoize(["spans", shardIndex, kind], async () => {
    const grouped = Array.from({ length: corpus.manifest.shards[shardIndex].documents }, (): Span[] => []);
    const spans = await getShardSpans(corpus, shardIndex, kind);
    for (const [row, start, end, attributes, startMarks, endMarks] of spans) {
      grouped[row].push({ start, end, startMarks, endMarks, attributes: attributes ?? {} });
    }
    return grouped;
  });
  return byDocument[document - corpus.shardDocumentStarts[shardIndex]];
}

/** Whether a document's spans of this `kind` are derived from its text instead of stored. */
export function hasDerivedSpans(corpus: Corpus, document: number, kind: string): boolean {
  const flags = corpus.documents.flags[document];
  return (
    kind === PROPER_NAME_KIND ||
    (kind === "s" && !(flags & DocumentFlag.SOURCE_SENTENCES)) ||
    (kind === "p" && !(flags & DocumentFlag.SOURCE_PARAGRAPHS))
  );
}

async function getBoundaryFlags(corpus: Corpus, shard: number, name: "word" | "gap") {
  const byForm = await corpus.memoize(["facts", name], async () => {
    const lexicon = await corpus.getLexicon(name);
    const { tokenizerVersion } = corpus.manifest.rules;
    const getFlags = name === "gap" ? (gap: string) => getGapFlags(gap, tokenizerVersion) : getWordFlags;
    return new Uint8Array(lexicon.formCount).map((_, form) => getFlags(lexicon.getNormalForm(form)));
  });
  const { codes, forms } = await corpus.getColumn(shard, name);
  return { codes, flags: gatherValues(forms, byForm) };
}

/** Reports the derived spans in a range of one document, in the indexes of a shard's frame. */
export type SpanSplitter = (
  document: number,
  start: number,
  end: number,
  addSpan: (start: number, end: number, startMarks?: number, endMarks?: number) => void,
) => void;

/** Returns the indexes of a shard's frame at which a stored sentence starts. */
async function listSentenceStarts(corpus: Corpus, shard: number): Promise<Set<number>> {
  const { origin, length } = corpus.getFrame(shard);
  const { starts } = corpus.documents;
  const indexes = new Set<number>();
  for (let document = corpus.getDocumentAt(origin); starts[document] < origin + length; document++)
    for (const { start } of await getStoredSpans(corpus, document, "s")) indexes.add(starts[document] + start - origin);
  return indexes;
}

/** `kind` is "s" for sentences, "p" for paragraphs, or `PROPER_NAME_KIND`. */
export async function createSpanSplitter(corpus: Corpus, shard: number, kind: string): Promise<SpanSplitter> {
  if (kind === PROPER_NAME_KIND) return createNameSplitter(corpus, shard, await listSentenceStarts(corpus, shard));
  const [gaps, words] = await Promise.all([
    getBoundaryFlags(corpus, shard, "gap"),
    getBoundaryFlags(corpus, shard, "word"),
  ]);
  const isParagraph = kind === "p";
  return (document, start, end, addSpan) => {
    const isWrapped = (corpus.documents.flags[document] & DocumentFlag.HARD_WRAPPED) !== 0;
    for (let index = start + 1; index < end; index++) {
      const gap = gaps.flags[gaps.codes[index]];
      if (gap === 0) continue;
      const isBoundary = isParagraph
        ? startsParagraph(gap, isWrapped)
        : startsSentence(words.flags[words.codes[index - 1]], gap, words.flags[words.codes[index]], isWrapped);
      if (!isBoundary) continue;
      addSpan(start, index);
      start = index;
    }
    addSpan(start, end);
  };
}

/** The span kinds in a citation, in order, each with the formatter of its `n` attribute. */
const CITATION_FORMATTERS: Record<string, (n: string) => string> = {
  div: (n) => n,
  speech: (n) => n,
  page: (n) => `p. ${n}`,
  line: (n) => `l. ${n}`,
  cue: (n) => n,
  [SEGMENT_KIND]: (n) => n,
};

/** Returns a document's spans that have a name or number, with that as `label`. */
export async function getCitedSpans(corpus: Corpus, document: number) {
  const storedKinds = corpus.manifest.shards[corpus.getShardIndex(document)].spanKinds;
  const kinds = Object.keys(CITATION_FORMATTERS).filter((kind) => storedKinds.includes(kind));
  if (kinds.length === 0) return [];
  return corpus.memoize(["cited", document], async () => {
    const spans = await Promise.all(kinds.map((kind) => getStoredSpans(corpus, document, kind)));
    return kinds.flatMap((kind, k) =>
      spans[k].flatMap(({ start, end, attributes: { n } }) =>
        n ? [{ kind, start, end, label: CITATION_FORMATTERS[kind](n) }] : [],
      ),
    );
  });
}

/** Returns a function that cites a word of `document` by its index: "Act 1 · Scene 2 · MARINELLI · p. 14". */
export async function createCitationFormatter(corpus: Corpus, document: number): Promise<(position: number) => string> {
  const spans = await getCitedSpans(corpus, document);
  if (spans.length === 0) return () => "";
  // A document may have a million segments, so the spans that can contain a word are found by binary search.
  const bounds = await corpus.memoize(["cited bounds", document], () =>
    Object.values(Object.groupBy(spans.keys(), (index) => spans[index].kind)).map((indexes = []) => {
      const getValues = (edge: "start" | "end") => Uint32Array.from(indexes, (index) => spans[index][edge]);
      const maxEnds = getValues("end");
      for (let i = 1; i < maxEnds.length; i++) maxEnds[i] = Math.max(maxEnds[i], maxEnds[i - 1]);
      return { first: indexes[0], starts: getValues("start"), maxEnds };
    }),
  );
  return (position) =>
    bounds
      .flatMap(({ first, starts, maxEnds }) =>
        spans.slice(first + countBelow(maxEnds, position + 1), first + countBelow(starts, position + 1)),
      )
      .filter(({ end }) => position < end)
      .map((span) => span.label)
      .join(" · ");
}
