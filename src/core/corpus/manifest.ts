// The stored form of a corpus, which docs/stored-format.md also documents. Every property name here is a stored key, so
// a change needs a migration. An extent holds a little-endian typed array or UTF-8 JSON, as its comment says.
import type { TableMapping } from "../../api/read-options";
import type { WordRules } from "../../api/word-rules";
import type { DictionarySummary } from "../../api/common";
import type { CorpusSummary } from "../../api/corpus";
import type { ModelAnnotation } from "./annotation/model-annotation";
import type { StoredCoding } from "./coding/stored";

/** A byte range of one immutable stored record. */
export interface Extent {
  /** The record's key in the `records` store. */
  record: string;
  /** The offset of the first byte. */
  start: number;
  /** The offset after the last byte. */
  end: number;
  /** The unsigned 32-bit checksum of the bytes, which every read verifies. */
  checksum: number;
}

export const getExtentKey = ({ record, start, end }: Extent) => `${record} ${start} ${end}`;

export type ReadExtent = (extent: Extent) => Promise<ArrayBuffer>;

/** Builds one record. */
export interface RecordWriter {
  /** Appends a typed array as its bytes, and any other value as JSON. `isReadSoon` is a hint for the store. */
  add(part: unknown, isReadSoon?: boolean): Extent;
  /** Copies the parts synchronously, so the caller may reuse their buffers before the promise resolves. */
  save(): Promise<void>;
}

/** Reads and writes records. A saved record is not part of any corpus until a committed entry refers to it. */
export interface RecordStore {
  read: ReadExtent;
  createWriter(): RecordWriter;
}

/** Saves `part` as a record of its own. */
export async function saveRecord(records: RecordStore, part: unknown): Promise<Extent> {
  const writer = records.createWriter();
  const extent = writer.add(part);
  await writer.save();
  return extent;
}

/**
 * A column has one string per word.
 * - An attribute is the word itself or one of its annotations.
 * - `gap` is the text between the previous word, or the start of the document, and this word.
 * - `written` is "" or, where the displayed text differs from the word, "=" followed by that text.
 * - `gapTags` is "" or the gap's annotated tokens, as a JSON list of `[text, tags]`.
 */
export type ColumnName = string;

export type Columns<T> = Partial<Record<ColumnName, T>>;

/** The maximum number of words loaded from each neighbouring shard, where a document crosses into it. */
export const MARGIN_WORDS = 1024;

/** A code has 16 bits, and a loaded shard also needs a code for each word of both margins. */
export const MAX_CODES = 2 ** 16 - 2 * MARGIN_WORDS;

/** A shard as an import writes it. It is self-contained, so lexicons can be rebuilt from shards. */
export interface StoredShard {
  /** The number of words in the shard. */
  words: number;
  /** The number of documents that end in the shard. `outline`, `table` and `spans` describe exactly these. */
  documents: number;
  /** The names of the shard's first and last document, complete or not, for reporting what corruption has lost. */
  names: [first: string, last: string];
  /** Whether the last document continues in the next shard. */
  runsOn: boolean;
  /** By column: each word's dictionary code, encoded by `packCodes`. An absent column is "" for every word. */
  codes: Columns<Extent>;
  /**
   * By column: the shard's distinct values, indexed by code. Code 0 is "". `bytes` is their concatenated UTF-8,
   * `offsets` a Uint32 byte offset per code followed by the total length, and `counts` a Uint32 frequency per code.
   */
  dictionaries: Columns<Record<"bytes" | "offsets" | "counts", Extent>>;
  /** By attribute, the result of `invertCodes`. Only a shard of a few documents has it, for which it is small. */
  postings?: Columns<Extent>;
  /** The lengths, hashes and flags of the documents. */
  outline: Omit<DocumentOutline<Extent>, "ids">;
  /** JSON: a `DocumentTable`. */
  table: Extent;
  /** JSON: a `SpanTable`. Absent if the documents have no stored spans. */
  spans?: Extent;
  /** JSON: a `CleaningTable`. Absent if no cleaning rule changed the documents. */
  cleaning?: Extent;
  /** The keys of the `SpanTable`. */
  spanKinds: string[];
  /** The distinct `type` attributes of its `div` spans, in lower case. Formats 1 and 2 lack it. */
  divisionTypes?: string[];
  /** For each field with a value in `table`: its name, and the mask of the `ValueFormat`s that match all its values. */
  readings: [field: string, formats: number][];
  /** The profile of each field, in the order of `readings`. Older shards lack it. */
  profiles?: [field: string, profile: ValueProfile][];
}

