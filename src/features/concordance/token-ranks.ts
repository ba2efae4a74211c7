// Ranks the tokens of CQL hits, which may be marks: those of the node, or the one that has a label of the query.
import { gatherValues } from "../../core/corpus/corpus";
import type { CountingContext } from "../../core/corpus/counting/tasks";
import type { Hits } from "../../core/corpus/hits";
import type { Selection } from "../../core/corpus/selection";
import { createSharedArray } from "../../core/parallel/memory";
import { loadMarkForms } from "../../core/query/tokens/mark-lexicon";
import { groupHitsByShard, openMarkReader } from "../../core/query/tokens/token-reader";
import { compareCodePoints } from "../../core/text/comparators";
import { rankInLocalAlphabet, type RankedWords, type WordOrder } from "./word-ranks";

interface HitTokens {
  /** Returns the form, as `MarkForms` numbers them, of the word at `position` or of a mark before it. */
  getForm(position: number, markNumber: number): number;
  countMarks(position: number): number;
}

async function visitHits(
  { corpus, attribute }: Selection,
  hits: Hits,
  { signal }: CountingContext,
  visit: (hit: number, tokens: HitTokens) => void,
): Promise<void> {
  const { formOfMark } = await loadMarkForms(corpus, attribute);
  for (const { shard, first, end, documents } of groupHitsByShard(corpus, hits)) {
    const [reader, { codes, forms }] = await Promise.all([
      openMarkReader(corpus, shard),
      corpus.getColumn(shard, attribute),
    ]);
    signal?.throwIfAborted();
    const { origin } = corpus.getFrame(shard);
    let hit = first;
    const tokens: HitTokens = {
      getForm: (position, markNumber) =>
        markNumber > 0
          ? formOfMark[reader.getMarkId(documents[hit], position, markNumber)]
          : forms[codes[position - origin]],
      countMarks: (position) => reader.countMarks(documents[hit], position),
    };
    for (; hit < end; hit++) visit(hit, tokens);
  }
}

/** Calls `visit` for the first `maxCount` tokens of a hit, and returns how many it has up to that limit. */
function visitNodeTokens(
  { starts, ends, details }: Hits,
  hit: number,
  tokens: HitTokens,
  maxCount: number,
  visit?: (step: number, position: number, markNumber: number) => void,
): number {
  let step = 0;
  for (let position = starts[hit]; position <= ends[hit] && step < maxCount; position++) {
    const firstMark = position === starts[hit] ? details?.firstMark?.[hit] || Infinity : 1;
    const lastMark = position === ends[hit] ? (details?.lastMark?.[hit] ?? 0) : tokens.countMarks(position);
    for (let mark = firstMark; details?.hasMarks?.[hit] && mark <= lastMark && step < maxCount; mark++, step++)
      visit?.(step, position, mark);
    if (position === ends[hit] || step === maxCount) break;
    visit?.(step, position, 0);
    step++;
  }
  return step;
}

/** Returns the length in tokens of the longest hit, and at least 1. */
export async function countMaxNodeTokens(selection: Selection, hits: Hits, context: CountingContext): Promise<number> {
  let maxCount = 1;
  await visitHits(selection, hits, context, (hit, tokens) => {
    maxCount = Math.max(maxCount, visitNodeTokens(hits, hit, tokens, Infinity));
  });
  return maxCount;
}

/** Replaces the forms in `columns` by ranks. Marks precede words, except that a tag which both have is one value. */
async function rankForms(
  selection: Selection,
  columns: Uint32Array[],
  order: WordOrder,
  context: CountingContext,
): Promise<RankedWords> {
  const lexicon = await selection.getLexicon();
  const { firstForm, values } = await loadMarkForms(selection.corpus, selection.attribute);
  const typeOfForm = new Uint32Array(firstForm + values.length);
  typeOfForm.set(lexicon.typeOf);
  values.forEach((value, i) => (typeOfForm[firstForm + i] = Math.max(0, lexicon.findType(value))));
  const markValues = values.filter((_, i) => typeOfForm[firstForm + i] === 0).sort(compareCodePoints);
  const rankByValue = new Map(markValues.map((value, i) => [value, 1 + i]));
  const words = await rankInLocalAlphabet(
    columns.map((column) => gatherValues(column, typeOfForm)),
    lexicon,
    order,
    context,
  );
  columns.forEach((column, i) => {
    for (let hit = 0; hit < column.length; hit++) {
      const wordRank = words.columns[i][hit];
      column[hit] =
        wordRank > 0 ? markValues.length + wordRank : (rankByValue.get(values[column[hit] - firstForm]) ?? 0);
    }
  });
  return {
    columns,
    size: markValues.length + words.size,
    getSpelling: (rank) =>
      rank > markValues.length ? words.getSpelling(rank - markValues.length) : (markValues[rank - 1] ?? ""),
  };
}

/** Ranks `count` tokens of each node, from the one at `firstStep`. */
export async function rankNodeTokens(
  selection: Selection,
  hits: Hits,
  [firstStep, count]: [number, number],
  order: WordOrder,
  context: CountingContext,
): Promise<RankedWords> {
  const columns = Array.from({ length: count }, () => createSharedArray(Uint32Array, hits.starts.length));
  await visitHits(selection, hits, context, (hit, tokens) =>
    visitNodeTokens(hits, hit, tokens, firstStep + count, (step, position, markNumber) => {
      if (step >= firstStep) columns[step - firstStep][hit] = tokens.getForm(position, markNumber);
    }),
  );
  return rankForms(selection, columns, order, context);
}

/** Ranks the token that has `label` in each hit. A hit without one has rank 0. */
export async function rankLabelledTokens(
  selection: Selection,
  hits: Hits,
  label: string,
  order: WordOrder,
  context: CountingContext,
): Promise<RankedWords> {
  const [positions, markNumbers] = [hits.details?.[`position ${label}`], hits.details?.[`mark ${label}`]];
  const column = createSharedArray(Uint32Array, hits.starts.length);
  await visitHits(selection, hits, context, (hit, tokens) => {
    if (positions?.[hit]) column[hit] = tokens.getForm(positions[hit] - 1, markNumbers?.[hit] ?? 0);
  });
  return rankForms(selection, [column], order, context);
}
