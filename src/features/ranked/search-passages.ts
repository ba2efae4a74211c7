// Ranks passages by the words of a plain text.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import { getStopListKey } from "../../core/corpus/counting/frequencies";
import { readDocumentRows } from "../../core/corpus/metadata/documents";
import { readRangeText } from "../../core/corpus/ranges/range-text";
import type { Selection } from "../../core/corpus/selection";
import { mapConcurrently } from "../../core/parallel/pool";
import type { Job } from "../../engine/feature";
import { openVectors } from "../embeddings/open-model";
import type { RankedPassage, RankedPassages } from "./api";
import { BM25_FORMULA, computeScores, getQueryWeight, selectBestUnits } from "./bm25";
import { countTypesInPassages, getPassages } from "./passage-counts";
import { addNeighbours, MIN_COSINE, NEIGHBOUR_COUNT, NEIGHBOUR_WEIGHT, parseQueryWords } from "./query-words";

type SearchRequest = ResolvedRequest<"searchPassages">;
type Terms = (RankedPassages["terms"][number] & { type: number })[];

const MAX_CONCURRENT_READS = 8;

async function scorePassages(selection: Selection, { corpus, text, passageWords, model }: SearchRequest, job: Job) {
  const vectors = model === undefined ? undefined : await openVectors({ corpus, model }, job);
  const key = ["passage scores", text, passageWords, vectors?.state.table, getStopListKey(selection, true)];
  return selection.memoize(key, async () => {
    const { words: typedWords, ignoredWords } = await parseQueryWords(selection, text);
    const words = vectors ? await addNeighbours(typedWords, vectors, selection, job) : typedWords;
    const types = new Set(words.flatMap(({ variants }) => variants.map(({ type }) => type)));
    types.delete(-1);
    const countsByType = await countTypesInPassages(selection, [...types], passageWords, job);
    const getCounts = (type: number) => countsByType.get(type) ?? [];
    const queryTerms = words.map(({ count, variants }) => ({
      weight: getQueryWeight(count),
      variants: variants.map(({ type, weight }) => ({ weight, counts: getCounts(type) })),
    }));
    const terms: Terms = words.flatMap(({ variants }) =>
      variants.map(({ word, type }, index) => ({
        word,
        type,
        count: getCounts(type).reduce((sum, value, i) => sum + (i % 2) * value, 0),
        ...(index > 0 && { similarTo: variants[0].word }),
      })),
    );
    const { lengths } = await getPassages(selection, passageWords);
    return { scores: computeScores(queryTerms, lengths), terms, ignoredWords };
  });
}

async function readPassage(
  selection: Selection,
  start: number,
  length: number,
  termByType: Map<number, Terms[number]>,
) {
  const { corpus, attribute } = selection;
  const document = corpus.getDocumentAt(start);
  const position = start - corpus.documents.starts[document];
  const { text, offsets } = await readRangeText(corpus, document, position, position + length);
  const { typeOf } = await selection.getLexicon();
  const words = new Set<string>();
  const marks: RankedPassage["marks"] = [];
  (await corpus.readForms(attribute, start, start + length)).forEach((form, i) => {
    const term = termByType.get(typeOf[form]);
    if (!term) return;
    words.add(term.word);
    marks.push({ start: offsets[2 * i], end: offsets[2 * i + 1], isNeighbour: term.similarTo !== undefined });
  });
  return { position, length, text, words: [...words], marks };
}

export async function searchPassages(
  selection: Selection,
  request: SearchRequest,
  job: Job,
): Promise<AnalysisOutput<RankedPassages>> {
  const { corpus } = selection;
  const { scores, terms, ignoredWords } = await scorePassages(selection, request, job);
  const { starts, lengths } = await getPassages(selection, request.passageWords);
  const { total, units } = selectBestUnits(scores, request);
  const documents = await readDocumentRows(
    corpus,
    units.map((unit) => corpus.getDocumentAt(starts[unit])),
  );
  const termByType = new Map(terms.map((term) => [term.type, term]));
  const rows: RankedPassage[] = Array.from({ length: units.length });
  // Reading in corpus order loads each shard once.
  const ranks = [...units.keys()].sort((a, b) => units[a] - units[b]);
  await mapConcurrently(MAX_CONCURRENT_READS, ranks, async (rank) => {
    const [unit, { id, name, title, metadata }] = [units[rank], documents[rank]];
    const passage = await readPassage(selection, starts[unit], lengths[unit], termByType);
    rows[rank] = { document: name, documentId: id, title, metadata, score: scores[unit], ...passage };
  });
  return {
    total,
    rows,
    terms: terms.map(({ type: _type, ...term }) => term),
    ignoredWords,
    sizes: { [t`passages (U)`]: starts.length },
    formulas: {
      score: BM25_FORMULA,
      w: t`the square root of the word's count in the query`,
      ...(request.model !== undefined && {
        f: t`includes the word's ${{ count: NEIGHBOUR_COUNT }} nearest neighbours with a cosine of at least ${{ cosine: MIN_COSINE }}, each occurrence of which counts as ${{ weight: NEIGHBOUR_WEIGHT }} × cosine`,
      }),
    },
  };
}
