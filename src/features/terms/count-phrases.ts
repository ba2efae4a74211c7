// Counts a selection's terms or names, by the types of its attribute.
import { forEachInSlices } from "../../core/common/steps";
import { createYieldPoint } from "../../core/common/time-slicing";
import { gatherValues } from "../../core/corpus/corpus";
import { loadGapFlags, PROPER_NAME_KIND } from "../../core/corpus/annotation/proper-names";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import { getPhraseRow, PhraseTable, type PhraseCounts } from "./phrase-table";
import type { PatternMatcher } from "./tasks";

/** Each pattern is a list of tags. Undefined stands for names. */
export type Patterns = string[][] | undefined;

async function prepareMatchers({ corpus }: Selection, patterns: string[][]) {
  const tags = await corpus.getLexicon("pos");
  const offsets = Array.from({ length: Math.max(...patterns.map(({ length }) => length)) }, (_, offset) => offset);
  const createMask = (predicate: (pattern: string[]) => boolean) =>
    patterns.reduce((mask, pattern, index) => mask | (Number(predicate(pattern)) << index), 0);
  const masksByForm = offsets.map((offset) =>
    new Uint32Array(tags.formCount).map((_, form) =>
      createMask((pattern) => pattern[offset] === tags.getWrittenForm(form)),
    ),
  );
  const endMasks = offsets.map((offset) => createMask(({ length }) => length === offset + 1));
  return async (shard: number): Promise<PatternMatcher> => {
    const [{ codes, forms }, gaps] = await Promise.all([corpus.getColumn(shard, "pos"), loadGapFlags(corpus, shard)]);
    const masks = masksByForm.map((byForm) => gatherValues(forms, byForm));
    return { tagCodes: codes, masks, endMasks, gapCodes: gaps.codes, hasMarks: gaps.hasMarks };
  };
}

/**
 * A row of the result is a pattern's index followed by types. Its position is the first of its most frequent spelling.
 * A phrase with a word that lacks the attribute is not counted.
 */
export function countPhrases(selection: Selection, patterns: Patterns, job: Job): Promise<PhraseCounts> {
  return selection.memoize(["phrases", patterns], async () => {
    const { corpus } = selection;
    const [{ typeOf }] = await Promise.all([selection.getLexicon(), corpus.getLexicon("pos")]);
    const createMatcher = patterns && (await prepareMatchers(selection, patterns));
    const blockCounts = await selection.mapBlocks(
      job,
      async (thread, block) =>
        thread.countPhrases(
          block,
          await selection.getColumn(block),
          await corpus.getColumn(block.shard, "word"),
          await createMatcher?.(block.shard),
        ),
      { kind: patterns ? "s" : PROPER_NAME_KIND },
    );
    const [spellingTable, yieldIfDue] = [new PhraseTable(), createYieldPoint(job.signal)];
    for (const { rows, counts, positions } of blockCounts) {
      counts.forEach((count, row) => spellingTable.add(getPhraseRow(rows, row), count, positions[row]));
      await yieldIfDue();
    }

    const spellings = spellingTable.finish();
    const table = new PhraseTable();
    const [bestCounts, bestPositions]: number[][] = [[], []];
    const addSpelling = (spelling: number) => {
      const [forms, count] = [getPhraseRow(spellings.rows, spelling), spellings.counts[spelling]];
      const row = [forms[0]];
      for (let i = 1; i < forms.length; i += 2) row.push(typeOf[forms[i]]);
      if (row.includes(0, 1)) return;
      const index = table.add(row, count, 0);
      if (count > (bestCounts[index] ?? 0))
        [bestCounts[index], bestPositions[index]] = [count, spellings.positions[spelling]];
    };
    await forEachInSlices(spellings.counts.length, addSpelling, job.signal);
    return { ...table.finish(), positions: Uint32Array.from(bestPositions) };
  });
}
