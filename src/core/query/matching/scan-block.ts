// Finds the matches in a block: scans for the anchor, and matches from the tokens near it.
import { countBelow } from "../../corpus/arrays";
import { gatherValues } from "../../corpus/corpus";
import { MAX_HIT_WORDS } from "../../corpus/hits";
import { createCodeMask, findMaskedWords } from "../../corpus/scan";
import type { FormClasses, QueryProgram, MatchInput, TokenColumn } from "../program";
import { Matcher } from "./matcher";
import { Resolver } from "./resolver";

/** The number of automaton transitions after which a task returns a partial result: about a tenth of a second. */
const MAX_STEPS_PER_TASK = 10_000_000;

// Reused between calls: zeroing new memory would take longer than most searches.
let [anchors, starts, ends] = [new Int32Array(0), new Uint32Array(0), new Uint32Array(0)];

function ensureBuffers(capacity: number): void {
  if (anchors.length < capacity)
    [anchors, starts, ends] = [new Int32Array(capacity), new Uint32Array(capacity), new Uint32Array(capacity)];
}

/** Writes to `anchors` the indexes from `from` up to `to` whose form has a 1 in `mask`, and returns their count. */
function findAnchors({ codes, forms }: TokenColumn, mask: Uint8Array, from: number, to: number): number {
  if (codes instanceof Uint16Array) return findMaskedWords({ codes, forms }, mask, from, to, anchors);
  const [codeMask, output] = [createCodeMask(forms, mask), anchors];
  let count = 0;
  for (let index = from; index < to; index++) {
    output[count] = index;
    count += codeMask[codes[index]];
  }
  return count;
}

/** Returns the indexes whose form has a 1 in `mask`, in an array that the next scan on this thread overwrites. */
export function findAnchorIndexes(column: TokenColumn, mask: Uint8Array): Int32Array {
  ensureBuffers(column.codes.length + 1);
  return anchors.subarray(0, findAnchors(column, mask, 0, column.codes.length));
}

/** Windows closer than this many words are merged, since each has a cost of its own. */
const MIN_WINDOW_DISTANCE = 16;

/** Returns pairs of word indexes between which all matches lie, with a further word on each side. */
export function findAnchorWindows({ anchor, maxLength }: QueryProgram, column: TokenColumn): number[] {
  const { length } = column.codes;
  const { mask, min, max } = anchor!;
  const windows: number[] = [];
  for (const index of findAnchorIndexes(column, mask)) {
    const [start, end] = [Math.max(0, index - max - 1), Math.min(length, index + Math.max(1, maxLength - min) + 1)];
    if (windows.length > 0 && start < windows.at(-1)! + MIN_WINDOW_DISTANCE) windows[windows.length - 1] = end;
    else windows.push(start, end);
  }
  return windows;
}

/** Retains the anchors that have a word of a class in `classMask` at `offset` from them, and returns their count. */
function filterAnchors(
  anchorCount: number,
  offset: number,
  codes: TokenColumn["codes"],
  classes: Uint32Array,
  classMask: Uint8Array,
): number {
  const anchorIndexes = anchors;
  let count = 0;
  for (let anchorIndex = 0; anchorIndex < anchorCount; anchorIndex++) {
    const index = anchorIndexes[anchorIndex] + offset;
    if (index < codes.length && classMask[classes[codes[index]]] === 1)
      anchorIndexes[count++] = anchorIndexes[anchorIndex];
  }
  return count;
}

/** Writes a hit of `length` words from `anchorOffset` before each anchor, if it is in a range. Returns the count. */
function writePhraseHits(
  anchorCount: number,
  anchorOffset: number,
  length: number,
  origin: number,
  ranges: Uint32Array,
): number {
  const [anchorIndexes, hitStarts, hitEnds] = [anchors, starts, ends];
  let count = 0;
  for (let rangeIndex = 0, anchorIndex = 0; rangeIndex < ranges.length && anchorIndex < anchorCount; rangeIndex += 2) {
    while (anchorIndex < anchorCount && anchorIndexes[anchorIndex] - anchorOffset < ranges[rangeIndex]) anchorIndex++;
    for (
      const last = ranges[rangeIndex + 1] - length + anchorOffset;
      anchorIndex < anchorCount && anchorIndexes[anchorIndex] <= last;
      anchorIndex++
    ) {
      const start = origin + anchorIndexes[anchorIndex] - anchorOffset;
      hitStarts[count] = start;
      hitEnds[count++] = start + length;
    }
  }
  return count;
}

function matchPhrase(
  phrase: (number | null)[],
  anchorOffset: number,
  { column, setsOfClass, classOfForm }: FormClasses,
  input: MatchInput,
  origin: number,
  anchorCount: number,
) {
  const { codes, forms } = input.columns.get(column)!;
  let classes: Uint32Array | undefined;
  phrase.forEach((set, position) => {
    if (set === null || position === anchorOffset || anchorCount === 0) return;
    const classMask = Uint8Array.from(setsOfClass, (classSets) => Number(classSets.includes(set)));
    anchorCount = filterAnchors(
      anchorCount,
      position - anchorOffset,
      codes,
      (classes ??= gatherValues(forms, classOfForm)),
      classMask,
    );
  });
  return writePhraseHits(anchorCount, anchorOffset, phrase.length, origin, input.ranges);
}

