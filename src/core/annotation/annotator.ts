// Annotates text with a model. The result for a paragraph depends on that paragraph alone.
import { MAX_BATCH_LENGTH, PARTICLE_RELATION, type Model } from "./model";
import type { DenseLayer } from "./network/dense-layer";
import { getInputCacheCapacity, InputCache } from "./network/input-cache";
import { Network } from "./network/network";
import { NO_WORD } from "./network/parser-state";
import { createWord, visitSentences } from "./segmenter";
import { TypeCache, type CachedType } from "./type-cache";
import type { AnnotateOptions, Sentence } from "./types";

/** A sentence, or a range of one that is longer than a batch. */
interface Segment {
  sentence: Sentence;
  types: CachedType[];
  start: number;
  end: number;
}

/** A batch is run before it exceeds this many words, so that its vectors stay in the processor's cache. */
const PREFERRED_BATCH_LENGTH = 96;

export class Annotator {
  readonly #model: Model;
  readonly #cache: TypeCache;
  readonly #network: Network;
  readonly #inputs: InputCache;
  #segments: Segment[] = [];
  #segmentEnds: number[] = [];
  /** The position of the root in the sentence that was last parsed. */
  #rootPosition = 0;

  constructor(model: Model) {
    this.#model = model;
    this.#cache = new TypeCache(model);
    this.#network = new Network(model.architecture, model.vocabulary, getInputCacheCapacity(model.architecture.width));
    this.#network.loadWeights(model.matrices);
    this.#inputs = new InputCache(this.#network);
  }

  /** Every character that is not white space is in exactly one token. A blank line ends a sentence. */
  annotateText(text: string, options: AnnotateOptions): Sentence[] {
    const sentences: Sentence[] = [];
    visitSentences(this.#model, this.#cache, text, (sentence, types) => {
      sentences.push(sentence);
      this.#addSentence(sentence, types, options);
    });
    this.#runBatch(options);
    return sentences;
  }

  /** Annotates the given words, whose `start` and `end` are 0. */
  annotateSentences(forms: readonly (readonly string[])[], options: AnnotateOptions): Sentence[] {
    const sentences = forms.map((sentenceForms) => sentenceForms.map((form) => createWord(0, 0, form)));
    for (const sentence of sentences)
      this.#addSentence(
        sentence,
        sentence.map(({ form }) => this.#cache.getType(form)),
        options,
      );
    this.#runBatch(options);
    return sentences;
  }

  #addSentence(sentence: Sentence, types: CachedType[], options: AnnotateOptions): void {
    for (let start = 0; start < sentence.length; start += MAX_BATCH_LENGTH) {
      const end = Math.min(sentence.length, start + MAX_BATCH_LENGTH);
      if ((this.#segmentEnds.at(-1) ?? 0) + end - start > PREFERRED_BATCH_LENGTH) this.#runBatch(options);
      this.#segments.push({ sentence, types, start, end });
      this.#segmentEnds.push((this.#segmentEnds.at(-1) ?? 0) + end - start);
    }
  }

  #runBatch({ parse }: AnnotateOptions): void {
    const network = this.#network;
    const [segments, ends] = [this.#segments, this.#segmentEnds];
    if (segments.length === 0) return;
    [this.#segments, this.#segmentEnds] = [[], []];
    let batchIndex = 0;
    for (const { types, start, end } of segments)
      for (let index = start; index < end; index++) this.#inputs.loadWord(batchIndex++, types[index]);
    const computeOutputs = (layer: DenseLayer, inputs: Float32Array, wordCount: number) => {
      if (layer !== network.taggerLayers[0].gates) layer.computeOutputs(inputs, wordCount);
    };
    network.runLayers(network.taggerLayers, network.tagLayer, ends, computeOutputs);
    for (const [index, segment] of segments.entries()) this.#tagSegment(segment, ends[index] - segment.end);
    if (!parse || !this.#model.info.layers.dependencies) return;
    network.runLayers(network.parserLayers, network.slotLayer, ends, computeOutputs);
    for (const [index, segment] of segments.entries()) this.#parseSegment(segment, ends[index] - segment.end);
  }

  /** A word's index in the batch is `offset` + its index in the sentence. */
  #tagSegment({ sentence, types, start, end }: Segment, offset: number): void {
    const { tagLayer, tagSet, parser } = this.#network;
    const { vocabulary, info } = this.#model;
    for (let index = start; index < end; index++) {
      const word = sentence[index];
      const firstScore = (offset + index) * tagLayer.outputWidth;
      const uposId = this.#network.predictUpos(offset + index);
      const tagId = tagSet.findBestTag(tagLayer.outputs, firstScore, uposId);
      word.upos = vocabulary.tags[tagId][0];
      word.feats = vocabulary.tags[tagId][1];
      if (info.layers.lemma) word.lemma = this.#cache.getLemma(types[index], tagId);
      parser.setWord(offset + index, uposId, types[index].keyHash);
    }
  }

  #parseSegment({ sentence, types, start, end }: Segment, offset: number): void {
    const { parser } = this.#network;
    const { vocabulary, particles } = this.#model;
    const { heads, relationIds } = parser.state;
    parser.parseSentence(offset + start, offset + end);
    for (let index = start; index < end; index++) {
      const word = sentence[index];
      if (heads[offset + index] === NO_WORD) {
        // The root of each later segment depends on that of the first.
        [word.head, word.deprel] = start === 0 ? [0, "root"] : [this.#rootPosition, "dep"];
        if (start === 0) this.#rootPosition = index + 1;
        continue;
      }
      word.head = heads[offset + index] - offset + 1;
      word.deprel = vocabulary.relations[relationIds[offset + index]];
      if (word.deprel !== PARTICLE_RELATION || !particles.includes(types[index].key)) continue;
      const verb = sentence[word.head - 1];
      if (verb.upos === "VERB" && !verb.lemma.includes("_")) verb.lemma = `${types[index].key}_${verb.lemma}`;
    }
  }
}
