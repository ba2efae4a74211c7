// The difference of two sketches.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import { selectScope } from "../../core/corpus/scope";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import type { ComparedRelation, SketchDifference } from "./api";
import { collectCollocates, compareRoles, SKETCH_FORMULAS, type PairScore } from "./collocates";
import { describeHeadword, describeLexeme, findHeadword } from "./headword";
import { openRelationCounts, type RelationCounts } from "./indexing/open-index";
import { QueryWriter } from "./queries";
import { getMaxTotal, rankCollocates, type ListOptions } from "./sketch";

/** Takes collocates from each side's ranking in turn, because a rarer lemma's scores are higher throughout. */
function mergeRankings(counts: RelationCounts, sides: Map<number, PairScore>[], options: ListOptions) {
  const { minCount, offset, limit } = options;
  const pages = sides.map(
    (scores) => rankCollocates(counts, scores, { ...options, offset: 0, limit: offset + limit }).page,
  );
  const ranked = pages
    .flatMap((page) => page.map(([lexeme], rank) => ({ lexeme, rank })))
    .sort((a, b) => a.rank - b.rank);
  const eligible = new Set<number>();
  for (const scores of sides) for (const [lexeme, { count }] of scores) if (count >= minCount) eligible.add(lexeme);
  return { total: eligible.size, page: [...new Set(ranked.map(({ lexeme }) => lexeme))].slice(offset, offset + limit) };
}

/** A count of 0 is replaced by 0.5, but the ratio never favours the side that has it. */
function computeLogRatio([first, second]: number[], [firstTotal, secondTotal]: number[]): number {
  const ratio = Math.log2((first || 0.5) / firstTotal / ((second || 0.5) / secondTotal));
  return first === 0 ? Math.min(0, ratio) : second === 0 ? Math.max(0, ratio) : ratio;
}

function compareSketches(
  sides: { counts: RelationCounts; lexeme: number }[],
  options: ListOptions,
): ComparedRelation[] {
  const [{ counts }] = sides;
  const writer = new QueryWriter(counts);
  const headwords = sides.map((side) => describeHeadword(side.counts, side.lexeme, writer));
  const frequencies = headwords.map(({ count }) => count);
  if (frequencies.includes(0)) return [];
  const sketches = sides.map((side) => collectCollocates(side.counts, side.lexeme));
  return Array.from(new Map(sketches.flatMap((sketch) => [...sketch])), ([key, { relation, label, role }]) => {
    const entries = sketches.map((sketch) => sketch.get(key));
    const { total, page } = mergeRankings(
      counts,
      entries.map((entry) => entry?.scores ?? new Map<number, PairScore>()),
      options,
    );
    const queryWriters = headwords.map((headword) => writer.createRelationWriter(headword, { relation, label, role }));
    const rows = page.map((lexeme) => {
      const collocate = describeLexeme(counts, lexeme);
      const [first, second] = entries.map((entry, side) => ({
        ...(entry?.scores.get(lexeme) ?? { count: 0, logDice: null }),
        query: queryWriters[side](collocate),
      }));
      return { ...collocate, first, second, logRatio: computeLogRatio([first.count, second.count], frequencies) };
    });
    const [first, second] = entries.map((entry, side) => ({ count: entry?.count ?? 0, query: queryWriters[side]() }));
    return { relation, label, role, first, second, total, rows };
  })
    .filter(({ total }) => total > 0)
    .sort((a, b) => b.first.count + b.second.count - a.first.count - a.second.count || compareRoles(a, b));
}

export async function buildSketchDifference(
  selection: Selection,
  request: ResolvedRequest<"sketchDifference">,
  job: Job,
): Promise<AnalysisOutput<SketchDifference>> {
  const { otherWord, otherPartOfSpeech, otherScope } = request;
  const otherSelection = otherScope ? await selectScope(selection.corpus, otherScope) : selection;
  const [counts, otherCounts] = [
    await openRelationCounts(selection, job),
    await openRelationCounts(otherSelection, job),
  ];
  const { lexeme, headword, alternatives } = findHeadword(counts, request.word, request.partOfSpeech);
  const other =
    otherWord === undefined
      ? findHeadword(otherCounts, headword?.lemma ?? request.word, otherPartOfSpeech ?? headword?.partOfSpeech)
      : findHeadword(otherCounts, otherWord, otherPartOfSpeech, headword?.partOfSpeech);
  const relations =
    lexeme === undefined || other.lexeme === undefined
      ? []
      : compareSketches(
          [
            { counts, lexeme },
            { counts: otherCounts, lexeme: other.lexeme },
          ],
          request,
        );
  return {
    headword,
    alternatives,
    otherHeadword: other.headword,
    total: getMaxTotal(relations),
    relations,
    sizes: {
      ...(otherScope && { [t`words in the second scope`]: otherSelection.tokenCount }),
      [t`frequency of the lemma`]: headword?.count ?? 0,
      [t`frequency of the second lemma`]: other.headword?.count ?? 0,
    },
    formulas: {
      ...SKETCH_FORMULAS,
      logRatio: t`log₂ of the ratio of the two counts, each divided by its lemma's frequency; a count of 0 is 0.5, and is never favoured`,
    },
  };
}
