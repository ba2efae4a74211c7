// Importing files into a corpus.
import * as z from "zod";
import { corpusIdFields, corpusFields, nonNegativeInteger } from "../../api/common";
import { readOptions, type FileReport, type TableSurvey } from "../../api/read-options";
import type { CleaningPreview } from "../../api/cleaning";
import { listChanges, ruleChanges, type WordRules } from "../../api/word-rules";
import type { FieldValues, CorpusSummary } from "../../api/corpus";
import { inputFile, metadataSourceFields, type MetadataJoin, type SkippedFile } from "../../api/files";

const importFile = inputFile
  .extend({
    /** The start and end of the file's bytes in `data`, if that holds several files. */
    range: z.tuple([z.int().min(0), z.int().min(0)]).optional(),
  })
  .refine(
    ({ data, range }) => !range || (range[0] <= range[1] && range[1] <= data.size),
    "has a range outside its data",
  )
  .meta({ id: "ImportFile", description: "A file to import." });

export type ImportFile = z.infer<typeof importFile>;

const importFields = {
  /** The files to import. Archives are extracted. */
  files: z.array(importFile).min(1, "needs at least one file"),
  ...readOptions.shape,
  ...metadataSourceFields,
  /**
   * Whether a table among the files is used as metadata if its rows name the other files. If false, it is imported as
   * text.
   */
  findMetadataTables: z.boolean().default(true),
  /**
   * What happens to a file that has the path of one in the corpus, but different content. "replace" updates the stored
   * documents to match it, and "keep-both" adds it under a numbered name.
   */
  changedFiles: z.enum(["skip", "replace", "keep-both"]).default("skip"),
  /** The word rules of a new corpus. An existing corpus keeps its own. */
  rules: ruleChanges.default({}),
  /** The spelling and lemma lists of a new corpus. */
  lists: listChanges.default({}),
};

export const importingRequests = {
  /** Returns the first documents as an import would read them, and stores nothing. */
  previewImport: z.strictObject({
    ...importFields,
    /** The name of the corpus that the files would be added to, whose rules then apply. */
    corpus: corpusFields.corpus.optional(),
  }),
  /** Estimates a table's size and its columns' values from chunks that are spread across the file. */
  surveyTable: z.strictObject({
    /** The table. */
    file: inputFile,
    ...readOptions.shape,
  }),
  /** Creates a corpus or adds documents to one, atomically. It rejects if no document is added or replaced. */
  importFiles: z.strictObject({
    ...corpusFields,
    /** The `id` that the corpus of this name must have, or null if no corpus may have the name yet. */
    corpusId: corpusIdFields.corpusId.nullable(),
    ...importFields,
    /** The maximum length of the report's `read` and `skipped`. Further entries are in `more`. */
    listed: z.int().min(1).optional(),
  }),
  /**
   * Undoes an import, given the fields of its report's `added`, and returns the corpus's summary. If no document
   * remains, it deletes the corpus and returns undefined. An import that replaced documents can be undone only until
   * the corpus next changes.
   */
  undoImport: z.strictObject({
    ...corpusFields,
    ...corpusIdFields,
    /** The id of the first document that the import added. */
    firstId: nonNegativeInteger,
    /** The number of documents that the import added. */
    documents: nonNegativeInteger,
    /** The revision that the import created. If it is still current, the previous revision is restored. */
    revision: nonNegativeInteger.optional(),
    /** Whether the import replaced stored documents. */
    hasReplaced: z.boolean().default(false),
  }),
};

interface ImportingResults {
  previewImport: ImportPreview;
  surveyTable: TableSurvey & {
    /** The estimated size of the table as a stored corpus, in bytes. */
    storedBytes: number;
  };
  importFiles: ImportReport;
  undoImport: CorpusSummary | undefined;
}

declare module "../../api" {
  interface FeatureApis {
    importing: { requests: typeof importingRequests; results: ImportingResults };
  }
}

/** A file that has the path of one in the corpus, but different content. */
export interface ChangedFile {
  /** The path of the file. */
  path: string;
  /** The number of documents that only the new file has. */
  addedCount: number;
  /** The number of documents that only the stored version has. */
  removedCount: number;
  /** The number of documents that differ only in their metadata. */
  updatedCount: number;
}

export interface ImportPreview {
  /** The number of files to import, after archives are extracted. */
  files: number;
  /** The total size of those files, in bytes. */
  bytes: number;
  /** The word rules that would apply. */
  rules: WordRules;
  /** What the cleaning rules change in the first documents, if there are any rules. */
  cleaning?: CleaningPreview;
  /** How the previewed files were read. */
  read: FileReport[];
  /** The first documents. */
  documents: {
    /** The name of the document. */
    name: string;
    /** The document's metadata, by field name. */
    metadata: FieldValues;
    /** The start of the document's text. */
    text: string;
    /** The start offset and the exclusive end offset of each word in `text`. */
    words: [number, number][];
    /** The headings of the document's chapters. */
    chapters: string[];
    /** False if the file is too large to preview completely, so that `chapters` may lack the later ones. */
    hasAllChapters: boolean;
  }[];
  /** The files that are already known to be skipped. */
  skipped: SkippedFile[];
  /** Remarks on the import as a whole, such as the detected language. */
  notes: string[];
  /** How the rows of each metadata table are matched with documents. */
  joins: MetadataJoin[];
  /** The files that differ from their stored versions. */
  changedFiles: ChangedFile[];
  /** The project files among the files or in their archives, which `openProject` can open. */
  projects: {
    /** The path of the project file. */
    path: string;
    /** Its content. */
    data: Blob;
  }[];
}

/** The corpus's summary after an import, and what was imported. */
export interface ImportReport extends CorpusSummary {
  /** What the import added. Pass these fields to `undoImport` to undo it. */
  added: {
    /** The `id` of the corpus. */
    corpusId: string;
    /** The id of the first added document. The others follow consecutively. */
    firstId: number;
    /** The number of documents that were added. */
    documents: number;
    /** The revision that the import created. */
    revision: number;
    /** Whether stored documents were replaced. */
    hasReplaced: boolean;
  };
  /** How each imported file was read. */
  read: FileReport[];
  /** The files that were not imported. */
  skipped: SkippedFile[];
  /**
   * With `listed`, the further entries. Each Blob has JSON of the form `{ read, skipped }`, with at most `listed`
   * entries in each list.
   */
  more?: Blob[];
  /** Remarks on the import as a whole, such as the detected language or file names that do not match the pattern. */
  notes: string[];
}
