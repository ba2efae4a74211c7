// The view takes a word instead of a query, so it adopts the current search only if that names one word.
import type { SearchRequest } from "../../components/search/search";
import type { SearchAdapter } from "../search-adapters";

const SIMPLE_WORD = /^\s*([^\s*?|\\]+)\s*$/;
const CQL_WORD =
  /^\s*(?:\[\s*(?:word|lemma)\s*=\s*)?"([^"\\.*+?|()[\]]+)"(?:%\w+)?(?:\s*&\s*pos\s*=\s*"(\w+)")?\s*\]?\s*$/;

/** Returns the view's fields for a search of one word, and otherwise undefined. */
export function getSketchWord({ query, syntax = "simple" }: SearchRequest) {
  if (syntax !== "simple" && syntax !== "cql") return undefined;
  const match = (syntax === "cql" ? CQL_WORD : SIMPLE_WORD).exec(query);
  return match ? { word: match[1], partOfSpeech: match.at(2) } : undefined;
}

export const sketchSearchAdapter: SearchAdapter = {
  read: ({ word }) => (typeof word === "string" && word.trim() ? [{ query: word }] : []),
  write: (search) => getSketchWord(search) ?? {},
};
