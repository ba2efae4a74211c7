// The descriptions of a corpus and of its documents that many calls return.
import type { AnnotatorInfo } from "./annotators";
import type { Attribute, DictionarySummary } from "./common";
import type { WordRules } from "./word-rules";

/** A description of a corpus. */
export interface CorpusSummary {
  /** An identifier that survives renaming and is never reused. */
  id: string;
  /** The name of the corpus. */
  name: string;
  /** The number of documents. */
  documents: number;
  /** The number of words. Punctuation is not counted. */
  tokens: number;
  /** The number of distinct words, ignoring letter case. */
  types: number;
  /** A number that increases with every change to the corpus, its metadata, stop list, subcorpora or coding. */
  revision: number;
  /** A hash that is equal for two corpora with the same documents, text, order and word rules. */
  fingerprint: string;
  /** The rules that split the text into words. */
  rules: WordRules;
  /** The model that annotated the documents that did not bring their own tokens. */
  annotator?: AnnotatorInfo;
  /** The sizes of the word lists that are applied. */
  lists: {
    /** The number of entries in the spelling list. */
    spellings: number;
    /** The number of entries in the lemma list. */
    lemmas: number;
  };
  /** The attributes that a scope can count in this corpus. */
  attributes: Attribute[];
  /** The kinds of span and types of division, which a condition or a CQL query can name. */
  spans: string[];
  /** The metadata fields. */
  fields: MetadataField[];
  /** The stored subcorpora. */
  subcorpora: {
    /** The name of the subcorpus. */
    name: string;
    /** The number of its documents. */
    documents: number;
    /** True if it has only parts of those documents, such as one speaker's speeches. */
    partial?: boolean;
  }[];
  /** The names of the codes that are on any passage or concordance line, oldest first. */
  labels: string[];
  /** The dictionaries, oldest first. */
  dictionaries: DictionarySummary[];
  /** The size of the corpus in the browser's storage, without its models, in bytes. */
  storedBytes: number;
  /** The call that made the last change, if that change can still be undone. */
  undoable?: "importFiles" | "addMetadata";
}

/** A metadata field of a corpus. */
export interface MetadataField {
  /** The name of the field. */
  name: string;
  /** The type that its values are read as. */
  type: "text" | "number" | "date";
  /** Why a field that looks like dates or numbers is read as text, and how to change that. */
  doubt?: string;
}

/** Metadata by field name. Dates are YYYY, YYYY-MM or YYYY-MM-DD. A field without a value is absent. */
export type FieldValues = Record<string, string | number>;

/** A description of a document. */
export interface DocumentRow {
  /** An identifier that is stable while the document is in the corpus, and is never reused. */
  id: number;
  /** The file's path, followed by `#` and the part's name if the file has several documents. */
  name: string;
  /** A short name for display. */
  title: string;
  /** The number of words. */
  words: number;
  /** The document's values by field name. Dates are YYYY, YYYY-MM or YYYY-MM-DD. Empty fields are absent. */
  metadata: FieldValues;
}

/** The stored data of a corpus that is missing or corrupt. */
export interface DamageReport {
  /** True if nothing is damaged. */
  whole: boolean;
  /** The ranges of consecutive documents whose text is lost. */
  documents: {
    /** The number of documents in the range. */
    count: number;
    /** The name of the first document. */
    first: string;
    /** The name of the last document. */
    last: string;
  }[];
  /** Descriptions of other lost data, such as `the model "War"`. */
  others: string[];
}

/** An import that was interrupted and can be resumed. */
export interface UnfinishedImport {
  /** The name of the corpus that was being imported into. */
  corpus: string;
  /** The size of the data that was stored before the interruption, in bytes. */
  storedBytes: number;
}