/** Statistics of one field's values in a shard, without missing values. Profiles of several shards can be merged. */
export interface ValueProfile {
  /** The number of documents whose value is a number or a date in some format. */
  numericCount: number;
  /** The number of documents with any other value. */
  otherCount: number;
  /** The first such other value, truncated to 60 UTF-16 units. */
  other?: string;
  /** The minimum number of decimals among values such as 1.5. */
  minDecimals?: number;
  /** The maximum number of decimals among those values that end in 0, such as 1.10. */
  maxPaddedDecimals?: number;
}

/** A shard as a manifest lists it. */
export interface ShardEntry extends StoredShard {
  /** By column: a Uint32 per dictionary code, which is the id of its form in the column's lexicon. */
  forms: Columns<Extent>;
}

/** The names and metadata of a shard's documents. Each array of values has one row per document. */
export interface DocumentTable {
  /** The path of the document's file. */
  paths: string[];
  /** The size of that file in bytes. */
  sizes: number[];
  /** The document's name within its file, or "" if the file is one document. */
  parts: string[];
  /** The text after the document's last word. */
  tails: string[];
  /** The annotated tokens in that text, in the format of the `gapTags` column. */
  tailTags: string[];
  /** Each metadata field's values as written and trimmed, with "" where a document has none. */
  fields: [name: string, values: string[]][];
}

/** The spans of a shard's documents by kind, in order of opening. */
export type SpanTable = Record<string, StoredSpan[] | undefined>;

/**
 * `row` is the document's row in the shard. The span covers that document's words from `start` up to `end`.
 * `startMarks` and `endMarks` count the marks (see `splitGap`) that precede each edge in the gap before the word at
 * `start` and at `end`, or in the document's tail. Formats 1 and 2 lack them.
 */
export type StoredSpan = [
  row: number,
  start: number,
  end: number,
  attributes?: Record<string, string>,
  startMarks?: number,
  endMarks?: number,
];

/** In a cleaning rule's output, the `length` UTF-16 units at `offset` stand for `original`. */
export type TextEdit = [offset: number, length: number, original: string];

/** The start of a span or, without `attributes`, the end of the innermost one of its kind. */
export type LoggedSpanEdge = [offset: number, kind: string, attributes?: Record<string, string>];

/** What restores a cleaned document. */
export interface CleaningLog {
  /** The edits of each rule that changed the text, in order. */
  edits: TextEdit[][];
  /** The edges of the document's spans in the original text, in order. */
  edges: LoggedSpanEdge[];
}

/** By the row of a shard's document. */
export type CleaningTable = Partial<Record<number, CleaningLog>>;

/** The bits of a document's `flags`. */
export const DocumentFlag = {
  /** Its file supplied the tokens, so a change of word rules does not tokenise it again. */
  PRETOKENIZED: 1,
  /** Its lines are hard-wrapped, so a single line break does not end a paragraph. */
  HARD_WRAPPED: 2,
  /** Its file supplied the sentences, which are stored as spans. */
  SOURCE_SENTENCES: 4,
  /** Its file supplied the paragraphs, which are stored as spans. */
  SOURCE_PARAGRAPHS: 8,
  /** Its file supplied lemmas. */
  SOURCE_LEMMAS: 16,
  /** A model supplied what PRETOKENIZED, SOURCE_SENTENCES and SOURCE_LEMMAS report. The hash is the plain text's. */
  MODEL_ANNOTATED: 32,
  /** That model supplied all its sentences. */
  MODEL_SENTENCES: 64,
} as const;

/** Parallel arrays with a Uint32 per document, in corpus order. */
export type DocumentOutline<T> = {
  /** The document's permanent id. Ids ascend. */
  ids: T;
  /** Its length in words. */
  lengths: T;
  /** A hash of its name, text and annotations. */
  hashes: T;
  /** Its `DocumentFlag` bits. */
  flags: T;
};

