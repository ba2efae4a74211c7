// Converts a dictionary's entry to fixed sequences of tests, which thousands of entries can share one pass for.
import type { Search } from "../../../api/common";
import type { Dictionary, DictionaryEntry } from "../../../api/dictionary";
import { MAX_HIT_WORDS } from "../../corpus/hits";
import { parseSimple } from "../../syntax/simple";
import type { PlanningContext } from "../planning/context";
import type { FormSet, FormTest, QueryPlan } from "../planning/plan";
import { SimplePlanner } from "../planning/plan-simple";

/** `length` words, such that the word at each `offset`, or the gap before it, has a form in `set`. */
export interface WordPattern {
  length: number;
  tests: { offset: number; set: FormSet }[];
}

/** An entry with more alternatives is searched by itself. */
const MAX_PATTERNS = 4096;

/** Returns the search that finds an entry's matches. Its punctuation must be in the text, but "?" is a wildcard. */
export const createEntrySearch = ({ matchCase }: Dictionary, { text, cql }: DictionaryEntry): Search => ({
  query: text,
  syntax: cql ? "cql" : "simple",
  matchCase,
  matchAccents: true,
  regex: false,
  matchPunctuation: !text.includes("?"),
  ignorePunctuation: false,
  withinSentence: false,
});

function listRequiredSets(test: FormTest): FormSet[] | undefined {
  if (test.kind === "leaf") return [test.leaf];
  if (test.kind !== "all") return undefined;
  const parts = test.parts.map(listRequiredSets);
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

const concatPatterns = (first: WordPattern, second: WordPattern): WordPattern => ({
  length: first.length + second.length,
  tests: [...first.tests, ...second.tests.map(({ offset, set }) => ({ offset: first.length + offset, set }))],
});

/** Returns the patterns that `plan` can match in this corpus, or undefined if they cannot express it. */
function expandPlan(plan: QueryPlan): WordPattern[] | undefined {
  if (plan.kind === "step") {
    const sets = listRequiredSets(plan.step.test);
    if (sets?.some(({ forms }) => forms.length === 0)) return [];
    return sets && [{ length: Number(plan.step.consumesWord), tests: sets.map((set) => ({ offset: 0, set })) }];
  }
  if (plan.kind === "repeat") {
    const repeat = (_: unknown, index: number): QueryPlan => ({
      kind: "sequence",
      parts: Array.from({ length: plan.min + index }, () => plan.part),
    });
    return expandPlan({ kind: "choice", parts: Array.from({ length: plan.max - plan.min + 1 }, repeat) });
  }
  const parts = plan.parts.map(expandPlan);
  if (!parts.every((part) => part !== undefined)) return undefined;
  if (plan.kind === "choice") return parts.flat();
  if (parts.some((part) => part.length === 0)) return [];
  if (parts.reduce((product, part) => product * part.length, 1) > MAX_PATTERNS) return undefined;
  return parts.reduce((heads, tails) => heads.flatMap((head) => tails.map((tail) => concatPatterns(head, tail))));
}

/** No column has the gap after a document's last word, so a pattern cannot end with a test of a gap. */
const canMatchInPass = ({ length, tests }: WordPattern) =>
  length <= MAX_HIT_WORDS &&
  tests.every(({ offset }) => offset < length) &&
  tests.some(({ set }) => set.column !== "gap");

/** Returns undefined if the simple `search` needs a pass of its own. Throws a QueryError if it is invalid. */
export async function planEntry(context: PlanningContext, search: Search): Promise<WordPattern[] | undefined> {
  const entries = parseSimple(search.query, false);
  if (entries.some(({ near }) => near.length > 0)) return undefined;
  const patterns = expandPlan(await new SimplePlanner(context, search).planPhrases(entries.map(({ items }) => items)));
  return patterns?.every(canMatchInPass) ? patterns : undefined;
}
