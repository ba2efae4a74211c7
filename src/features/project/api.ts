// Project files, the integrity of stored data, and interrupted imports.
import * as z from "zod";
import { corpusFields, name } from "../../api/common";
import type { DamageReport, CorpusSummary, UnfinishedImport } from "../../api/corpus";

export const projectRequests = {
  /** Returns a project file, which has corpora with everything that belongs to them. */
  exportProject: z.strictObject({
    /** The names of the corpora to export. By default, all. */
    corpora: z.array(name).min(1).optional(),
    /**
     * Whether to include models, vocabularies and detached coded passages that contain words of removed documents or of a corpus that is not
     * exported.
     */
    includeRemovedText: z.boolean().default(false),
  }),
  /**
   * Adds the contents of a project file atomically, and returns the summaries of its corpora. A name that is in use
   * gets a number.
   */
  openProject: z.strictObject({
    /** The project file. */
    file: z.instanceof(Blob),
  }),
  /** Verifies the checksums of all stored data of a corpus and of what belongs to it. */
  checkCorpus: z.strictObject(corpusFields),
  /** Discards what `checkCorpus` reports as lost, rebuilds the corpus from the rest, and returns its summary. */
  repairCorpus: z.strictObject(corpusFields),
  /** Lists the imports that were interrupted, as by closing the tab. Importing the same files again resumes one. */
  unfinishedImports: z.strictObject({}),
  /** Deletes the stored data of an interrupted import. */
  discardUnfinishedImport: z.strictObject(corpusFields),
};

export interface ProjectResults {
  exportProject: {
    /** The project file. */
    file: Blob;
    /** The items that were not exported. */
    omitted: OmittedItem[];
    /** The same omissions as sentences for display. */
    notes: string[];
  };
  openProject: CorpusSummary[];
  checkCorpus: DamageReport;
  repairCorpus: CorpusSummary;
  unfinishedImports: UnfinishedImport[];
  discardUnfinishedImport: void;
}

declare module "../../api" {
  interface FeatureApis {
    project: { requests: typeof projectRequests; results: ProjectResults };
  }
}

/** An item that is not in a project file unless `includeRemovedText` is set. */
export interface OmittedItem {
  /** The kind of item. */
  kind: "model" | "vocabulary" | "coding";
  /** The name of the model or vocabulary, or of the corpus whose detached coded passages were omitted. */
  name: string;
  /** The text that it contains, such as `text removed from "Letters"`. */
  content: string;
}
