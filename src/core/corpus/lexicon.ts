// One column's distinct values. A form is a value as written; a type is what forms fold to.
import type { WordRules } from "../../api/word-rules";
import { rejectOnAbort } from "../common/time-slicing";
import { createSharedCopy } from "../parallel/memory";
import { foldCase, toLowerCaseSpelling, toNormalForm, getMarkUnifier } from "../text/fold";
import type { Alphabet } from "../text/alphabet";
import { createAlphabeticalComparator, compareCodePoints } from "../text/comparators";
import { SCANS_BEFORE_INDEXING, StringList } from "../text/string-list";
import { isAttribute } from "./annotation-schema";
import type { CountingContext } from "./counting/tasks";
import type { ColumnName, LexiconParts, WordLists } from "./manifest";

export interface LexiconRules {
  language: string;
  /** From a folded variant to its folded standard spelling. */
  spellings: ReadonlyMap<string, string>;
  /** True for tags, which are counted and displayed as written. Words are in lower case. */
  keepCase: boolean;
  /** Applies those steps of the normal form that depend on the version of the word rules. */
  unify: (word: string) => string;
}

export function createLexiconRules(column: ColumnName, rules: WordRules, lists: WordLists): LexiconRules {
  const { language, tokenizerVersion } = rules;
  const spellings = column === "word" ? lists.spellings : [];
  const isTag = isAttribute(column) && column !== "word" && column !== "lemma";
  const unify = getMarkUnifier(isTag ? 1 : tokenizerVersion);
  return {
    language: isTag ? "en" : language,
    spellings: new Map(spellings.map(([variant, standard]) => [unify(variant), foldCase(unify(standard), language)])),
    keepCase: isTag,
    unify,
  };
}

/** Returns the folded, standardised text of the type that `word` belongs to. */
export function foldToTypeName(word: string, { language, spellings, unify }: LexiconRules): string {
  const folded = foldCase(unify(word), language);
  return spellings.get(folded) ?? folded;
}

/** Sorting this many types takes about half a second. */
const MAX_EAGER_ALPHABET_TYPES = 1 << 19;

const MAX_CACHED_SPELLINGS = 1 << 18;

/** Builds a linked list of each type's forms. Form 0 can only be a head, so 0 in `next` ends a list. */
function linkFormsByType(typeOf: Uint32Array, typeCount: number) {
  const [first, next] = [new Uint32Array(typeCount), new Uint32Array(typeOf.length)];
  for (let form = typeOf.length - 1; form >= 0; form--) {
    next[form] = first[typeOf[form]];
    first[typeOf[form]] = form;
  }
  return { first, next };
}

/** Returns the indexes of the `values` that have a 1 in `mask`. */
function findMaskedIndexes(values: Uint32Array, mask: Uint8Array): number[] {
  const indexes = [];
  for (let index = 0; index < values.length; index++) if (mask[values[index]] === 1) indexes.push(index);
  return indexes;
}

const createStringList = (bytes: ArrayBuffer, offsets: ArrayBuffer) =>
  new StringList({ bytes: new Uint8Array(bytes), offsets: new Uint32Array(offsets) });

export class Lexicon {
  readonly formCount: number;
  readonly typeCount: number;
  /** The type of each form. In shared memory. */
  readonly typeOf: Uint32Array;
  /** Tokens in the whole corpus, by form and by type. */
  readonly formFrequencies: Uint32Array;
  readonly typeFrequencies: Uint32Array;
  readonly rules: LexiconRules;
  /** The estimated size in bytes, for the cache. */
  readonly footprint: number;

  /** The text of each form, and of each type. */
  readonly writtenForms: StringList;
  readonly foldedTypes: StringList;
  // These are built on first use.
  #alphabet?: Alphabet;
  /** By pool, because the tasks of a pool that has stopped never end. */
  readonly #pendingAlphabets = new WeakMap<object, Promise<Alphabet>>();
  #compareWords?: (a: string, b: string) => number;
  #scanCount = 0;
  #formsByType?: ReturnType<typeof linkFormsByType>;
  readonly #spellings = new Map<number, string>();

  constructor(parts: LexiconParts<ArrayBuffer>, rules: LexiconRules) {
    this.rules = rules;
    this.writtenForms = createStringList(parts.formBytes, parts.formOffsets);
    this.foldedTypes = createStringList(parts.typeBytes, parts.typeOffsets);
    this.formCount = this.writtenForms.length;
    this.typeCount = this.foldedTypes.length;
    this.typeOf = createSharedCopy(Uint32Array, new Uint32Array(parts.typeOf));
    this.formFrequencies = new Uint32Array(parts.counts);
    this.typeFrequencies = new Uint32Array(this.typeCount);
    for (let form = 0; form < this.formCount; form++)
      this.typeFrequencies[this.typeOf[form]] += this.formFrequencies[form];
    this.footprint = 60 * this.formCount;
  }

  getWrittenForm(form: number): string {
    return this.writtenForms.at(form);
  }

  getNormalForm(form: number): string {
    return this.normalize(this.writtenForms.at(form));
  }

  /** Returns the normal form of a word or of a pattern, by this lexicon's rules. */
  normalize(text: string): string {
    return toNormalForm(this.rules.unify(text));
  }

