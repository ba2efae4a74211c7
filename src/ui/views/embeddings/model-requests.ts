// Builds the requests that refer to a vector model and to the concordance lines of its words.
import type { VectorModel } from "../../../features/embeddings/api";
import { splitVocabularyEntry } from "../../../core/syntax/row-searches";
import { getPairLines, getWordLines } from "../../utils/concordance-requests";
import type { LinesRequest } from "../../components/links";

export interface VectorModelProps {
  model: VectorModel;
}

export const getVectorModelRef = ({ model, method }: VectorModel) => ({ corpus: String(method.request.corpus), model });

/** Omits the scope's document filters, which may no longer match; the model itself identifies its documents. */
function getCorpusAndUnit(model: VectorModel) {
  const { attribute, pieces } = model.settings?.scope ?? {};
  return { corpus: getVectorModelRef(model).corpus, scope: { attribute, pieces } };
}

const getModelTextFilter = ({ model, wholeCorpus }: VectorModel) => (wholeCorpus ? {} : { vectors: { model } });

export const getVectorWordLines = (model: VectorModel, word: string): LinesRequest => ({
  ...getWordLines(getCorpusAndUnit(model), splitVocabularyEntry(word, model.spaced)),
  ...(model.hasPhrases && !model.settings?.scope.pieces
    ? { vectors: { model: model.model, joined: true } }
    : getModelTextFilter(model)),
});

/** Returns the request for the lines in which `context` occurs within `window` words of `word`. */
export const getContextLines = (model: VectorModel, word: string, context: string, window: number): LinesRequest => ({
  ...getPairLines(getCorpusAndUnit(model), splitVocabularyEntry(word, model.spaced), context, window),
  ...getModelTextFilter(model),
});

/** Splits `text` at whitespace, commas and semicolons. The words of a phrase are joined with `_`. */
export const parseWordList = (text = "") => text.split(/[\s,;]+/).filter(Boolean);
