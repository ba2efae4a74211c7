// Looks up the forms that a word, wildcard or regular expression matches.
import { t } from "@lingui/core/macro";
import type { Attribute } from "../../../api/common";
import type { Corpus } from "../../corpus/corpus";
import type { Lexicon } from "../../corpus/lexicon";
import type { MatchOptions, QueryRange } from "../../syntax/syntax-tree";
import { expandLigatures, foldCase, hasDotlessI, toLowerCaseSpelling, removeAccents } from "../../text/fold";
import { AffixIndex, findAffix } from "./affix-index";
import { findSimilarTypes, getCapitalisation, parseFuzzyPattern } from "./fuzzy-lookup";
import type { FormSet } from "./plan";
import { compileIgnoringAccents, parseRegexLiteral, compileWordMatcher } from "./regex";
import { SCANS_BEFORE_INDEXING } from "../../text/string-list";
import type { TimeSlicer } from "../../common/time-slicing";

const toBaseLetters = (text: string) => expandLigatures(removeAccents(text));

/** Returns the types that have accents, keyed by their unaccented spelling. */
function indexAccentedTypes({ foldedTypes }: Lexicon): Map<string, number[]> {
  const typesByUnaccented = new Map<string, number[]>();
  for (let type = 0; type < foldedTypes.length; type++) {
    if (foldedTypes.isAscii(type)) continue;
    const unaccented = toBaseLetters(foldedTypes.at(type));
    if (unaccented !== foldedTypes.at(type))
      typesByUnaccented.set(unaccented, [...(typesByUnaccented.get(unaccented) ?? []), type]);
  }
  return typesByUnaccented;
}

/** Returns the lower-case spellings that differ from their type's folded form: "straße", a listed variant, a tag. */
function listVariantSpellings(lexicon: Lexicon) {
  const { writtenForms, foldedTypes, typeOf, rules } = lexicon;
  const variants = { spellings: [] as string[], types: [] as number[] };
  const canSkipAscii = !rules.keepCase && rules.spellings.size === 0 && !hasDotlessI(rules.language);
  for (let form = 0; form < lexicon.formCount; form++) {
    if (canSkipAscii && writtenForms.isAscii(form)) continue;
    const [normal, folded] = [lexicon.getNormalForm(form), foldedTypes.at(typeOf[form])];
    if (!rules.keepCase && (normal === folded || normal.toLowerCase() === folded)) continue;
    variants.spellings.push(toLowerCaseSpelling(normal, rules.language));
    variants.types.push(typeOf[form]);
  }
  return variants;
}

