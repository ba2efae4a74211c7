// The default rules for excluding words from a topic model.
import { DEFAULT_CHUNK_WORDS } from "../api-defaults";
import type { TopicPreprocessing } from "../api";
import type { Lexicon } from "../../../core/corpus/lexicon";
import { PieceLexicon } from "../../../core/corpus/pieces/piece-lexicon";
import type { Selection } from "../../../core/corpus/selection";

/** Texts of this length are treated as books, in which each character's name would form a topic. */
const MIN_BOOK_WORDS = 30_000;
const NOUN_CAPITALISING_LANGUAGES = ["de", "lb"];
/** With fewer passages, a word in 40% of them may be thematic. */
const MIN_PASSAGES_FOR_MAX_SHARE = 100;
const SMALL_CORPUS_WORDS = 50_000;

/** Whether most of the words are in books, in a language where capitalisation identifies names. */
function isMostlyBooks({ corpus, documents, tokenCount: words, documentLengths: lengths }: Selection): boolean {
  const bookWordCount = documents.reduce(
    (sum, document) => sum + (lengths[document] >= MIN_BOOK_WORDS ? lengths[document] : 0),
    0,
  );
  return 2 * bookWordCount > words && !NOUN_CAPITALISING_LANGUAGES.includes(corpus.manifest.rules.language);
}

/** Returns the proportion of passages above which a word is dropped. Narrative has more filler: man, time, eyes. */
function computeDefaultMaxShare(selection: Selection, passageCount: number): number {
  const baseAbsence = isMostlyBooks(selection) ? 0.8 : 0.6;
  // A word of the same frequency is absent from fewer passages if they are longer. Math.pow differs between engines.
  let absence = baseAbsence;
  for (
    let remaining = Math.round(selection.tokenCount / passageCount / DEFAULT_CHUNK_WORDS) - 1;
    remaining > 0;
    remaining--
  )
    absence *= baseAbsence;
  return Math.round(100 * (1 - absence)) / 100;
}

/** An explicit `dropTop` disables the automatic rules for numbers, names and near-universal words. */
export function resolveWordRules(selection: Selection, request: TopicPreprocessing, passageCount: number) {
  const isAutomatic = request.dropTop === undefined;
  return {
    dropNumbers: request.dropNumbers ?? isAutomatic,
    dropNames: request.dropNames ?? (isAutomatic && isMostlyBooks(selection)),
    dropTop: request.dropTop ?? 0,
    maxShare:
      request.maxShare ??
      (isAutomatic && passageCount >= MIN_PASSAGES_FOR_MAX_SHARE ? computeDefaultMaxShare(selection, passageCount) : 1),
    minCount: request.minCount ?? (selection.tokenCount < SMALL_CORPUS_WORDS ? 2 : 5),
  };
}

/** A name is a type that is capitalised (but not all upper case) over four times as often as it is in lower case. */
export function createNameDetector(lexicon: Lexicon): (type: number) => boolean {
  if (lexicon instanceof PieceLexicon) return lexicon.createMajorityPredicate(createNameDetector(lexicon.wordLexicon));
  // A tag such as "Ncmsn" is capitalised but is not a name.
  if (lexicon.rules.keepCase) return () => false;
  const balance = new Float64Array(lexicon.typeCount);
  for (let form = 0; form < lexicon.formCount; form++) {
    const written = lexicon.getNormalForm(form);
    const weight = /^\p{Lu}.*\p{Ll}/u.test(written) ? 1 : /^\p{Ll}/u.test(written) ? -4 : 0;
    balance[lexicon.typeOf[form]] += weight * lexicon.formFrequencies[form];
  }
  return (type) => balance[type] > 0;
}
