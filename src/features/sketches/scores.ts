// Finds and scores the cells of a matrix of pairs.
import { forEachInSlices } from "../../core/common/steps";
import type { IndexedPairs } from "./indexing/stored-index";

/** Weights are integers in this unit, so that their sums do not depend on the order of the cells. */
const WEIGHT_SCALE = 2 ** 20;

/** Scores by logDice (Rychlý 2008), with both marginals taken within the relation. A run is a row's cells of one relation. */
export class RunScorer {
  /** The current run has the cells from `start` up to `end`. */
  start = 0;
  end = 0;
  #headTotal = 0;
  readonly #pairs: IndexedPairs;

  constructor(pairs: IndexedPairs) {
    this.#pairs = pairs;
  }

  /** Makes the run of `cell`, which is in the row of `head`, the current one. */
  moveTo(head: number, cell: number): void {
    if (this.start <= cell && cell < this.end) return;
    const { rowStarts, slots, counts, slotRelations } = this.#pairs;
    const relation = slotRelations[slots[cell]];
    let start = cell;
    let end = cell;
    let total = 0;
    while (start > rowStarts[head] && slotRelations[slots[start - 1]] === relation) total += counts[--start];
    while (end < rowStarts[head + 1] && slotRelations[slots[end]] === relation) total += counts[end++];
    this.start = start;
    this.end = end;
    this.#headTotal = total;
  }

  scoreCell(cell: number): number {
    const { slots, counts, slotTotals } = this.#pairs;
    return 14 + Math.log2((2 * counts[cell]) / (this.#headTotal + slotTotals[slots[cell]]));
  }

  /** Returns the score as a weight for the thesaurus, which is 0 for a negative score. */
  weighCell(cell: number): number {
    return Math.max(0, Math.round(this.scoreCell(cell) * WEIGHT_SCALE));
  }
}

/** Returns for each lexeme the sum of the weights of all its collocates. */
export async function sumWeights(pairs: IndexedPairs, signal?: AbortSignal): Promise<Float64Array> {
  const { rowStarts, slots, slotRelations, slotLexemes, relations, tags } = pairs;
  const scorer = new RunScorer(pairs);
  const sums = new Float64Array(tags.length);
  const coordination = relations.findIndex(({ kind }) => kind === "coordination");
  let head = 0;
  const addCell = (cell: number) => {
    while (cell >= rowStarts[head + 1]) head++;
    scorer.moveTo(head, cell);
    const weight = scorer.weighCell(cell);
    sums[head] += weight;
    if (slotRelations[slots[cell]] !== coordination) sums[slotLexemes[slots[cell]]] += weight;
  };
  await forEachInSlices(rowStarts[tags.length], addCell, signal);
  return sums;
}

/** Returns the indexes of the `values` whose bit is set in `mask`. */
function findMaskedValues(values: Uint32Array, mask: Int32Array): number[] {
  const indexes = [];
  for (let index = 0; index < values.length; index++)
    if ((mask[values[index] >>> 5] >>> (values[index] & 31)) & 1) indexes.push(index);
  return indexes;
}

type CellVisitor = (head: number, cell: number) => void;

/** Visits the cells of some slots in order. Their mask has one bit for each slot, so that it stays in the CPU cache. */
export function findCells(pairs: IndexedPairs, selectedSlots: Iterable<number>, visit: CellVisitor): void {
  const { rowStarts, slots, slotTotals } = pairs;
  const mask = new Int32Array((slotTotals.length >>> 5) + 1);
  for (const slot of selectedSlots) mask[slot >>> 5] |= 1 << (slot & 31);
  let head = 0;
  for (const cell of findMaskedValues(slots, mask)) {
    while (cell >= rowStarts[head + 1]) head++;
    visit(head, cell);
  }
}

/** Visits the cells in which `lexeme` is the dependent. */
export function findDependentCells(pairs: IndexedPairs, lexeme: number, visit: CellVisitor): void {
  const slots = [];
  for (let slot = -1; (slot = pairs.slotLexemes.indexOf(lexeme, slot + 1)) >= 0;) slots.push(slot);
  findCells(pairs, slots, visit);
}
