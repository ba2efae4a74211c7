// In a corpus that a model annotated, a simple search matches the text as it is written, as it did before: "du" finds
// that multiword token, and "de" does not find its first word.
import { t } from "@lingui/core/macro";
import type { Search } from "../../../api/common";
import { filterIndexes } from "../../corpus/arrays";
import type { Lexicon } from "../../corpus/lexicon";
import { hashWordPart } from "../../corpus/annotation/model-annotation";
import type { QueryRange } from "../../syntax/syntax-tree";
import { expandLigatures, removeAccents, toNormalForm } from "../../text/fold";
import { AffixIndex, findAffix } from "./affix-index";
import type { PlanningContext } from "./context";
import { createChoice, createSequence, createSetTest, createWordStep, type FormTest, type QueryPlan } from "./plan";
import { compileValueMatcher, parseRegexLiteral } from "./regex";

/** The value of the `written` column for every word of a multiword token but the first. */
const CONTINUATION = "=";
const MAX_MULTIWORD_LENGTH = 8;

function createFormTest(column: string, { formCount, formFrequencies }: Lexicon, forms: number[]): FormTest {
  const tokenCount = forms.reduce((sum, form) => sum + formFrequencies[form], 0);
  return createSetTest({ column, forms, columnFormCount: formCount, tokenCount });
}

const findWrittenForms = (written: Lexicon, predicate: (value: string) => boolean) => [
  ...filterIndexes(written.formCount, (form) => predicate(written.getWrittenForm(form))),
];

/** Equal for two words that any search options take to be the same. */
const toLooseKey = (word: string) =>
  expandLigatures(removeAccents(toNormalForm(word)))
    .toLowerCase()
    .replaceAll("ς", "σ");

/** Indexes `items`, so that each of a dictionary's thousands of entries is compared with only a few. */
function indexByText<Item extends { text: string }>(items: Item[]) {
  const keys = items.map(({ text }) => toLooseKey(text));
  const [byKey, affixIndex] = [Map.groupBy(items, (_, index) => keys[index]), new AffixIndex(keys)];
  /** Returns some items, among which are all that the regular expression `source` matches. */
  function listCandidates(source: string): Item[] {
    const literal = parseRegexLiteral(source);
    if (literal !== undefined) return byKey.get(toLooseKey(literal)) ?? [];
    const affix = findAffix(source);
    const text = affix && toLooseKey(affix.text);
    if (!text) return items;
    const indexes = affixIndex.listCandidates({ ...affix, text });
    return indexes.filter((index) => keys[index].includes(text)).map((index) => items[index]);
  }
  return { items, listCandidates };
}

const indexMultiwordTokens = ({ corpus }: PlanningContext, written: Lexicon) =>
  corpus.memoize(["multiword tokens"], () => ({
    continuations: findWrittenForms(written, (value) => value === CONTINUATION),
    ...indexByText(
      findWrittenForms(written, (value) => value.length > 1).map((form) => ({
        form,
        text: written.getWrittenForm(form).slice(1),
      })),
    ),
  }));

/** Returns the forms of `written` for the first word of each multiword token that `sources`, compiled as `matches`, match. */
async function findFirstWords(
  context: PlanningContext,
  written: Lexicon,
  sources: string[],
  matches: (token: string) => boolean,
) {
  const { listCandidates } = await indexMultiwordTokens(context, written);
  const candidates = new Set([...new Set(sources.map(listCandidates))].flat());
  return [...candidates].filter(({ text }) => matches(text)).map(({ form }) => form);
}

/** Returns the alternatives for the multiword tokens that `sources`, compiled as `matches`, match. */
export async function planMultiwordTokens(
  context: PlanningContext,
  sources: string[],
  matches: (token: string) => boolean,
  range: QueryRange,
): Promise<QueryPlan[]> {
  const { corpus } = context;
  if (!corpus.hasColumn("written")) return [];
  const written = await corpus.getLexicon("written");
  const firstWords = await findFirstWords(context, written, sources, matches);
  if (firstWords.length === 0) return [];
  const part = createWordStep(
    createFormTest("written", written, (await indexMultiwordTokens(context, written)).continuations),
  );
  return [
    createSequence([
      createWordStep(createFormTest("written", written, firstWords)),
      { kind: "repeat", part, min: 1, max: MAX_MULTIWORD_LENGTH - 1, range },
    ]),
  ];
}

