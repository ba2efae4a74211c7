// Coding: a nested codebook, the passages that coders give its codes, and their agreement.
import * as z from "zod";
import {
  corpusFields,
  nonEmptyString,
  nonNegativeInteger,
  pageFields,
  scopeFields,
  type AnalysisResult,
} from "../../api/common";

import { hitFields } from "../concordance/api";
import type {
  Codebook,
  CodeCountRow,
  CodedPassageRow,
  CodedRange,
  CodingAgreement,
  DetachedPassageRow,
  DisagreementRow,
  MergeReport,
} from "./api-results";

export const codeName = nonEmptyString.max(100);
export const coderName = z.string().trim().max(100);
const note = z.string().trim().max(100_000);
export const colour = z.string().regex(/^#[\da-f]{6}$/i, 'must have the form "#rrggbb"');

const codeProperties = {
  /** The name of the code to nest it in, or "" for none. */
  parent: z.string().optional(),
  /** Its colour, as "#rrggbb". */
  colour: colour.optional(),
  /** What the code means, and when to apply it. */
  definition: note.optional(),
  /** Any further notes on the code. */
  memo: note.optional(),
};

const passageAddress = z
  .strictObject({
    /** The id of the passage's document. */
    documentId: nonNegativeInteger,
    /** The position of its first word in the document, from 0. */
    position: nonNegativeInteger,
    /** Its length in words. */
    length: z.int().min(1),
  })
  .meta({ id: "PassageAddress", description: "Consecutive words of one document." });
export type PassageAddress = z.output<typeof passageAddress>;

const assignmentFields = {
  /** The name of the code. */
  code: codeName,
  /** The name of the coder, or "" for an unnamed one. */
  coder: coderName.default(""),
};

const codingFields = {
  ...assignmentFields,
  /** What to code for each hit or passage: its own words, or the sentences or paragraphs that they lie in. */
  unit: z.enum(["node", "sentence", "paragraph"]).default("node"),
};

const historyRequest = z.strictObject({
  ...corpusFields,
  /** The `version` of the codebook. If it is given, the call rejects when the coding has changed since. */
  version: z.string().optional(),
});

const agreementFields = {
  ...scopeFields,
  /** The names of the two coders. */
  coders: z.tuple([coderName, coderName]).refine(([a, b]) => a !== b, "must be two different coders"),
  /**
   * What the coders are compared on. A word, sentence, paragraph or document has a code if any of its words has. With
   * "passage", the units are the passages that both coded with exactly the same words, such as concordance lines.
   */
  unit: z.enum(["word", "sentence", "paragraph", "document", "passage"]).default("sentence"),
  /** Whether to compare all documents of the scope. By default, only those in which both have coded something count. */
  allDocuments: z.boolean().default(false),
};

interface CodingOutcome {
  /** The number of passages that did not have the code from this coder before. */
  addedCount: number;
}

export const codingRequests = {
  /** Returns the codes and the coders of a corpus, and the state of its history and backup. */
  codebook: z.strictObject(corpusFields),
  /** Adds a code to the codebook. */
  createCode: z.strictObject({
    ...corpusFields,
    /** Its name, which no other code may have. */
    name: codeName,
    ...codeProperties,
  }),
  /** Renames or moves a code, or changes its colour or notes. An absent field is unchanged. */
  editCode: z.strictObject({
    ...corpusFields,
    /** The name of the code. */
    code: codeName,
    /** Its new name. */
    name: codeName.optional(),
    ...codeProperties,
  }),
  /** Deletes a code and removes it from its passages. Its subcodes move up one level. */
  deleteCode: z.strictObject({
    ...corpusFields,
    /** The name of the code. */
    code: codeName,
  }),
  /** Moves the passages, subcodes and notes of one code to another, and deletes the first. */
  mergeCodes: z.strictObject({
    ...corpusFields,
    /** The name of the code that is deleted. */
    code: codeName,
    /** The name of the code that remains. */
    into: codeName,
  }),
  /** Gives passages a code, in addition to those that they have. A new name is added to the codebook. */
  codePassages: z.strictObject({
    ...corpusFields,
    ...codingFields,
    /** The passages. */
    passages: z.array(passageAddress),
    /** A note on each of these passages, which replaces the one that this coder gave it with this code. */
    memo: note.optional(),
  }),
  /** Removes one coder's code from passages. */
  uncodePassages: z.strictObject({
    ...corpusFields,
    ...assignmentFields,
    /** The passages, each with exactly the words that were coded. */
    passages: z.array(passageAddress),
  }),
  /** Gives a code to every line of a concordance. A new name is added to the codebook. */
  codeHits: z.strictObject({
    ...hitFields,
    ...codingFields,
  }),
  /** Attributes all passages of one coder to another name. */
  renameCoder: z.strictObject({
    ...corpusFields,
    /** The coder's name, or "" for the unnamed coder. */
    coder: coderName,
    /** The new name. */
    to: coderName,
  }),
  /** Undoes the last change of the coding. Up to 100 changes can be undone, until a document is removed or replaced. */
  undoCoding: historyRequest,
  /** Repeats the change that was last undone. */
  redoCoding: historyRequest,
  /** Counts the passages, words and documents of each code, together with those of its subcodes. */
  codeCounts: z.strictObject(scopeFields),
  /** Lists the coded passages that start in a scope, in text order, with a row for each code and coder. */
  codedPassages: z.strictObject({
    ...scopeFields,
    /** Only the passages of this code and its subcodes. */
    code: codeName.optional(),
    /** Only the passages of this coder. */
    coder: coderName.optional(),
    ...pageFields,
  }),
  /** Returns the coded passages that overlap a part of a document, without their text. */
  documentCoding: z.strictObject({
    ...corpusFields,
    /** The id of the document. */
    document: nonNegativeInteger,
    /** The position of the part's first word. */
    from: nonNegativeInteger.default(0),
    /** The length of the part in words. By default, it reaches the end of the document. */
    words: nonNegativeInteger.optional(),
  }),
  /** Lists the coded passages whose text is not in the corpus. Importing that text attaches them again. */
  detachedPassages: z.strictObject({ ...corpusFields, ...pageFields }),
  /** Deletes all detached passages. */
  deleteDetachedPassages: z.strictObject(corpusFields),
  /** Returns the coding as a file. */
  exportCoding: z.strictObject({
    ...corpusFields,
    /**
     * "carrel" is the codebook with one coder's passages, for `mergeCoding`. "qdpx" is a REFI-QDA project with the
     * coded documents, and "qdc" a REFI-QDA codebook.
     */
    format: z.enum(["carrel", "qdpx", "qdc"]).default("carrel"),
    /** For "carrel", the coder whose passages the file has. */
    coder: coderName.default(""),
  }),
  /** Adds the codes and passages of a coding file. Codes are matched by name, and documents by their text and name. */
  mergeCoding: z.strictObject({
    ...corpusFields,
    /** A file from `exportCoding` in the format "carrel". */
    file: z.instanceof(Blob),
    /** The coder to attribute its passages to. By default, the one that the file names. */
    coder: coderName.optional(),
    /** What happens if the corpus has passages of that coder: the call rejects, deletes them first, or adds to them. */
    onConflict: z.enum(["reject", "replace", "add"]).default("reject"),
  }),
  /** Measures how far two coders agree, with Cohen's κ and Krippendorff's α. */
  codingAgreement: z.strictObject(agreementFields),
  /** Lists the passages on which two coders differ, in text order. */
  codingDisagreements: z.strictObject({
    ...agreementFields,
    /** Only the passages to which exactly one of them gave this code or a subcode. */
    code: codeName.optional(),
    ...pageFields,
  }),
};

interface CodingResults {
  codebook: Codebook;
  createCode: void;
  editCode: void;
  deleteCode: void;
  mergeCodes: void;
  codePassages: CodingOutcome;
  uncodePassages: void;
  codeHits: CodingOutcome;
  renameCoder: void;
  undoCoding: void;
  redoCoding: void;
  codeCounts: AnalysisResult & {
    /** A row for each code, in the order of the codebook. */
    rows: CodeCountRow[];
    /** The number of rows. */
    total: number;
  };
  codedPassages: AnalysisResult & {
    /** The requested rows. */
    rows: CodedPassageRow[];
    /** The number of rows in the whole list. */
    total: number;
  };
  documentCoding: CodedRange[];
  detachedPassages: {
    /** The requested rows. */
    rows: DetachedPassageRow[];
    /** The number of rows in the whole list. */
    total: number;
  };
  deleteDetachedPassages: void;
  exportCoding: Blob;
  mergeCoding: MergeReport;
  codingAgreement: CodingAgreement;
  codingDisagreements: AnalysisResult & {
    /** The requested rows. */
    rows: DisagreementRow[];
    /** The number of rows in the whole list. */
    total: number;
  };
}

declare module "../../api" {
  interface FeatureApis {
    coding: { requests: typeof codingRequests; results: CodingResults };
  }
}
