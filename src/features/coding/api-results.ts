// The results of the coding calls.
import type { AnalysisResult } from "../../api/common";
import type { FieldValues } from "../../api/corpus";

/** One code of a codebook. */
export interface Code {
  /** Its name. */
  name: string;
  /** The name of the code that it is nested in, or "". */
  parent: string;
  /** The number of its ancestors. */
  depth: number;
  /** Its colour, as "#rrggbb". */
  colour: string;
  /** What it means, or "". */
  definition: string;
  /** Further notes, or "". */
  memo: string;
}

/** The codes of a corpus, and the state of its coding. */
export interface Codebook {
  /** Each code is followed by its subcodes. */
  codes: Code[];
  /** Everyone who has coded a passage. */
  coders: {
    /** The coder's name, or "" for the unnamed coder. */
    name: string;
    /** The number of times that they gave a passage a code. */
    passageCount: number;
  }[];
  /** The number of passages whose text is not in the corpus. */
  detachedCount: number;
  /** An id that changes with every change of the coding. */
  version: string;
  /** The name of the call that `undoCoding` would undo. */
  undo?: string;
  /** The name of the call that `redoCoding` would repeat. */
  redo?: string;
  /** Present once this browser has written the corpus to a project file that omitted nothing. */
  backup?: {
    /** When it last did, in milliseconds since 1970. */
    time: number;
    /** Whether the coding is unchanged since. */
    isCurrent: boolean;
  };
}

/** A code with the counts of its own passages and its subcodes'. */
export interface CodeCountRow extends Code {
  /** The number of different passages that start in the scope. */
  passages: number;
  /** The number of words of the scope that are in any of its passages. */
  words: number;
  /** The number of documents that have one of those passages. */
  documents: number;
}

/** One code that one coder gave to one passage of a document. */
export interface CodedRange {
  /** The position of the passage's first word in the document, from 0. */
  position: number;
  /** Its length in words. It is 0 if the current word and cleaning rules leave no word in it. */
  length: number;
  /** The name of the code. */
  code: string;
  /** The colour of the code. */
  colour: string;
  /** The name of the coder, or "". */
  coder: string;
  /** The coder's note, or "". */
  memo: string;
}

/** A passage with its document and text. */
export interface PassageText {
  /** The id of its document. */
  documentId: number;
  /** The name of that document. */
  document: string;
  /** Its title. */
  title: string;
  /** Its metadata. */
  metadata: FieldValues;
  /** The text, from the first word to the last. */
  text: string;
}

/** A row of `codedPassages`. */
export interface CodedPassageRow extends CodedRange, PassageText {}

/** A coded passage whose text is not in the corpus. */
export interface DetachedPassageRow extends Pick<CodedRange, "code" | "coder" | "memo"> {
  /** The name of the document that it was in, or "" if that was lost to damage. */
  document: string;
  /** Its text, or "" if that was lost to damage. */
  text: string;
}

/** What `mergeCoding` did. */
export interface MergeReport {
  /** The coder that the passages are attributed to. */
  coder: string;
  /** The names of the codes that the codebook lacked. */
  addedCodes: string[];
  /** The number of the file's passages that were found in the corpus. */
  attachedCount: number;
  /** How many of those were found by searching a document whose text differs from the other coder's. */
  searchedCount: number;
  /** The number of its passages that were not found. They are stored as detached passages. */
  detachedCount: number;
  /** The number of that coder's earlier passages that the file replaced. */
  replacedCount: number;
}

/** Two coders' agreement on some units. A measure is null where it is undefined, as when nothing varies. */
export interface AgreementMeasures {
  /** The proportion of units on which they agree. */
  agreement: number | null;
  /** Cohen's κ. */
  kappa: number | null;
  /** Krippendorff's α for nominal data. */
  alpha: number | null;
}

/** The agreement on whether a unit has one code or any of its subcodes. */
export interface AgreementRow extends AgreementMeasures {
  /** The name of the code. */
  code: string;
  /** The number of units to which both gave it. */
  both: number;
  /** The number of units to which only the first coder gave it. */
  onlyFirst: number;
  /** The number of units to which only the second coder gave it. */
  onlySecond: number;
  /** The number of the other units. */
  neither: number;
}

/** The result of `codingAgreement`. */
export interface CodingAgreement extends AnalysisResult {
  /** The number of units that were compared. */
  unitCount: number;
  /** The number of documents that were compared. */
  documentCount: number;
  /** The agreement on each unit's whole set of codes. */
  overall: AgreementMeasures;
  /** A row for each code that either coder used in those documents. */
  rows: AgreementRow[];
  /** The number of rows. */
  total: number;
}

/** Consecutive units to which two coders gave different codes. */
export interface DisagreementRow extends PassageText, Pick<CodedRange, "position" | "length"> {
  /** The number of units. */
  unitCount: number;
  /** The names of the first coder's codes. */
  firstCodes: string[];
  /** The names of the second coder's codes. */
  secondCodes: string[];
}
