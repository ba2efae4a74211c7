// Suggests words for a category: its collocates, or the words whose vectors are nearest to those of its own.
import type { CallRequest, CallResults, ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import type { Selection } from "../../core/corpus/selection";
import { resolveCategoryName } from "../../core/query/categories/lookup";
import {
  createCategorySearch,
  formatCategoryName,
  formatEntryName,
  startsWithPath,
} from "../../core/syntax/category-names";
import type { Job } from "../../engine/feature";

/** The vectors of at most this many of the category's most frequent words are added up. */
const MAX_QUERY_WORDS = 30;

/** A category is frequent, so logDice would rank the most frequent words first. */
async function listCollocates(request: CallRequest<"collocates">, job: Job) {
  const settings = { hideStopWords: true, sortBy: "logLikelihood", minCount: 3 };
  const { rows } = (await job.call("collocates", { ...request, ...settings })) as CallResults["collocates"];
  return rows.map(({ word, logLikelihood }) => ({ word, score: logLikelihood }));
}

async function listNeighbours(request: Omit<CallRequest<"neighbours">, "query">, words: string[], job: Job) {
  const findNeighbours = async (terms: string[]) =>
    terms.length > 0
      ? ((await job.call("neighbours", { ...request, query: terms.join(" + ") })) as CallResults["neighbours"])
      : undefined;
  let result = await findNeighbours(
    words.filter((word) => /^[\p{L}\p{M}\p{N}']+$/u.test(word)).slice(0, MAX_QUERY_WORDS),
  );
  // A sum has no neighbours if one of its words has no vector.
  if (result?.missing.length) result = await findNeighbours(result.terms.map(({ word }) => word));
  return result?.rows.map(({ word, similarity }) => ({ word, score: similarity })) ?? [];
}

export async function suggestEntries(
  { corpus }: Selection,
  { corpus: corpusName, scope, category, model, limit }: ResolvedRequest<"suggestEntries">,
  job: Job,
): Promise<AnalysisOutput<CallResults["suggestEntries"]>> {
  const { dictionary, target } = await resolveCategoryName(corpus, category);
  const inScope = { corpus: corpusName, scope: { ...scope, attribute: dictionary.attribute } };
  const listMatchedWords = async (name: string) => {
    const request = { ...inScope, ...createCategorySearch(name), limit: Number.MAX_SAFE_INTEGER };
    return ((await job.call("breakdown", request)) as CallResults["breakdown"]).rows.map(({ value }) => value);
  };
  const matchedWords = await listMatchedWords(category);
  const knownWords = new Set(matchedWords);
  const path = dictionary.categories[target.category ?? -1]?.path ?? [];
  for (const other of dictionary.categories) {
    if (!startsWithPath(other.path, path) && !startsWithPath(path, other.path)) continue;
    for (const { text, exclude } of other.entries) {
      const name = formatEntryName(formatCategoryName(dictionary.stored.name, other.path), text);
      if (exclude)
        for (const word of /^[\p{L}\p{M}]+$/u.test(text) ? [text.toLowerCase()] : await listMatchedWords(name))
          knownWords.add(word);
    }
  }
  const candidateCount = limit + knownWords.size;
  const candidates = await (model === undefined
    ? listCollocates({ ...inScope, ...createCategorySearch(category), limit: candidateCount }, job)
    : listNeighbours({ corpus: corpusName, model, limit: candidateCount }, matchedWords, job));
  return { rows: candidates.filter(({ word }) => !knownWords.has(word)).slice(0, limit) };
}
