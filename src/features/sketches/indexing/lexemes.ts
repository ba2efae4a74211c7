// Numbers the distinct pairs of a lemma and a part of speech.
import { gatherValues, type Corpus } from "../../../core/corpus/corpus";
import type { Selection } from "../../../core/corpus/selection";

/** In a corpus without lemmas, the words stand for them. */
export const getLemmaAttribute = (corpus: Corpus) => (corpus.hasColumn("lemma") ? "lemma" : "word");

export class LexemeTable {
  /** By lexeme. Lexeme 0 stands for every word without a lemma. */
  readonly lemmaTypes = [0];
  readonly tags = [0];
  /** The linked list of each lemma's lexemes, which ends with 0. */
  readonly #firstLexemes: Uint32Array;
  readonly #nextLexemes = [0];

  constructor(typeCount: number) {
    this.#firstLexemes = new Uint32Array(typeCount);
  }

  /** Returns the lexeme's number, which is the next free one if it is new. */
  intern(lemmaType: number, tag: number): number {
    if (lemmaType === 0) return 0;
    let last = 0;
    for (let lexeme = this.#firstLexemes[lemmaType]; lexeme !== 0; lexeme = this.#nextLexemes[lexeme]) {
      if (this.tags[lexeme] === tag) return lexeme;
      last = lexeme;
    }
    // A lemma's frequent tag tends to occur first, so appending keeps it at the front.
    if (last === 0) this.#firstLexemes[lemmaType] = this.tags.length;
    else this.#nextLexemes[last] = this.tags.length;
    this.lemmaTypes.push(lemmaType);
    this.#nextLexemes.push(0);
    return this.tags.push(tag) - 1;
  }

  /** Returns the lexeme of each word of a shard's frame. */
  async readShard(corpus: Corpus, shard: number): Promise<Uint32Array> {
    const attribute = getLemmaAttribute(corpus);
    const [{ typeOf }, { codes, forms }, tags] = await Promise.all([
      corpus.getLexicon(attribute),
      corpus.getColumn(shard, attribute),
      corpus.getColumn(shard, "pos"),
    ]);
    const types = gatherValues(forms, typeOf);
    // By lemma code: the tag code plus 1, and the lexeme, of its previous word.
    const [lastTags, lastLexemes] = [new Uint32Array(forms.length), new Uint32Array(forms.length)];
    const lexemes = new Uint32Array(codes.length);
    for (let index = 0; index < codes.length; index++) {
      const code = codes[index];
      if (lastTags[code] !== tags.codes[index] + 1) {
        lastTags[code] = tags.codes[index] + 1;
        lastLexemes[code] = this.intern(types[code], tags.forms[tags.codes[index]]);
      }
      lexemes[index] = lastLexemes[code];
    }
    return lexemes;
  }

  /** Returns the frequency of each lexeme in `selection`, whose lexemes must all have numbers. */
  async countLexemes(selection: Selection, signal: AbortSignal): Promise<Uint32Array> {
    const counts = new Uint32Array(this.tags.length);
    for (const shard of selection.shards) {
      signal.throwIfAborted();
      const [lexemes, { ranges, from, to }] = await Promise.all([
        this.readShard(selection.corpus, shard),
        selection.getBlock(shard),
      ]);
      for (let edge = 0; edge < ranges.length; edge += 2) {
        const end = Math.min(to, ranges[edge + 1]);
        for (let index = Math.max(from, ranges[edge]); index < end; index++) counts[lexemes[index]]++;
      }
    }
    return counts;
  }
}
