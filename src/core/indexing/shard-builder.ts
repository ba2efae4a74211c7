// Builds one shard: its columns, and the documents that end in it.
import { isAttribute } from "../corpus/annotation-schema";
import { formatDocumentName } from "../corpus/metadata/documents";
import { getFieldKey } from "../corpus/metadata/field-names";
import { summarizeFields } from "../corpus/metadata/fields";
import type {
  CleaningLog,
  ColumnName,
  DocumentTable,
  RecordWriter,
  SpanTable,
  StoredShard,
  StoredSpan,
} from "../corpus/manifest";
import { encodeRunningCounts } from "../corpus/postings/encoding";
import { invertCodes } from "../corpus/postings/inversion";
import { packCodes } from "../corpus/stored-codes";
import type { Metadata } from "../formats/sink";
import type { Tags } from "../text/marks";
import type { DictionaryEncoder, DocumentStatistics } from "./dictionary-encoder";
import { AnnotationColumns } from "./writing/annotation-columns";

export interface ShardLimits {
  /** A shard closes at the first document boundary after this many words, and within a document at twice as many. */
  words: number;
  /** The maximum size of any column's dictionary. */
  codes: number;
  /** The maximum number of documents. */
  documents: number;
}

/** With this proportion of its codes used, a shard closes between documents. A split document is slower to load. */
const CLOSE_AT_CODE_PROPORTION = 0.93;

/**
 * A shard's own postings save reading its codes again to build the corpus's. For a full shard of this many documents,
 * they add about a tenth to its size.
 */
const MAX_DOCUMENTS_WITH_POSTINGS = 32;

export interface FinishedDocument {
  path: string;
  size: number;
  part: string;
  metadata: Metadata[];
  wordCount: number;
  hash: number;
  flags: number;
  tail: string;
  tailTags: string;
  spans: [kind: string, span: StoredSpan][];
  cleaning?: CleaningLog;
}

export class ShardBuilder {
  readonly #limits: ShardLimits;
  readonly #encoder: DictionaryEncoder;
  readonly #annotations = new AnnotationColumns();
  readonly #documents: FinishedDocument[] = [];
  readonly #documentEnds: number[] = [];
  /** The frequency of each word code at the end of each document, while the shard may get postings. */
  readonly #runningCounts: Uint32Array[] = [];

  /** The caller adds the words through `encoder`, which belongs to this shard until `seal`. */
  constructor(limits: ShardLimits, encoder: DictionaryEncoder) {
    this.#limits = limits;
    this.#encoder = encoder;
    encoder.startShard();
  }

  get wordCount(): number {
    return this.#encoder.wordCount;
  }

  get isEmpty(): boolean {
    return this.wordCount === 0 && this.#documents.length === 0;
  }

  /** Whether to close the shard, given that a document has just ended. */
  get shouldClose(): boolean {
    const { words, codes, documents } = this.#limits;
    return (
      this.wordCount >= words ||
      this.#documents.length >= documents ||
      this.#maxCodeCount >= CLOSE_AT_CODE_PROPORTION * codes
    );
  }

