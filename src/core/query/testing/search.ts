// Search helpers for tests.
import { search } from "../../../api/common";
import { readColumnValues } from "../../corpus/reconstruct-text";
import { Selection } from "../../corpus/selection";
import { createInlinePool } from "../../parallel/inline-pool";
import { findHits } from "../find";
import { queryTasks } from "../tasks";

export const searchContext = { pool: createInlinePool(queryTasks) };

export const toRangePairs = ({ starts, ends }) => Array.from(starts, (start, hit) => [start, ends[hit]]);

export function runSearch(corpus, query, { attribute = "word", selection, signal, ...options } = {}) {
  const searched = selection ?? Selection.selectAll(corpus, attribute);
  return findHits(searched, search.parse({ query, ...options }), { ...searchContext, signal });
}

/** Returns each hit's words, joined by spaces. */
export async function findHitTexts(corpus, query, options = {}) {
  const hits = toRangePairs(await runSearch(corpus, query, options));
  return Promise.all(hits.map(async ([start, end]) => (await readColumnValues(corpus, "word", start, end)).join(" ")));
}

export const findCqlHitTexts = (corpus, query, options = {}) =>
  findHitTexts(corpus, query, { syntax: "cql", ...options });
