// F1 from raw text, as in the CoNLL 2018 shared task (Zeman et al. 2018). It is slightly stricter on multiword tokens:
// two words are aligned only if their tokens have the same range and they have the same index in them.
import { Annotator } from "./annotator";
import type { Model } from "./model";
import type { ModelInfo, Scores, Sentence, Treebank, Word } from "./types";

interface AlignedWord {
  word: Word;
  /** The key of its head, or "" for the root. */
  headKey: string;
}

function indexWords(sentences: Sentence[]): Map<string, AlignedWord> {
  const wordsByKey = new Map<string, AlignedWord>();
  for (const sentence of sentences) {
    let partIndex = 0;
    const keys = sentence.map(({ start, end }, index) => {
      partIndex = start === sentence[index - 1]?.start ? partIndex + 1 : 0;
      return `${start}-${end}/${partIndex}`;
    });
    for (const [index, word] of sentence.entries())
      wordsByKey.set(keys[index], { word, headKey: keys[word.head - 1] ?? "" });
  }
  return wordsByKey;
}

const computeF1 = (matchCount: number, expectedCount: number, actualCount: number) =>
  Math.round((20_000 * matchCount) / Math.max(1, expectedCount + actualCount)) / 100;

function compareRanges(expected: Sentence[], actual: Sentence[], listRanges: (sentence: Sentence) => string[]): number {
  const [expectedRanges, actualRanges] = [expected, actual].map((sentences) => new Set(sentences.flatMap(listRanges)));
  const matchCount = [...expectedRanges].filter((range) => actualRanges.has(range)).length;
  return computeF1(matchCount, expectedRanges.size, actualRanges.size);
}

const getUniversalRelation = ({ deprel }: Word) => deprel.split(":")[0];

/** Both annotations must have offsets into the same text. */
export function scoreSentences(expected: Sentence[], actual: Sentence[], layers: ModelInfo["layers"]): Scores {
  const [expectedWords, actualWords] = [expected, actual].map(indexWords);
  const pairs = [...expectedWords].flatMap(([key, word]) =>
    actualWords.has(key) ? [[word, actualWords.get(key)!]] : [],
  );
  const compareWords = (getValue: (aligned: AlignedWord) => string) => {
    const matchCount = pairs.filter(([first, second]) => getValue(first) === getValue(second)).length;
    return computeF1(matchCount, expectedWords.size, actualWords.size);
  };
  const scores: Scores = {
    sentences: compareRanges(expected, actual, (sentence) => [`${sentence[0].start}-${sentence.at(-1)!.end}`]),
    tokens: compareRanges(expected, actual, (sentence) => sentence.map(({ start, end }) => `${start}-${end}`)),
    words: compareWords(() => ""),
  };
  const words = expected.flat();
  for (const layer of ["upos", "feats", "lemma"] as const)
    if (layers[layer] && words.some((word) => word[layer] !== ""))
      scores[layer] = compareWords(({ word }) => word[layer]);
  if (layers.dependencies && words.some(({ head }) => head >= 0)) {
    scores.uas = compareWords(({ headKey }) => headKey);
    scores.las = compareWords(({ word, headKey }) => `${headKey} ${getUniversalRelation(word)}`);
  }
  return scores;
}

export const scoreModel = (model: Model, { text, sentences }: Treebank): Scores =>
  scoreSentences(sentences, new Annotator(model).annotateText(text, { parse: true }), model.info.layers);
