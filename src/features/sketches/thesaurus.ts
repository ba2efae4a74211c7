// The lemmas that have the same collocates in the same relations: Lin's (1998) similarity, weighted by logDice.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import { filterIndexes } from "../../core/corpus/arrays";
import { selectTopPage } from "../../core/corpus/counting/ranking";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import type { Thesaurus } from "./api";
import { SKETCH_FORMULAS } from "./collocates";
import { createLexemeComparator, describeHeadword, findHeadword } from "./headword";
import { openRelationCounts, type RelationCounts } from "./indexing/open-index";
import { QueryWriter } from "./queries";
import { findCells, findDependentCells, RunScorer, sumWeights } from "./scores";

/** Returns each lexeme's similarity to `lexeme`, and their number of shared collocates, if they have the same tag. */
function computeSimilarities(counts: RelationCounts, weightSums: Float64Array, lexeme: number) {
  const { rowStarts, slots, slotRelations, slotLexemes, relations, tags } = counts;
  const scorer = new RunScorer(counts);
  const sharedSums = new Float64Array(tags.length);
  const sharedCounts = new Uint32Array(tags.length);
  const addShared = (other: number, weight: number, headwordWeight: number) => {
    if (weight === 0 || headwordWeight === 0) return;
    sharedSums[other] += weight + headwordWeight;
    sharedCounts[other]++;
  };

  const weightBySlot = new Map<number, number>();
  for (let cell = rowStarts[lexeme]; cell < rowStarts[lexeme + 1]; cell++) {
    scorer.moveTo(lexeme, cell);
    weightBySlot.set(slots[cell], scorer.weighCell(cell));
  }
  findCells(counts, weightBySlot.keys(), (head, cell) => {
    if (tags[head] !== tags[lexeme]) return;
    scorer.moveTo(head, cell);
    addShared(head, scorer.weighCell(cell), weightBySlot.get(slots[cell])!);
  });
  findDependentCells(counts, lexeme, (head, headwordCell) => {
    // Coordination is stored in both directions, and counts only for the head.
    if (relations[slotRelations[slots[headwordCell]]].kind === "coordination") return;
    scorer.moveTo(head, headwordCell);
    const headwordWeight = scorer.weighCell(headwordCell);
    for (let cell = scorer.start; cell < scorer.end; cell++) {
      const other = slotLexemes[slots[cell]];
      if (tags[other] === tags[lexeme]) addShared(other, scorer.weighCell(cell), headwordWeight);
    }
  });
  return {
    candidates: filterIndexes(tags.length, (other) => other !== lexeme && sharedCounts[other] > 0),
    similarities: sharedSums.map((sum, other) => sum / (weightSums[lexeme] + weightSums[other])),
    sharedCounts,
  };
}

export async function buildThesaurus(
  selection: Selection,
  { word, partOfSpeech, offset, limit }: ResolvedRequest<"thesaurus">,
  job: Job,
): Promise<AnalysisOutput<Thesaurus>> {
  const counts = await openRelationCounts(selection, job);
  const { lexeme, headword, alternatives } = findHeadword(counts, word, partOfSpeech);
  const formulas = {
    ...SKETCH_FORMULAS,
    similarity: t`the sum of both lemmas' positive logDice scores for shared collocates / that sum for all their collocates`,
  };
  if (lexeme === undefined) return { headword, alternatives, total: 0, rows: [], formulas };
  const weightSums =
    counts.weightSums ?? (await selection.memoize(["weight sums"], () => sumWeights(counts, job.signal)));
  const { candidates, similarities, sharedCounts } = await selection.memoize(["thesaurus", lexeme], () =>
    computeSimilarities(counts, weightSums, lexeme),
  );
  const page = selectTopPage(candidates, (other) => similarities[other], createLexemeComparator(counts), {
    offset,
    limit,
  });
  const writer = new QueryWriter(counts);
  const rows = page.map((other) => ({
    ...describeHeadword(counts, other, writer),
    similarity: similarities[other],
    sharedCount: sharedCounts[other],
  }));
  return { headword, alternatives, total: candidates.length, rows, formulas };
}
