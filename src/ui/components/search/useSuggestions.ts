import { escapeRegex } from "../../../core/syntax/row-searches";
import { findWordAtCaret } from "../../../core/syntax/highlight";
import { useCall } from "../../hooks/useCall";
import { useView } from "../../hooks/useView";
import type { SearchRequest } from "./search";

/** Returns the most frequent words that complete the word at `caret`, each with the resulting query. */
export function useSuggestions({ query, syntax = "simple", regex }: SearchRequest, caret: number | undefined) {
  const { corpus, inScope } = useView();
  const caretWord = caret === undefined ? undefined : findWordAtCaret(query, syntax, caret);
  const attribute =
    corpus.attributes.find((candidate) => candidate === caretWord?.attribute) ?? inScope.scope?.attribute;
  const { data } = useCall(
    "suggest",
    caretWord && { ...inScope, scope: { ...inScope.scope, attribute }, prefix: caretWord.text },
  );
  if (!caretWord || !data) return [];
  return data.rows.map((row) => {
    const word = syntax === "cql" || regex ? escapeRegex(row.word) : row.word;
    return { ...row, query: query.slice(0, caretWord.start) + word + query.slice(caretWord.end) };
  });
}
