// The jobs that the benchmark times. Each requests its first page of results, with none of its results cached.
import type { CallName, CallRequest } from "../src/api/index.ts";

export type BenchmarkJob = { [Name in CallName]: [label: string, call: Name, request: CallRequest<Name>] }[CallName];

/** `words` are the corpus's most frequent words, and `rare` is one that occurs a few dozen times. */
export function listAnalysisJobs(corpus: string, words: string[], rare: string, documentCount: number): BenchmarkJob[] {
  const [first, second, third] = words;
  const page = { corpus, limit: 50 };
  const createCqlRequest = (query: string) => ({ ...page, query, syntax: "cql" as const });
  const half = { documents: Array.from({ length: documentCount >> 1 }, (_, id) => 2 * id) };
  return [
    ["a rare word", "concordance", { ...page, query: rare }],
    ["the commonest word", "concordance", { ...page, query: first }],
    ["a common phrase", "concordance", { ...page, query: `${third} ${first}` }],
    ["a wildcard", "concordance", { ...page, query: `*${rare.slice(-3)}` }],
    ["the commonest word by R1, R2, R3", "concordance", { ...page, query: first, sort: ["R1", "R2", "R3"] }],
    [
      "by the frequency of L1, then R1",
      "concordance",
      { ...page, query: first, sort: [{ by: "L1", order: "frequency" }, "R1"] },
    ],
    ["by the whole right context", "concordance", { ...page, query: first, sort: ["right"] }],
    ["shuffled", "concordance", { ...page, query: first, shuffle: true }],
    ["CQL without a rare word", "concordance", createCqlRequest(`[word="[a-m].*"] []{0,3} [word=".*[a-e]"]`)],
    ["CQL within sentences", "concordance", createCqlRequest(`"${first}" []* "${second}" within s`)],
    ["collocates of the second commonest", "collocates", { ...page, query: second }],
    ["with counts by position", "collocates", { ...page, query: third, byPosition: true }],
    ["word tree", "wordTree", { corpus, query: first }],
    ["word list with dispersion", "words", page],
    ["overview", "overview", { corpus }],
    ["distinctive words", "distinctiveWords", page],
    ["keywords of half the documents", "keywords", { ...page, scope: half }],
    [
      "trend of three common words",
      "trends",
      {
        corpus,
        scope: { documents: half.documents.slice(0, 1000) },
        searches: words.slice(3, 6).map((query) => ({ query })),
      },
    ],
    ["all 3-grams", "ngrams", { ...page, n: 3, minCount: 1 }],
    ["6-grams", "ngrams", { ...page, n: 6 }],
    ["frames", "ngrams", { ...page, n: 3, openSlot: 1 }],
    ["key 2-grams", "keywords", { ...page, scope: half, n: 2 }],
    ["co-occurrence matrix", "cooccurrences", page],
    ["one word's co-occurrences", "cooccurrences", { ...page, word: rare }],
  ];
}

/** The jobs that are compared with other tools. `word` is the corpus's most frequent. */
export function listHeadlineJobs(corpus: string, word: string): BenchmarkJob[] {
  const page = { corpus, limit: 50 };
  const vectors = { corpus, dimensions: 100, minCount: 5 };
  return [
    ["sorted lines", "concordance", { ...page, query: word, sort: ["R1", "R2", "R3"] }],
    ["collocates", "collocates", { ...page, query: word, before: 5, after: 5 }],
    ["3-grams", "ngrams", { ...page, n: 3, minCount: 1 }],
    ["co-occurrences", "cooccurrences", { ...page, window: 10, minCount: 5 }],
    ["50 topics", "trainTopics", { corpus, model: "50 topics", topics: 50, iterations: 100 }],
    ["200 topics", "trainTopics", { corpus, model: "200 topics", topics: 200, iterations: 100 }],
    ["word2vec", "trainEmbeddings", { ...vectors, model: "word2vec", algorithm: "word2vec", epochs: 5 }],
    ["GloVe", "trainEmbeddings", { ...vectors, model: "GloVe", algorithm: "glove", epochs: 10 }],
  ];
}

/** Jobs that sort, merge or rank the most on a large corpus. `word` is its most frequent. */
export function listLongJobs(corpus: string, word: string): BenchmarkJob[] {
  const page = { corpus, limit: 50 };
  const model = { corpus, model: "cancelled", onConflict: "replace" } as const;
  return [
    ["the word list in alphabetical order", "words", { ...page, sortBy: "word" }],
    ["a late page of the word list", "words", { ...page, offset: 400_000 }],
    ["a late page of sorted lines", "concordance", { ...page, query: word, sort: ["L1", "R1"], offset: 50_000 }],
    ["a late page of 2-grams", "ngrams", { ...page, n: 2, minCount: 1, offset: 200_000 }],
    ["text reuse", "findReuse", { corpus }],
    ["stylometry", "documentDistances", { corpus }],
    ["topics", "trainTopics", { ...model, topics: 20, iterations: 10 }],
    ["word2vec", "trainEmbeddings", { ...model, algorithm: "word2vec", dimensions: 20, epochs: 1 }],
  ];
}

export function listExportJobs(corpus: string, word: string): BenchmarkJob[] {
  return [
    ["word list as CSV", "exportTable", { call: "words", request: { corpus } }],
    ["a common word's lines as CSV", "exportTable", { call: "concordance", request: { corpus, query: word } }],
    ["matrix as Matrix Market", "exportMatrix", { corpus }],
    ["corpus as vertical text", "exportCorpus", { corpus, format: "vertical" }],
    ["corpus as Parquet", "exportCorpus", { corpus, format: "parquet" }],
    ["removing a document", "removeDocuments", { corpus, ids: [0] }],
    ["changing the word rules", "changeRules", { corpus, rules: { keepHyphens: true } }],
  ];
}
