// Turns a shard's dependencies into the related pairs that sketches count.
import { gatherValues, type Corpus } from "../../../core/corpus/corpus";
import type { Lexicon } from "../../../core/corpus/lexicon";
import type { RelationKind } from "../api";
import { classifyLabel, isPrepositionLabel, PREDICATE_TAGS, PREPOSITIONAL_KINDS } from "../grammar";
import { getLemmaAttribute, LexemeTable } from "./lexemes";
import { SPAN_BITS, type IndexTables, type Relation, type ShardPairs } from "./stored-index";
import { MajorityVote } from "./majority-vote";

const OMITTED = -1;
const PREPOSITION = -2;

export interface SketchLexicons {
  words: Lexicon;
  lemmas: Lexicon;
  /** By form. */
  tags: string[];
  labels: string[];
}

export async function loadSketchLexicons(corpus: Corpus): Promise<SketchLexicons> {
  const listValues = async (column: string) =>
    corpus.hasColumn(column) ? [...(await corpus.getLexicon(column)).writtenForms] : [""];
  const [words, lemmas, tags, labels] = await Promise.all([
    corpus.getLexicon("word"),
    corpus.getLexicon(getLemmaAttribute(corpus)),
    listValues("pos"),
    listValues("deprel"),
  ]);
  return { words, lemmas, tags, labels };
}

/** Numbers lexemes, relations and slots as it meets them, so it must see a corpus's shards in order. */
export class PairExtractor {
  readonly relations: Relation[] = [];
  readonly lexemes: LexemeTable;
  readonly #corpus: Corpus;
  readonly #lexicons: SketchLexicons;
  readonly #relationByKey = new Map<string, number>();
  readonly #relationByPreposition = new Map<number, number>();
  /** By the form of a label: its relation, OMITTED or PREPOSITION. */
  readonly #labelRelations: number[];
  /** By relation and then by dependent. */
  readonly #slots: Map<number, number>[] = [];
  readonly #slotRelations: number[] = [];
  readonly #slotLexemes: number[] = [];
  readonly #lemmaForms = new MajorityVote();
  readonly #wordLexemes = new MajorityVote();

