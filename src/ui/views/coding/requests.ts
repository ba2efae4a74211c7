// The searches that find the passages and the words of a code.
import { CODING_KIND } from "../../../api/coding";
import { quoteAlternatives } from "../../../core/syntax/row-searches";

const formatSpan = (code: string) => `<${CODING_KIND} code=${quoteAlternatives(code)}/>`;

export const createPassageSearch = (code: string) => ({ syntax: "cql" as const, query: formatSpan(code) });

export const createCodedWordSearch = (code: string) => ({
  syntax: "cql" as const,
  // oxlint-disable-next-line carrel/no-untranslated-text
  query: `[] within ${formatSpan(code)}`,
  ignorePunctuation: true,
});