  /** The number of further words that are certain to fit, even if each needs a new code. */
  get remainingCapacity(): number {
    return Math.min(2 * this.#limits.words - this.wordCount, this.#limits.codes - this.#maxCodeCount);
  }

  /** The size of the largest dictionary. */
  get #maxCodeCount(): number {
    const { wordDictionary, gapDictionary } = this.#encoder;
    return Math.max(wordDictionary.size, gapDictionary.size, this.#annotations.maxCodeCount);
  }

  /** Sets the last word's `value` in the column `name`. */
  annotate(name: ColumnName, value: string, statistics: DocumentStatistics): void {
    if (value) statistics.hash = this.#annotations.setValue(this.wordCount - 1, name, value, statistics.hash);
  }

  /** Sets the last word's `tags`. */
  setTags(tags: Tags, statistics: DocumentStatistics): void {
    statistics.hash = this.#annotations.setTags(this.wordCount - 1, tags, statistics.hash);
  }

  addDocument(document: FinishedDocument): void {
    this.#documents.push(document);
    this.#documentEnds.push(this.wordCount);
    if (this.#documents.length <= MAX_DOCUMENTS_WITH_POSTINGS)
      this.#runningCounts.push(this.#encoder.getColumn("word").counts.slice());
  }

  /** Adds the shard's parts to `writer`, which the caller saves. `unfinished` continues in the next shard. */
  seal(writer: RecordWriter, unfinished?: Pick<FinishedDocument, "path" | "part">): StoredShard {
    const documents = this.#documents;
    /** Adds a part that building the manifest reads. */
    const addIndexPart = (part: unknown) => writer.add(part, true);
    const addDocumentArray = (key: "wordCount" | "hash" | "flags") =>
      addIndexPart(Uint32Array.from(documents, (document) => document[key]));
    const spans: SpanTable = {};
    documents.forEach((document, row) => {
      for (const [kind, span] of document.spans) (spans[kind] ??= []).push(span.with(0, row) as StoredSpan);
    });
    const table = createDocumentTable(documents);
    const shard: StoredShard = {
      words: this.wordCount,
      documents: documents.length,
      names: [formatDocumentName(documents[0] ?? unfinished), formatDocumentName(unfinished ?? documents.at(-1)!)],
      runsOn: unfinished !== undefined,
      codes: {},
      dictionaries: {},
      outline: {
        lengths: addDocumentArray("wordCount"),
        hashes: addDocumentArray("hash"),
        flags: addDocumentArray("flags"),
      },
      table: addIndexPart(table),
      ...addSpanTable(writer, spans),
      ...addCleaningTable(
        writer,
        documents.map(({ cleaning }) => cleaning),
      ),
      ...summarizeFields(table),
    };
    const columns = [
      ...(["word", "gap"] as const).map((name) => ({ name, ...this.#encoder.getColumn(name) })),
      ...this.#annotations.finish(this.wordCount),
    ];
    // The dictionaries are adjacent in the record, so that their reads are coalesced.
    for (const { name, dictionary, counts } of columns) {
      const { bytes, offsets } = dictionary.pack();
      shard.dictionaries[name] = {
        bytes: addIndexPart(bytes),
        offsets: addIndexPart(offsets),
        counts: addIndexPart(counts),
      };
    }
    for (const { name, codes, counts } of columns) shard.codes[name] = writer.add(packCodes(codes, counts));
    if (documents.length <= MAX_DOCUMENTS_WITH_POSTINGS) {
      const rowEnds = [...this.#documentEnds, this.wordCount];
      const attributes = columns.filter(({ name }) => isAttribute(name));
      shard.postings = Object.fromEntries(
        attributes.map(({ name, codes, counts }) => [
          name,
          addIndexPart(
            name === "word"
              ? encodeRunningCounts([...this.#runningCounts, counts])
              : invertCodes(codes, counts, rowEnds),
          ),
        ]),
      );
    }
    return shard;
  }
}

/** Returns the fields of a shard that describe `spans`. */
export function addSpanTable(writer: RecordWriter, spans: SpanTable) {
  const spanKinds = Object.keys(spans);
  const divisionTypes = [...new Set(spans.div?.flatMap((span) => span[3]?.type?.toLowerCase() || []))];
  return { ...(spanKinds.length > 0 && { spans: writer.add(spans) }), spanKinds, divisionTypes };
}

/** Returns the field of a shard that has `logs`, which are by row. */
export function addCleaningTable(writer: RecordWriter, logs: (CleaningLog | undefined)[]) {
  return logs.some(Boolean) && { cleaning: writer.add(Object.fromEntries(logs.entries())) };
}

export function createDocumentTable(
  documents: readonly Pick<FinishedDocument, "path" | "size" | "part" | "metadata" | "tail" | "tailTags">[],
): DocumentTable {
  // Columns are cached by the exact spelling of a name, because computing the field key for every value is slow.
  const byKey = new Map<string, [name: string, values: string[]]>();
  const bySpelling = new Map<string, string[]>();
  const addColumn = (name: string) => {
    if (!byKey.has(getFieldKey(name))) byKey.set(getFieldKey(name), [name.trim(), documents.map(() => "")]);
    bySpelling.set(name, byKey.get(getFieldKey(name))![1]);
    return bySpelling.get(name)!;
  };
  documents.forEach(({ metadata }, row) => {
    for (const fields of metadata) {
      for (const name of Object.keys(fields)) (bySpelling.get(name) ?? addColumn(name))[row] = fields[name].trim();
    }
  });
  return {
    paths: documents.map((document) => document.path),
    sizes: documents.map((document) => document.size),
    parts: documents.map((document) => document.part),
    tails: documents.map((document) => document.tail),
    tailTags: documents.map((document) => document.tailTags),
    fields: [...byKey.values()],
  };
}