/** No run starts more than MAX_HIT_WORDS before an anchor, so this checks whether such a run could have reached one. */
function probeAnchors(matcher: Matcher, { ranges }: MatchInput, anchorCount: number): void {
  for (let index = 0; index < anchorCount && !matcher.reachedLengthLimit; index++) {
    // Range edges ascend, so the word before an anchor is in a range if an odd number of edges precede the anchor.
    const edgeCount = countBelow(ranges, anchors[index]);
    if (edgeCount % 2 === 1 && anchors[index] - ranges[edgeCount - 1] > MAX_HIT_WORDS)
      matcher.probeLengthLimit(anchors[index]);
  }
}

export interface ScanStatus {
  /** Whether a match of more than the maximum length may have been omitted or truncated. */
  reachedLengthLimit?: boolean;
  /** Whether the resolver gave up on a start, so that the matches are incomplete. */
  exceededStepLimit?: boolean;
  /** Set if the task's step limit was reached: the index from which a further task must continue. */
  resumeIndex?: number;
}

/** Calls `match` for each start near an anchor until it returns false. Returns the index after that start. */
function visitStarts(
  { anchor }: QueryProgram,
  { ranges, from, to }: MatchInput,
  anchorCount: number,
  matcher: Matcher,
  match: (start: number, rangeEnd: number) => boolean,
): number | undefined {
  // Without an anchor, any token may start a match. One virtual anchor at the end, at any distance, has that effect.
  const { min, max } = anchor ?? { min: 0, max: to };
  if (!anchor) anchors[anchorCount++] = to;
  let start = from;
  let range = -1;
  let rangeStart = 0;
  let rangeEnd = 0;
  for (let anchorIndex = 0; anchorIndex < anchorCount; anchorIndex++) {
    const last = Math.min(anchors[anchorIndex] - min, to - 1);
    for (start = Math.max(start, anchors[anchorIndex] - max); start <= last; start++) {
      if (start >= rangeEnd) {
        do range++;
        while (2 * range < ranges.length && ranges[2 * range + 1] <= start);
        if (2 * range >= ranges.length) return undefined;
        [rangeStart, rangeEnd] = [ranges[2 * range], ranges[2 * range + 1]];
        matcher.enterRange(rangeEnd);
      }
      if (start >= rangeStart && !match(start, rangeEnd)) return start + 1;
    }
  }
  return undefined;
}

function matchFromAnchors(program: QueryProgram, input: MatchInput, origin: number, anchorCount: number) {
  const matcher = new Matcher(program, input);
  const resolver = program.usesRegisters ? new Resolver(program, input, matcher) : undefined;
  const labelTokens = Array.from(program.labels, ([name, register]) => ({ name, register, tokens: [] as number[] }));
  let count = 0;
  const resumeIndex = visitStarts(program, input, anchorCount, matcher, (start, rangeEnd) => {
    let end = matcher.findMatchEnd(start);
    if (resolver && (end > 0 || matcher.reachedLengthLimit)) {
      matcher.reachedLengthLimit = false;
      end = resolver.findMatchEnd(start, rangeEnd);
      if (end > 0) for (const { register, tokens } of labelTokens) tokens.push(resolver.matchRegisters[register]);
    }
    if (end > 0) {
      starts[count] = origin + start;
      ends[count++] = origin + end;
    }
    return matcher.cost + (resolver?.cost ?? 0) <= MAX_STEPS_PER_TASK;
  });
  if (program.hasLoop && program.anchor?.max === MAX_HIT_WORDS && resumeIndex === undefined)
    probeAnchors(matcher, input, anchorCount);
  const reachedLengthLimit = matcher.reachedLengthLimit || (program.hasLoop && resolver?.reachedLengthLimit);
  const status: ScanStatus = { resumeIndex, reachedLengthLimit, exceededStepLimit: resolver?.exceededStepLimit };
  return { count, status, labels: new Map(labelTokens.map(({ name, tokens }) => [name, tokens])) };
}

/** Returns the matches' indexes plus `origin`, in arrays that the next call on this thread overwrites. */
export function scanBlock(program: QueryProgram, input: MatchInput, origin: number) {
  const { anchor } = program;
  ensureBuffers(Math.max(0, input.to - input.from) + (anchor?.max ?? 0) + 1);
  let anchorCount = 0;
  if (anchor) {
    const column = input.columns.get(anchor.column)!;
    const end = Math.min(input.to + anchor.max, column.codes.length);
    anchorCount = findAnchors(column, anchor.mask, input.from + anchor.min, end);
  }
  let result: { count: number; status: ScanStatus; labels?: Map<string, number[]> } = { count: 0, status: {} };
  if (anchor?.phrase)
    result.count = matchPhrase(anchor.phrase, anchor.min, program.wordClasses[0], input, origin, anchorCount);
  else if (!anchor || anchorCount > 0) result = matchFromAnchors(program, input, origin, anchorCount);
  return { ...result, starts: starts.subarray(0, result.count), ends: ends.subarray(0, result.count) };
}