/** Applies `convertCase` to non-ASCII letters and to I. Escapes such as \W and classes are left to re2js. */
function convertRegexCase(source: string, language: string, convertCase: typeof foldCase): string {
  return source.replace(/\\[pP]\{[^{}]*\}|\\.|\[(?:\\.|[^\]\\])*\]|[^\\[]+/gs, (part) =>
    /^[\\[]/.test(part) ? part : part.replace(/[^ -~]+|I/g, (letters) => convertCase(letters, language)),
  );
}

export interface LookupOptions extends MatchOptions {
  /** The maximum edit distance. */
  fuzzy?: number;
}

/** Searches one attribute's lexicon, and caches the results for the duration of one search. */
export class FormLookup {
  readonly #corpus: Corpus;
  readonly #attribute: Attribute;
  readonly #lexicon: Lexicon;
  readonly #timeSlicer: TimeSlicer;
  readonly #notices: Set<string>;
  readonly #cache = new Map<string, FormSet>();
  #scanCount = 0;

  private constructor(
    corpus: Corpus,
    attribute: Attribute,
    lexicon: Lexicon,
    timeSlicer: TimeSlicer,
    notices: Set<string>,
  ) {
    this.#notices = notices;
    this.#corpus = corpus;
    this.#attribute = attribute;
    this.#lexicon = lexicon;
    this.#timeSlicer = timeSlicer;
  }

  static async open(
    corpus: Corpus,
    attribute: Attribute,
    timeSlicer: TimeSlicer,
    notices: Set<string>,
  ): Promise<FormLookup> {
    return new FormLookup(corpus, attribute, await corpus.getLexicon(attribute), timeSlicer, notices);
  }

  /** Returns the forms that any regular expression in `sources` matches whole. Equal arguments return one object. */
  async findForms(sources: string[], options: LookupOptions, range: QueryRange): Promise<FormSet> {
    const key = JSON.stringify([sources, options.matchCase, options.matchAccents, options.fuzzy]);
    const cached = this.#cache.get(key);
    if (cached) return cached;
    const formLists: number[][] = [];
    const patterns: string[] = [];
    for (const source of sources) {
      const literal = parseRegexLiteral(source);
      if (literal === undefined) patterns.push(source);
      else formLists.push(await this.#findLiteral(literal, options));
      if (options.fuzzy) formLists.push(await this.#findSimilar(source, { ...options, fuzzy: options.fuzzy }));
      if (this.#timeSlicer.isExpired) await this.#timeSlicer.yield();
    }
    if (patterns.length > 0) formLists.push(await this.#findPatterns(patterns, options, range));
    const forms = formLists.length === 1 ? formLists[0] : [...new Set(formLists.flat())];
    const tokenCount = forms.reduce((sum, form) => sum + this.#lexicon.formFrequencies[form], 0);
    const set = { column: this.#attribute, forms, columnFormCount: this.#lexicon.formCount, tokenCount };
    this.#cache.set(key, set);
    return set;
  }

  #getForms(types: Iterable<number>): number[] {
    const forms = [];
    for (const type of types) for (const form of this.#lexicon.getForms(type)) forms.push(form);
    return forms;
  }

  async #findLiteral(text: string, { matchCase, matchAccents }: MatchOptions): Promise<number[]> {
    const lexicon = this.#lexicon;
    const types = new Set(lexicon.findTypes(text));
    if (!matchAccents) {
      const accented = await this.#corpus.memoize(["accented", this.#attribute], () => indexAccentedTypes(lexicon));
      const unaccented = toBaseLetters(lexicon.getTypeName(text));
      for (const type of [...lexicon.findTypes(unaccented), ...(accented.get(unaccented) ?? [])]) types.add(type);
    }
    const forms = this.#getForms(types);
    if (!matchCase) return forms;
    const toComparable = (written: string) =>
      matchAccents ? lexicon.normalize(written) : toBaseLetters(lexicon.normalize(written));
    return forms.filter((form) => toComparable(lexicon.getWrittenForm(form)) === toComparable(text));
  }

  async #findSimilar(source: string, options: Required<LookupOptions>): Promise<number[]> {
    const lexicon = this.#lexicon;
    const pattern = parseFuzzyPattern(source, lexicon);
    if (!pattern && !lexicon.rules.keepCase)
      this.#notices.add(
        t`Fuzzy search applies to words and wildcards, so the regular expression “${source}” was matched exactly.`,
      );
    if (!pattern) return [];
    const forms = this.#getForms((await findSimilarTypes(lexicon, pattern, options, this.#timeSlicer)).keys());
    const capitalisation = getCapitalisation(source);
    return options.matchCase
      ? forms.filter((form) => getCapitalisation(lexicon.getWrittenForm(form)) === capitalisation)
      : forms;
  }

  async #findPatterns(
    sources: string[],
    { matchCase, matchAccents }: MatchOptions,
    range: QueryRange,
  ): Promise<number[]> {
    const lexicon = this.#lexicon;
    const source = lexicon.normalize(
      sources.length === 1 ? sources[0] : sources.map((pattern) => `(?:${pattern})`).join("|"),
    );
    const compile = (text: string) => compileWordMatcher(text, matchCase, range);
    const createMatcher = (text: string) => (matchAccents ? compile(text) : compileIgnoringAccents(text, compile));
    const usesIndex = matchAccents && !lexicon.rules.keepCase && this.#scanCount++ >= SCANS_BEFORE_INDEXING;
    const findIndexes = async (listName: string, texts: Pick<string[], "length" | "at">, pattern: string) => {
      const matches = createMatcher(pattern);
      // Without `matchCase`, the texts are in lower case, and so is all of the pattern but its ASCII letters.
      const affix =
        usesIndex &&
        findAffix(matchCase ? pattern : pattern.replace(/(?<!\\)[A-Z]/g, (letter) => letter.toLowerCase()));
      if (!affix) return this.#timeSlicer.findIndexes(texts, matches);
      const index = await this.#corpus.memoize(["affixes", this.#attribute, listName], () => new AffixIndex(texts));
      return index.listCandidates(affix).filter((candidate) => matches(texts.at(candidate)!));
    };
    if (matchCase)
      return findIndexes("forms", { length: lexicon.formCount, at: (form) => lexicon.getNormalForm(form) }, source);

    // A type matches as it is folded or as it is spelt: "straße" has seven letters for "*ss*" and six for "stra?e".
    const [foldedSource, lowerCaseSource] = [foldCase, toLowerCaseSpelling].map((convertCase) =>
      convertRegexCase(source, lexicon.rules.language, convertCase),
    );
    const variants = await this.#corpus.memoize(["respelt", this.#attribute], () => listVariantSpellings(lexicon));
    const types = await findIndexes("types", lexicon.foldedTypes, foldedSource);
    const variantTypes = (await findIndexes("variants", variants.spellings, lowerCaseSource)).map(
      (index) => variants.types[index],
    );
    return this.#getForms(variantTypes.length > 0 ? new Set([...types, ...variantTypes]) : types);
  }
}