/** One column's forms and types over the whole corpus. Form 0 and type 0 are "". */
export type LexiconParts<T> = {
  /** The concatenated UTF-8 of the forms. */
  formBytes: T;
  /** A Uint32 offset into `formBytes` per form, followed by the total length. */
  formOffsets: T;
  /** The concatenated UTF-8 of the types. A column that is not an attribute has only type 0. */
  typeBytes: T;
  /** A Uint32 offset into `typeBytes` per type, followed by the total length. */
  typeOffsets: T;
  /** A Uint32 per form: the id of its type. */
  typeOf: T;
  /** A Uint32 per form: its frequency. */
  counts: T;
};

/** The count of each form of one column in each of some consecutive documents. */
export interface PostingsSegment {
  /** Three Uint32 per block of `lists`: its last form, the offset of its end in `lists`, and its checksum. */
  directory: Extent;
  /** A list of document indexes and counts for each form, in the encoding of postings/encoding.ts. */
  lists: Extent;
}

export interface WordLists {
  /** Maps a folded word to its standard spelling. */
  spellings: [word: string, value: string][];
  /** Maps a folded word to its lemma. */
  lemmas: [word: string, value: string][];
  /** The text of the list files, which is parsed again when the language, and with it the folding, changes. */
  texts?: { spellings?: string; lemmas?: string };
}

/** A scanned page. Offsets are in UTF-16 units from the document's start, as those of a coded passage are. */
export interface StoredPage {
  /** The page number, as a citation shows it. */
  label: string;
  /** The size of the page, in the unit of `boxes`. It is 0 if the file did not state it. */
  width: number;
  height: number;
  /** The offset of its first character, and the offset after its last one. */
  start: number;
  end: number;
  /** The offsets of each word or line, and its rectangle from the page's top left corner. */
  boxes: [start: number, end: number, left: number, top: number, width: number, height: number][];
}

/** The page images of one document. */
export interface StoredPageImages {
  documentId: number;
  /** JSON: `StoredPage[]`. */
  layout: Extent;
  /** For each of those pages, a PNG, JPEG or WebP file, or null if it has none. */
  images: (Extent | null)[];
}

/** A WordPiece vocabulary. */
export interface StoredVocabulary {
  /** The user's name for it, which is also its entry's name. */
  name: string;
  /** The number of pieces. */
  size: number;
  /** Whether it converts text to lower case before splitting. */
  lowercase: boolean;
  /** The corpus that it was trained on, as of that time. Absent for a vocabulary that was not trained here. */
  source?: Pick<Manifest, "id" | "name" | "nextId" | "documents">;
  /** JSON: a `PieceVocabulary`. */
  extent: Extent;
}

/** A user's dictionary of categories. */
export interface StoredDictionary extends DictionarySummary {
  /** JSON: a `Dictionary`. */
  extent: Extent;
}

export const summarizeDictionary = ({ extent: _extent, ...summary }: StoredDictionary): DictionarySummary => summary;

/** One revision of a corpus. */
export interface Manifest {
  /** A random id that a rename does not change. It is the owner in the keys of the corpus's other entries. */
  id: string;
  /** The user's name for the corpus, which is also its entry's name. */
  name: string;
  /** 1 after the first import. Each committed change, including an undo, adds 1. */
  revision: number;
  /** The language and the tokenisation rules. */
  rules: WordRules;
  /** `extent` is JSON: `WordLists`. The numbers are the lengths of the two lists. Absent if both are empty. */
  lists?: { extent: Extent; spellings: number; lemmas: number };
  /** Present once a model has annotated a document. */
  annotation?: ModelAnnotation;
  /** The user's stop list. Absent while the language's default list applies. */
  stopWords?: string[];
  /** The user's stop list as it was before the last change that removed words from it. */
  previousStopWords?: string[];

  /** The number of documents. */
  documents: number;
  /** The number of words. */
  tokens: number;
  /** The number of types in the `word` lexicon, without the empty type. */
  types: number;
  /** 16 hexadecimal digits: a hash of the documents' hashes in order, `rules` and the word lists, but not metadata. */
  fingerprint: string;
  /** The id that the next imported document gets. Ids are never reused. */
  nextId: number;

