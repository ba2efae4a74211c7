// The compute settings, and operations on whole corpora.
import * as z from "zod";
import { corpusIdFields, corpusFields, name } from "../../api/common";
import { listChanges, ruleChanges } from "../../api/word-rules";
import type { CorpusSummary } from "../../api/corpus";
import { computeSettings, type SystemInfo } from "../../api/system";

export const corporaRequests = {
  /** Changes the given compute settings until the page is closed. */
  configure: computeSettings,
  /** Returns the compute settings and the hardware in use. */
  system: z.strictObject({}),
  /** Returns the summary of every stored corpus. */
  listCorpora: z.strictObject({}),
  /** Returns the summary of one corpus. */
  summary: z.strictObject(corpusFields),
  /** Renames a corpus, and returns its summary. */
  renameCorpus: z.strictObject({
    ...corpusFields,
    /** The new name, which no other corpus may have. */
    to: name,
  }),
  /** Deletes a corpus with its models, subcorpora, labels and notebook. */
  deleteCorpus: z.strictObject({ ...corpusFields, ...corpusIdFields }),
  /**
   * Splits the stored text into words again, with other rules or lists. Document ids, metadata, subcorpora and labels
   * are preserved.
   */
  changeRules: z.strictObject({
    ...corpusFields,
    /** The word rules to change. */
    rules: ruleChanges.default({}),
    /** The spelling and lemma lists to change. */
    lists: listChanges.default({}),
  }),
  /** Returns a corpus's stop list. */
  stopWords: z.strictObject(corpusFields),
  /** Replaces a corpus's stop list, and returns the new list. */
  setStopWords: z.strictObject({
    ...corpusFields,
    /**
     * The stop words. A string is split at spaces, commas and semicolons. Without this field, the language's default
     * list is restored.
     */
    words: z.array(z.string()).optional(),
  }),
};

interface CorporaResults {
  configure: void;
  system: SystemInfo;
  listCorpora: CorpusSummary[];
  summary: CorpusSummary;
  renameCorpus: CorpusSummary;
  deleteCorpus: void;
  changeRules: CorpusSummary;
  stopWords: StopList;
  setStopWords: StopList;
}

declare module "../../api" {
  interface FeatureApis {
    corpora: { requests: typeof corporaRequests; results: CorporaResults };
  }
}

/** A corpus's stop list. */
interface StopList {
  /** The stop words. */
  words: string[];
  /** False if it is the language's default list. */
  edited: boolean;
  /** The edited list before the last change that removed words from it. Set it again to undo that change. */
  previous?: string[];
}
