// Matches all entries of a dictionary in one block, on a pool thread.
import { computePrefixSums, countBelow } from "../../corpus/arrays";
import type { Block } from "../../corpus/block";
import type { Column } from "../../corpus/corpus";
import { scanCodes } from "../../corpus/scan";
import type { CategoryMatches, CategoryProgram, PackedLists } from "./program";

// A match is one number, in whose order matches are resolved: by start (22 bits), exclusions first (1 bit), longest
// first (9 bits), and by entry (20 bits).
const ENTRY_MASK = 2 ** 20 - 1;
const LENGTH_MASK = 511;
const START_UNIT = 2 ** 30;

/** Returns the lower 30 bits of a match. */
const encodeMatch = (entry: number, length: number, exclusionCount: number) =>
  (entry < exclusionCount ? 0 : 1 << 29) | ((LENGTH_MASK - length) << 20) | entry;

// These buffers are reused between calls, because the first access to new memory is slow.
let indexBuffer = new Int32Array(0);
/** Each hit's target, start, end and entry. */
let hitBuffer = new Uint32Array(1 << 16);

/** Returns the indexes whose form has a list that is not empty, in an array that the next call overwrites. */
function findListedWords({ codes, forms }: Column, { starts }: PackedLists): Int32Array {
  if (starts.length === 1) return new Int32Array(0);
  const mask = new Uint8Array(forms.length);
  for (let code = 0; code < forms.length; code++) mask[code] = Number(starts[forms[code] + 1] > starts[forms[code]]);
  if (indexBuffer.length < codes.length) indexBuffer = new Int32Array(codes.length);
  return indexBuffer.subarray(0, scanCodes(codes, mask, 0, codes.length, indexBuffer));
}

/** Calls `visit` for each of the ascending `indexes` that is in one of the `ranges`. */
function visitInRanges(
  indexes: Int32Array,
  ranges: Uint32Array,
  visit: (index: number, rangeStart: number, rangeEnd: number) => void,
) {
  for (let i = 0, edge = 0; edge < ranges.length; edge += 2) {
    const rangeStart = ranges[edge];
    const rangeEnd = ranges[edge + 1];
    for (; i < indexes.length && indexes[i] < rangeEnd; i++)
      if (indexes[i] >= rangeStart) visit(indexes[i], rangeStart, rangeEnd);
  }
}

function hasForm({ starts, values }: PackedLists, set: number, form: number): boolean {
  for (let low = starts[set], high = starts[set + 1]; low < high;) {
    const middle = (low + high) >>> 1;
    if (values[middle] === form) return true;
    if (values[middle] < form) low = middle + 1;
    else high = middle;
  }
  return false;
}

/** Appends to `matches` those of the patterns whose rarest test is of column `columnIndex`. */
function matchPatterns(
  program: CategoryProgram,
  columns: Column[],
  columnIndex: number,
  ranges: Uint32Array,
  matches: number[],
) {
  const candidates = program.patternsOfForm[columnIndex];
  if (!candidates) return;
  const { codes, forms } = columns[columnIndex];
  const { starts: patternStarts, values: patterns } = program.patterns;
  const matchAt = (index: number, rangeStart: number, rangeEnd: number) => {
    const form = forms[codes[index]];
    for (let i = candidates.starts[form]; i < candidates.starts[form + 1]; i++) {
      const first = patternStarts[candidates.values[i]];
      const end = patternStarts[candidates.values[i] + 1];
      const length = patterns[first + 1];
      const start = index - patterns[first + 2];
      if (start < rangeStart || start + length > rangeEnd) continue;
      let test = first + 3;
      for (; test < end; test += 3) {
        const column = columns[patterns[test + 1]];
        if (!hasForm(program.sets, patterns[test + 2], column.forms[column.codes[start + patterns[test]]])) break;
      }
      if (test === end) matches.push(start * START_UNIT + encodeMatch(patterns[first], length, program.exclusionCount));
    }
  };
  visitInRanges(findListedWords(columns[columnIndex], candidates), ranges, matchAt);
}

/** Turns matches, in their order, into the hits of each target: those that no exclusion contains and no earlier hit overlaps. */
class HitCollector {
  readonly #program: CategoryProgram;
  readonly #block: Block;
  /** The furthest end of an exclusion of each category and of any, and of a hit of each target. */
  readonly #exclusionEnds: Uint32Array;
  #maxExclusionEnd = 0;
  readonly #hitEnds: Uint32Array;
  readonly #hitCounts: Uint32Array;
  #size = 0;

