// Looks up the items of a simple query.
import type { Search } from "../../../api/common";
import { DocumentFlag } from "../../corpus/manifest";
import type { QueryRange, QueryText } from "../../syntax/syntax-tree";
import { mapSequentially, type PlanningContext } from "./context";
import { belongsToNextWord, createPunctuationRegex } from "./gaps";
import * as items from "./split-item";
import {
  ANY_WORD,
  createBoundaryStep,
  createChoice,
  createSetTest,
  createSequence,
  createWordStep,
  type QueryPlan,
} from "./plan";
import { splitRegexAlternatives, checkRegex, matchesOnlyPunctuation } from "./regex";
import { planMultiwordTokens, planSurfaceToken, type PhraseEdges } from "./surface-tokens";

/** One meaning of an item: a sequence of words and of the punctuation required between them, as regular expressions. */
type Interpretation = ({ word: string } | { marks: string })[];

const ANY_WORD_REGEX = ".*";
const getSingleWordRegex = (interpretation: Interpretation) =>
  interpretation.length === 1 && "word" in interpretation[0] ? interpretation[0].word : undefined;

function createInterpretation({ words, gaps }: items.ItemSplit, keepsPunctuation: boolean): Interpretation {
  return gaps.flatMap((gap, i) => [
    ...(keepsPunctuation && gap.trim() ? [{ marks: createPunctuationRegex(gap) }] : []),
    ...(i < words.length ? [{ word: items.convertWildcardsToRegex(words[i]) }] : []),
  ]);
}

export class SimplePlanner {
  readonly #context: PlanningContext;
  readonly #search: Search;
  #isPretokenized?: boolean;

  constructor(context: PlanningContext, search: Search) {
    this.#context = context;
    this.#search = search;
  }