  /** Returns the alphabetical order of all types, with the empty type first. A cancelled sort still finishes. */
  async getAlphabet({ pool, signal }: CountingContext): Promise<Alphabet> {
    if (this.#alphabet) return this.#alphabet;
    const sortTypes = () =>
      pool
        .run(
          async (thread) =>
            (this.#alphabet = await thread.alphabetisePacked(this.foldedTypes.packed, this.rules.language)),
        )
        .finally(() => this.#pendingAlphabets.delete(pool));
    if (!this.#pendingAlphabets.has(pool)) this.#pendingAlphabets.set(pool, sortTypes());
    return rejectOnAbort(this.#pendingAlphabets.get(pool)!, signal);
  }

  /** Whether `tokenCount` tokens are sorted faster with the whole alphabet than with one of only their types. */
  shouldUseAlphabet(tokenCount: number): boolean {
    return this.#alphabet !== undefined || this.typeCount <= Math.min(4 * tokenCount, MAX_EAGER_ALPHABET_TYPES);
  }

  /** Compares two types in the order of the alphabet, without building it. */
  readonly compareTypes = (a: number, b: number): number => {
    if (this.#alphabet) return this.#alphabet.sortIndex[a] - this.#alphabet.sortIndex[b];
    this.#compareWords ??= createAlphabeticalComparator(this.rules.language);
    return this.#compareWords(this.foldedTypes.at(a), this.foldedTypes.at(b));
  };

  /** Returns the type of `word` in any letter case, or -1. */
  findType(word: string): number {
    return this.findFolded(foldToTypeName(word, this.rules));
  }

  /** Returns every type that the user's `word` may refer to. */
  findTypes(word: string): number[] {
    return [this.findType(word)].filter((type) => type >= 0);
  }

  /** Returns the text that `foldedTypes` has, or would have, for the user's `word`. */
  getTypeName(word: string): string {
    return foldToTypeName(word, this.rules);
  }

  /** As `getTypeName`, but without the spelling list. */
  foldWord(word: string): string {
    return foldCase(this.rules.unify(word), this.rules.language);
  }

  findFolded(folded: string): number {
    return this.foldedTypes.indexOf(folded);
  }

  /** Returns a mask by type, with 1 for each of `words` that occurs. */
  createTypeMask(words: readonly string[]): Uint8Array {
    const mask = new Uint8Array(this.typeCount);
    for (const type of words.flatMap((word) => this.findTypes(word))) if (type > 0) mask[type] = 1;
    return mask;
  }

  getForms(type: number): number[] {
    const forms = [];
    if (this.#scanCount++ < SCANS_BEFORE_INDEXING) {
      for (let form = -1; (form = this.typeOf.indexOf(type, form + 1)) >= 0;) forms.push(form);
      return forms;
    }
    const { first, next } = (this.#formsByType ??= linkFormsByType(this.typeOf, this.typeCount));
    for (let form = first[type]; form !== 0 || (type === 0 && forms.length === 0); form = next[form]) forms.push(form);
    return forms;
  }

  /** Returns a type's most frequent lower-case spelling, for display: "straße", and never the folded "λόγοσ". */
  getSpelling(type: number): string {
    return this.#spellings.get(type) ?? this.#cacheSpelling(type, this.getForms(type));
  }

  /** Prepares `getSpelling` for one page of `types`. One pass over the forms is faster than indexing them all. */
  prefetchSpellings(types: Iterable<number>): void {
    const formsByType = new Map<number, number[]>();
    for (const type of types) if (!this.#spellings.has(type)) formsByType.set(type, []);
    if (this.#formsByType || formsByType.size === 0) return;
    const mask = new Uint8Array(this.typeCount);
    for (const type of formsByType.keys()) mask[type] = 1;
    for (const form of findMaskedIndexes(this.typeOf, mask)) formsByType.get(this.typeOf[form])!.push(form);
    for (const [type, forms] of formsByType) this.#cacheSpelling(type, forms);
  }

  #cacheSpelling(type: number, forms: number[]): string {
    if (this.#spellings.size === MAX_CACHED_SPELLINGS) this.#spellings.clear();
    const spelling = this.#findMostFrequentSpelling(type, forms);
    this.#spellings.set(type, spelling);
    return spelling;
  }

  #findMostFrequentSpelling(type: number, forms: number[]): string {
    const { language } = this.rules;
    const folded = this.foldedTypes.at(type);
    // The lower case of an ASCII form equals its folded form.
    const nonAsciiForms = forms.filter((form) => !this.writtenForms.isAscii(form));
    if (nonAsciiForms.length === 0) return folded;
    const counts = new Map([[folded, this.typeFrequencies[type]]]);
    for (const form of nonAsciiForms) {
      const spelling = toLowerCaseSpelling(this.getNormalForm(form), language);
      if (spelling === folded || foldCase(spelling, language) !== folded) continue;
      counts.set(folded, counts.get(folded)! - this.formFrequencies[form]);
      counts.set(spelling, (counts.get(spelling) ?? 0) + this.formFrequencies[form]);
    }
    return [...counts].sort((a, b) => b[1] - a[1] || compareCodePoints(a[0], b[0]))[0][0];
  }
}