  constructor(program: CategoryProgram, block: Block) {
    this.#program = program;
    this.#block = block;
    this.#exclusionEnds = new Uint32Array(program.parents.length);
    this.#hitEnds = new Uint32Array(program.targetCount);
    this.#hitCounts = new Uint32Array(program.targetCount);
  }

  /** `match` is a result of `encodeMatch`. */
  addMatch(start: number, match: number): void {
    const { categoryOfEntry, targetsOfEntry, parents, exclusionCount } = this.#program;
    const entry = match & ENTRY_MASK;
    const end = start + LENGTH_MASK - ((match >>> 20) & LENGTH_MASK);
    if (entry < exclusionCount) {
      this.#exclusionEnds[categoryOfEntry[entry]] = Math.max(this.#exclusionEnds[categoryOfEntry[entry]], end);
      this.#maxExclusionEnd = Math.max(this.#maxExclusionEnd, end);
    } else if (end <= this.#maxExclusionEnd) {
      for (let category = categoryOfEntry[entry]; category >= 0; category = parents[category])
        if (end <= this.#exclusionEnds[category]) return;
    }
    for (let i = targetsOfEntry.starts[entry]; i < targetsOfEntry.starts[entry + 1]; i++) {
      const target = targetsOfEntry.values[i];
      if (start < this.#hitEnds[target]) continue;
      this.#hitEnds[target] = end;
      if (start < this.#block.from) continue;
      if (this.#size === hitBuffer.length)
        hitBuffer = new Uint32Array(hitBuffer.buffer.transfer(2 * hitBuffer.byteLength));
      this.#hitCounts[target]++;
      hitBuffer[this.#size++] = target;
      hitBuffer[this.#size++] = start;
      hitBuffer[this.#size++] = end;
      hitBuffer[this.#size++] = entry;
    }
  }

  finish(): CategoryMatches {
    const firstHits = computePrefixSums(this.#hitCounts);
    const [cursors, buffer, { origin }] = [firstHits.slice(), hitBuffer, this.#block];
    const [starts, ends, entries] = [0, 1, 2].map(() => new Uint32Array(this.#size / 4));
    for (let offset = 0; offset < this.#size; offset += 4) {
      const hit = cursors[buffer[offset]]++;
      starts[hit] = origin + buffer[offset + 1];
      ends[hit] = origin + buffer[offset + 2];
      entries[hit] = buffer[offset + 3];
    }
    return { firstHits, starts, ends, entries };
  }
}

/** The matches of an entry that had a pass of its own, by corpus position. */
export interface EntryMatches {
  entry: number;
  starts: Uint32Array;
  ends: Uint32Array;
}

/** Returns, in their order, all matches but those of `entriesOfForm`, followed by Infinity. */
function listPatternMatches(program: CategoryProgram, block: Block, columns: Column[], searched: EntryMatches[]) {
  const matches = [Infinity];
  for (const index of columns.keys()) matchPatterns(program, columns, index, block.ranges, matches);
  for (const { entry, starts, ends } of searched) {
    for (let hit = countBelow(starts, block.origin); starts[hit] < block.origin + block.to; hit++)
      matches.push(
        (starts[hit] - block.origin) * START_UNIT + encodeMatch(entry, ends[hit] - starts[hit], program.exclusionCount),
      );
  }
  return new Float64Array(matches).sort();
}

/** The matches in the left margin are resolved too, since they may overlap the block's first ones. */
export function matchCategories(
  program: CategoryProgram,
  block: Block,
  columns: Column[],
  searched: EntryMatches[],
): CategoryMatches {
  const { entriesOfForm, exclusionCount } = program;
  const [{ codes, forms }, { ranges, to }] = [columns[0], block];
  const collector = new HitCollector(program, block);
  const patternMatches = listPatternMatches(program, block, columns, searched);
  let next = 0;
  const addPatternMatchesBelow = (bound: number) => {
    for (; patternMatches[next] < bound; next++) {
      const start = Math.floor(patternMatches[next] / START_UNIT);
      collector.addMatch(start, patternMatches[next] - start * START_UNIT);
    }
  };
  visitInRanges(findListedWords(columns[0], entriesOfForm), ranges, (index) => {
    if (index >= to) return;
    const form = forms[codes[index]];
    for (let i = entriesOfForm.starts[form]; i < entriesOfForm.starts[form + 1]; i++) {
      const match = encodeMatch(entriesOfForm.values[i], 1, exclusionCount);
      if (patternMatches[next] < index * START_UNIT + match) addPatternMatchesBelow(index * START_UNIT + match);
      collector.addMatch(index, match);
    }
  });
  addPatternMatchesBelow(to * START_UNIT);
  return collector.finish();
}
