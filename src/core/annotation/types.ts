// The data that the annotator reads and writes. docs/guides/annotator.md describes the method.
import type { AnnotatorInfo } from "../../api/annotators";

/** The `head` of a word that has not been parsed. */
export const NO_HEAD = -1;

/** A syntactic word, as in CoNLL-U. An annotation that is absent is "". */
export interface Word {
  /** The range of the surface token in the text, in UTF-16 units. The words of a multiword token have the same range. */
  start: number;
  end: number;
  /** The text of that range, except in a multiword token: French "au" has the forms "à" and "le". */
  form: string;
  lemma: string;
  upos: string;
  /** Such as "Gender=Fem|Number=Sing". */
  feats: string;
  /** The head's position in the sentence, counted from 1. It is 0 for the root. */
  head: number;
  deprel: string;
}

export type Sentence = Word[];

/** A text with its annotation. A blank line in `text` separates paragraphs. */
export interface Treebank {
  text: string;
  sentences: Sentence[];
}

/** The description in a model file's header. */
export type ModelInfo = AnnotatorInfo;

/** A score is absent if the model or the treebank lacks that annotation. */
export type Scores = NonNullable<AnnotatorInfo["scores"]>;

export interface AnnotateOptions {
  /** Whether to predict `head` and `deprel`, if the model has dependencies. */
  parse: boolean;
}
