// The sketch of one lemma.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import { selectTopPage } from "../../core/corpus/counting/ranking";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import type { SketchRelation, WordSketch } from "./api";
import { collectCollocates, compareRoles, SKETCH_FORMULAS, type PairScore } from "./collocates";
import { createLexemeComparator, describeLexeme, findHeadword } from "./headword";
import { openRelationCounts, type RelationCounts } from "./indexing/open-index";
import { QueryWriter } from "./queries";

export type ListOptions = Pick<ResolvedRequest<"wordSketch">, "minCount" | "sort" | "offset" | "limit">;

/** Returns the requested page of a relation's collocates, and the number that reach `minCount`. */
export function rankCollocates(counts: RelationCounts, scores: Map<number, PairScore>, options: ListOptions) {
  const { minCount, sort } = options;
  const secondKey = sort === "count" ? "logDice" : "count";
  const compareLexemes = createLexemeComparator(counts);
  const lexemes = Uint32Array.from(scores.keys()).filter((lexeme) => scores.get(lexeme)!.count >= minCount);
  const breakTie = (a: number, b: number) =>
    scores.get(b)![secondKey] - scores.get(a)![secondKey] || compareLexemes(a, b);
  const page = selectTopPage(lexemes, (lexeme) => scores.get(lexeme)![sort], breakTie, options);
  return { total: lexemes.length, page: page.map((lexeme) => [lexeme, scores.get(lexeme)!] as const) };
}

export const getMaxTotal = (relations: { total: number }[]) =>
  relations.reduce((max, { total }) => Math.max(max, total), 0);

export async function buildWordSketch(
  selection: Selection,
  request: ResolvedRequest<"wordSketch">,
  job: Job,
): Promise<AnalysisOutput<WordSketch>> {
  const counts = await openRelationCounts(selection, job);
  const { lexeme, headword, alternatives } = findHeadword(counts, request.word, request.partOfSpeech);
  const writer = new QueryWriter(counts);
  const relations = [...(headword ? collectCollocates(counts, lexeme!).values() : [])]
    .map(({ scores, count, ...role }): SketchRelation => {
      const { total, page } = rankCollocates(counts, scores, request);
      const writeQuery = writer.createRelationWriter(headword!, role);
      const rows = page.map(([other, score]) => {
        const collocate = describeLexeme(counts, other);
        return { ...collocate, ...score, query: writeQuery(collocate) };
      });
      return { ...role, count, query: writeQuery(), total, rows };
    })
    .filter(({ total }) => total > 0)
    .sort((a, b) => b.count - a.count || compareRoles(a, b));
  return {
    headword,
    alternatives,
    total: getMaxTotal(relations),
    relations,
    sizes: { [t`frequency of the lemma`]: headword?.count ?? 0 },
    formulas: SKETCH_FORMULAS,
  };
}