  constructor(corpus: Corpus, lexicons: SketchLexicons) {
    this.#corpus = corpus;
    this.#lexicons = lexicons;
    this.lexemes = new LexemeTable(lexicons.lemmas.typeCount);
    this.#labelRelations = lexicons.labels.map((label) => {
      const kind = classifyLabel(label);
      if (kind) return this.#internRelation(kind, kind === "other" ? label : "");
      return isPrepositionLabel(label) ? PREPOSITION : OMITTED;
    });
  }

  getTables(): IndexTables<Uint32Array> {
    return {
      lemmaTypes: Uint32Array.from(this.lexemes.lemmaTypes),
      lemmaForms: Uint32Array.from(this.#lemmaForms.values),
      tags: Uint32Array.from(this.lexemes.tags),
      wordLexemes: Uint32Array.from(this.#wordLexemes.values),
      slotRelations: Uint32Array.from(this.#slotRelations),
      slotLexemes: Uint32Array.from(this.#slotLexemes),
    };
  }

  /** `headOffsets` is the result of `findWordHeads`. */
  async extractPairs(shard: number, headOffsets: Int16Array): Promise<ShardPairs<Uint32Array>> {
    const corpus = this.#corpus;
    const [lexemes, labels, lemmas, words] = await Promise.all([
      this.lexemes.readShard(corpus, shard),
      ...["deprel", getLemmaAttribute(corpus), "word"].map((column) => corpus.getColumn(shard, column)),
    ]);
    const { from, to } = corpus.getFrame(shard);
    const wordTypes = gatherValues(words.forms, this.#lexicons.words.typeOf);
    for (let index = from; index < to; index++) {
      this.#lemmaForms.add(lexemes[index], lemmas.forms[lemmas.codes[index]]);
      this.#wordLexemes.add(wordTypes[words.codes[index]], lexemes[index]);
    }
    const relationByCode = Int32Array.from(labels.forms, (form) => this.#labelRelations[form]);
    const relations = new Int32Array(lexemes.length);
    for (let index = 0; index < relations.length; index++) relations[index] = relationByCode[labels.codes[index]];
    return this.#collectPairs(lexemes, relations, headOffsets, from, to);
  }

  #collectPairs(lexemes: Uint32Array, relations: Int32Array, headOffsets: Int16Array, from: number, to: number) {
    const isAttached = (word: number) => headOffsets[word] !== 0 && lexemes[word] !== 0;
    // The linked list of each word's prepositions, which ends with -1.
    const [firstPrepositions, nextPrepositions] = [0, 1].map(() => new Int32Array(lexemes.length).fill(-1));
    for (let word = 0; word < lexemes.length; word++) {
      if (relations[word] !== PREPOSITION || !isAttached(word)) continue;
      nextPrepositions[word] = firstPrepositions[word + headOffsets[word]];
      firstPrepositions[word + headOffsets[word]] = word;
    }

    // A word adds at most two pairs: coordination both ways, or one of its own and one as a preposition.
    const [heads, slots, spans] = [0, 1, 2].map(() => new Uint32Array(2 * lexemes.length));
    let count = 0;
    const addPair = (head: number, relation: number, dependent: number, preposition: number) => {
      const first = Math.min(head, dependent, preposition);
      heads[count] = lexemes[head];
      slots[count] = this.#internSlot(relation, lexemes[dependent]);
      spans[count++] = (first << SPAN_BITS) + Math.max(head, dependent, preposition) - first;
    };
    const isPredicateTag = this.#lexicons.tags.map((tag) => PREDICATE_TAGS.includes(tag));
    const predicate = this.#internRelation("predicate");
    for (let word = from; word < to; word++) {
      const head = word + headOffsets[word];
      if (relations[word] < 0 || !isAttached(word) || lexemes[head] === 0) continue;
      const { kind } = this.relations[relations[word]];
      if (firstPrepositions[word] >= 0 && PREPOSITIONAL_KINDS.includes(kind)) {
        for (let marker = firstPrepositions[word]; marker >= 0; marker = nextPrepositions[marker])
          addPair(head, this.#internPreposition(lexemes[marker]), word, marker);
        continue;
      }
      const hasPredicate = kind === "subject" && isPredicateTag[this.lexemes.tags[lexemes[head]]];
      addPair(head, hasPredicate ? predicate : relations[word], word, word);
      if (kind === "coordination" && lexemes[head] !== lexemes[word]) addPair(word, relations[word], head, word);
    }
    return { heads: heads.subarray(0, count), slots: slots.subarray(0, count), spans: spans.subarray(0, count) };
  }

  #internRelation(kind: RelationKind, label = ""): number {
    const key = `${kind} ${label}`;
    if (!this.#relationByKey.has(key)) {
      this.#relationByKey.set(key, this.relations.push({ kind, label }) - 1);
      this.#slots.push(new Map());
    }
    return this.#relationByKey.get(key)!;
  }

  #internPreposition(lexeme: number): number {
    let relation = this.#relationByPreposition.get(lexeme);
    if (relation === undefined) {
      relation = this.#internRelation(
        "preposition",
        this.#lexicons.lemmas.getSpelling(this.lexemes.lemmaTypes[lexeme]),
      );
      this.#relationByPreposition.set(lexeme, relation);
    }
    return relation;
  }

  #internSlot(relation: number, lexeme: number): number {
    let slot = this.#slots[relation].get(lexeme);
    if (slot === undefined) {
      this.#slots[relation].set(lexeme, (slot = this.#slotLexemes.push(lexeme) - 1));
      this.#slotRelations.push(relation);
    }
    return slot;
  }
}