  /** Returns a plan that matches any of `phrases`. */
  async planPhrases(phrases: QueryText[][]): Promise<QueryPlan> {
    // The entries of a list that are one item each are looked up together, in one pass over the lexicon.
    const singleItemEntries: Interpretation[][] = [];
    const plans: QueryPlan[] = [];
    for (const phrase of phrases) {
      const interpretations = await this.#interpretPhrase(phrase);
      if (interpretations.length === 1) singleItemEntries.push(interpretations[0]);
      else
        plans.push(
          createSequence(
            await mapSequentially(interpretations, (itemInterpretations, i) =>
              this.#planAlternatives(itemInterpretations, phrase[i], {
                isFirst: i === 0,
                isLast: i === phrase.length - 1,
              }),
            ),
          ),
        );
    }
    const range = { start: phrases[0][0].start, end: phrases.at(-1)!.at(-1)!.end };
    return createChoice(
      singleItemEntries.length > 0 ? [await this.#planAlternatives(singleItemEntries.flat(), range), ...plans] : plans,
    );
  }

  #findForms(sources: string[], range: QueryRange, fuzzy = this.#search.fuzzy) {
    return this.#context.findForms(this.#context.attribute, sources, { ...this.#search, fuzzy }, range);
  }

  async #occursInCorpus(text: string, range: QueryRange): Promise<boolean> {
    return (await this.#findForms([items.convertWildcardsToRegex(text)], range, 0)).tokenCount > 0;
  }

  async #planWord(sources: string[], range: QueryRange, edges: PhraseEdges): Promise<QueryPlan> {
    const context = this.#context;
    const matchesSurface = context.attribute === "word" && context.corpus.manifest.annotation !== undefined;
    if (sources.includes(ANY_WORD_REGEX))
      return createChoice([
        ANY_WORD,
        ...(matchesSurface ? await planMultiwordTokens(context, [ANY_WORD_REGEX], () => true, range) : []),
      ]);
    if (matchesSurface) return planSurfaceToken(context, sources, this.#search, { ...range, ...edges });
    return createWordStep(createSetTest(await this.#findForms(sources, range)));
  }

  async #planAlternatives(
    interpretations: Interpretation[],
    range: QueryRange,
    edges: PhraseEdges = { isFirst: true, isLast: true },
  ): Promise<QueryPlan> {
    const planPart = async (part: Interpretation[number], index: number, { length }: Interpretation) =>
      "word" in part
        ? this.#planWord([part.word], range, {
            isFirst: edges.isFirst && index === 0,
            isLast: edges.isLast && index === length - 1,
          })
        : createBoundaryStep(
            createSetTest(await this.#context.findGaps(part.marks, range)),
            belongsToNextWord(part.marks),
          );
    const sources = interpretations.map(getSingleWordRegex).filter((source) => source !== undefined);
    const multiPart = interpretations.filter((interpretation) => getSingleWordRegex(interpretation) === undefined);
    const plans = await mapSequentially(multiPart, async (interpretation) =>
      createSequence(await mapSequentially(interpretation, (part, index) => planPart(part, index, interpretation))),
    );
    return createChoice(sources.length > 0 ? [await this.#planWord(sources, range, edges), ...plans] : plans);
  }

  /** Returns the interpretations of each item of `phrase`. */
  async #interpretPhrase(phrase: QueryText[]): Promise<Interpretation[][]> {
    const { corpus, timeSlicer } = this.#context;
    if (timeSlicer.isExpired) await timeSlicer.yield();
    if (this.#search.regex) return phrase.map((item) => this.#interpretRegex(item));
    const alternatives = phrase.map(({ text }) =>
      items
        .splitItemAlternatives(text)
        .map((alternative) => ({ text: alternative, defaultSplit: items.splitItem(alternative, corpus.scanner) })),
    );
    // Punctuation is always matched if the phrase has no specific word, as in "£" and "£ *".
    const hasWords = alternatives.flat().some(({ defaultSplit }) => !defaultSplit.words.every(items.isAnyWord));
    const keepsPunctuation = this.#search.matchPunctuation || !hasWords;
    return mapSequentially(alternatives, async (itemAlternatives, i) => {
      const interpretations = await mapSequentially(itemAlternatives, ({ text, defaultSplit }) =>
        defaultSplit.words.length === 0
          ? this.#interpretPunctuation(text, keepsPunctuation || itemAlternatives.length > 1, phrase[i])
          : this.#interpretWords(text, defaultSplit, keepsPunctuation, phrase.length > 1, phrase[i]),
      );
      return interpretations.flat();
    });
  }

  #interpretRegex(item: QueryText): Interpretation[] {
    checkRegex(item.text, item);
    const { dropNumbers } = this.#context.corpus.manifest.rules;
    return splitRegexAlternatives(item.text).flatMap((source): Interpretation[] =>
      matchesOnlyPunctuation(source, dropNumbers) ? [[{ word: source }], [{ marks: source }]] : [[{ word: source }]],
    );
  }

  /** For an item in which the scanner finds no word. An annotated file may still have it as a word. */
  async #interpretPunctuation(text: string, keepsPunctuation: boolean, range: QueryRange): Promise<Interpretation[]> {
    const marks: Interpretation = [{ marks: createPunctuationRegex(text) }];
    const isNumber = /\p{N}/u.test(text);
    if (!(await this.#occursInCorpus(text, range))) return [keepsPunctuation || isNumber ? marks : []];
    const asWord = [{ word: items.convertWildcardsToRegex(text) }];
    return isNumber ? [asWord] : [asWord, keepsPunctuation ? marks : []];
  }

  async #interpretWords(
    text: string,
    defaultSplit: items.ItemSplit,
    keepsPunctuation: boolean,
    isInPhrase: boolean,
    range: QueryRange,
  ) {
    const { corpus, attribute } = this.#context;
    const interpretations: Interpretation[] = [];
    if (items.mayBeQuestion(text) && (isInPhrase || keepsPunctuation)) {
      const question = items.splitItem(items.restoreQuestionMarks(text), corpus.scanner);
      if (keepsPunctuation) return [createInterpretation(question, true)];
      interpretations.push([...createInterpretation(question, false), { marks: "\\?" }]);
    }
    interpretations.push(createInterpretation(defaultSplit, keepsPunctuation));
    const alternativeSplits = items.listAlternativeSplits(text, defaultSplit);
    if (alternativeSplits.length === 0) return interpretations;
    this.#isPretokenized ??=
      attribute !== "word" || corpus.documents.flags.some((flags) => flags & DocumentFlag.PRETOKENIZED);
    for (const split of alternativeSplits) {
      if (!this.#isPretokenized && (split.words.length > 1 || items.hasWildcard(text))) continue;
      const wordOccurs = await mapSequentially(split.words, (part) => this.#occursInCorpus(part, range));
      if (wordOccurs.every(Boolean)) interpretations.push(createInterpretation(split, keepsPunctuation));
    }
    return interpretations;
  }
}