  /**
   * The ids, lengths, hashes and flags of all documents. `outline.lengths.record` identifies this revision's text, and
   * `outline.ids.record` that text with its division into shards.
   */
  outline: DocumentOutline<Extent>;
  /** The lexicon of each column that the corpus has. `word` and `gap` are always present. */
  lexicons: Columns<LexiconParts<Extent>>;
  /** The shards, in corpus order. */
  shards: ShardEntry[];
  /** By attribute: its segments, in corpus order. A revision from format 1 or 2 lacks this until it is upgraded. */
  postings?: Columns<PostingsSegment[]>;
  /** Adjacent copies of shards' small tables, by the `getExtentKey` of the original. Any table may lack one. */
  tableCopies?: Partial<Record<string, Extent>>;
  /** The `ValueFormat` that the user chose for a field, by the field's key (see `getFieldKey`). */
  chosenReadings: [fieldKey: string, format: number][];
  /** How imported tables were mapped to documents, latest first. A table with the same columns reuses its mapping. */
  tableMappings?: TableMapping[];
  /** The column on which a metadata table was last joined. */
  joinColumn?: string;
  /** The call that created this revision, if the corpus's `undo` entry holds the previous revision. */
  undoable?: CorpusSummary["undoable"];

  /**
   * The named subcorpora. `documents` is the number of documents, and `ids` has their ids as Uint32. `filter` is JSON:
   * a `RangeFilter`, which selects parts of those documents. It is absent if they are whole.
   */
  subcorpora: { name: string; documents: number; ids: Extent; filter?: Extent }[];
  /** The codebook and the coded passages. The revision that a model pins has none. */
  coding?: StoredCoding;
  /** The user's dictionaries, oldest first. */
  dictionaries?: StoredDictionary[];
  /** JSON: `EntityEdit[]`, the user's aliases, names and kinds of entities. Absent if there are none. */
  entityEdits?: Extent;
  /** The documents that have page images, in corpus order. The revision that a model pins has none. */
  pageImages?: StoredPageImages[];
  /** Never in a corpus's entry. A scope with `pieces` adds it, so that a model pins its vocabulary with its text. */
  vocabulary?: StoredVocabulary;
}

/** These fields only make reading faster, so neither a model nor a project file retains them. */
export const omitIndexes = ({ postings: _postings, tableCopies: _copies, ...manifest }: Manifest): Manifest => manifest;

/** Returns what a model stores of the revision that it was trained on. */
export const toPinnedManifest = ({ pageImages: _pageImages, coding: _coding, ...manifest }: Manifest) =>
  omitIndexes(manifest);

/** Returns the runs of shards that no document crosses, each with its documents from `first` up to `end`. */
export function groupShards<Shard extends StoredShard>({ shards }: { shards: Shard[] }) {
  const groups: { shards: Shard[]; first: number; end: number }[] = [];
  shards.forEach((shard, index) => {
    const end = groups.at(-1)?.end ?? 0;
    if (!shards[index - 1]?.runsOn) groups.push({ shards: [], first: end, end });
    groups.at(-1)!.shards.push(shard);
    groups.at(-1)!.end += shard.documents;
  });
  return groups;
}

const isContainer = (value: unknown): value is object =>
  typeof value === "object" && value !== null && !ArrayBuffer.isView(value);

const isExtent = (value: object): value is Extent => "record" in value && "checksum" in value;

/** Returns every extent at any depth of a manifest or other stored value. */
export function listExtents(value: unknown): Extent[] {
  if (!isContainer(value)) return [];
  return isExtent(value) ? [value] : Object.values(value).flatMap(listExtents);
}

/** Returns a deep copy of `value` with `replace` applied to every extent. */
export function mapExtents<T>(value: T, replace: (extent: Extent) => Extent): T {
  if (!isContainer(value)) return value;
  if (isExtent(value)) return replace(value) as T;
  if (Array.isArray(value)) return value.map((item: unknown) => mapExtents(item, replace)) as T;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapExtents(item, replace)])) as T;
}

export const countStoredBytes = (value: unknown) =>
  listExtents(value).reduce((sum, { start, end }) => sum + end - start, 0);
