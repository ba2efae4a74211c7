// The pool tasks for counting words.
import { alphabetisePacked } from "../../text/alphabet";
import type { ExecutionContext } from "../selection";
import { countByDocument, countCodes, countRunTypes, sumByRange } from "./frequency-tasks";
import { findPhraseSecondWords, encodeWords } from "./encoding-tasks";
import { findSequences } from "./sequence-tasks";

export const countingTasks = {
  alphabetisePacked,
  countCodes,
  countByDocument,
  countRunTypes,
  findPhraseSecondWords,
  findSequences,
  encodeWords,
  sumByRange,
};

export type CountingTasks = typeof countingTasks;
export type CountingContext = ExecutionContext<CountingTasks>;