/** Explains why a CQL query does not find a multiword token that one of its literal `sources` spells. */
export async function noteMultiwordToken(
  context: PlanningContext,
  sources: string[],
  matches: (token: string) => boolean,
) {
  const { corpus, notices } = context;
  const isLiteral = sources.every((source) => parseRegexLiteral(source) !== undefined);
  if (!isLiteral || !corpus.manifest.annotation || !corpus.hasColumn("written")) return;
  const written = await corpus.getLexicon("written");
  const [form] = await findFirstWords(context, written, sources, matches);
  if (form === undefined) return;
  const token = written.getWrittenForm(form).slice(1);
  notices.add(
    t`Where the model divided “${token}” into several words, CQL matches those words. A simple search finds it as it is written.`,
  );
}

/** Whether an item is the first or the last word of its phrase, beyond which its token may continue. */
export interface PhraseEdges {
  isFirst: boolean;
  isLast: boolean;
}

/** Returns the words of plain text within the forms that have punctuation, such as "Mr.", "-il" and "lui-même". */
const indexInnerWords = ({ corpus }: PlanningContext, { formCount, writtenForms }: Lexicon) =>
  corpus.memoize(["inner words"], () => {
    const forms = filterIndexes(formCount, (form) => /[^\p{L}\p{M}\p{N}]/u.test(writtenForms.at(form)));
    const all = [...forms].flatMap((form) => {
      const token = writtenForms.at(form);
      return corpus.scanner.split(token).map(([start, end], index, { length }) => ({
        form,
        text: token.slice(start, end),
        startsToken: index === 0,
        endsToken: index === length - 1,
      }));
    });
    return indexByText(all);
  });

/** Returns a plan for one written token that is, or has, a word that any of the regular expressions `sources` matches. */
export async function planSurfaceToken(
  context: PlanningContext,
  sources: string[],
  search: Search,
  { isFirst, isLast, ...range }: QueryRange & PhraseEdges,
): Promise<QueryPlan> {
  const { corpus, timeSlicer } = context;
  const lexicon = await corpus.getLexicon("word");
  const words = await context.findForms("word", sources, search, range);
  const { literals = [], patterns = [] } = Object.groupBy(sources, (source) =>
    parseRegexLiteral(source) === undefined ? "patterns" : "literals",
  );
  let matchers: ((text: string) => boolean)[] | undefined;
  const compileMatchers = () =>
    [literals.join("|"), ...patterns].map((text) => compileValueMatcher({ ...range, text }, search));
  const matches = (text: string) => (matchers ??= compileMatchers()).some((matcher) => matcher(text));
  const { listCandidates } = await indexInnerWords(context, lexicon);
  const candidates = [...new Set(sources.map(listCandidates))].flat();
  const forms = new Set(words.forms);
  for (const { form, text, startsToken, endsToken } of candidates) {
    if (timeSlicer.isExpired) await timeSlicer.yield();
    if ((isFirst || startsToken) && (isLast || endsToken) && matches(text)) forms.add(form);
  }
  const tests = [createFormTest("word", lexicon, [...forms])];

  const wordParts = await corpus.memoize(["word parts"], () => new Set(corpus.manifest.annotation!.wordParts));
  // A clitic such as "n't" is never a token by itself, so a search for it can only mean the part.
  const isClitic = sources.every((source) => /['’]/.test(parseRegexLiteral(source) ?? ""));
  const hasParts = !isClitic && words.forms.some((form) => wordParts.has(hashWordPart(lexicon.getWrittenForm(form))));
  if (hasParts && corpus.hasColumn("written"))
    tests.push(createFormTest("written", await corpus.getLexicon("written"), [0]));
  const word = createWordStep(tests.length > 1 ? { kind: "all", parts: tests } : tests[0]);
  return createChoice([word, ...(await planMultiwordTokens(context, sources, matches, range))]);
}
