// Recognises the searches that a compute backend can match by itself.
import { MAX_PHRASE_LENGTH, type HitSource } from "../compute/hits";
import { gatherValues } from "../corpus/corpus";
import type { Selection } from "../corpus/selection";
import type { CompiledRun } from "./run";

/** Returns undefined unless the run is a fixed sequence of words on one attribute, within at most one kind of span. */
export function describePhrase(
  selection: Selection,
  { program, matchesWords, rejectsMarks, within }: CompiledRun,
): Omit<HitSource, "load"> | undefined {
  const { anchor } = program;
  if (!matchesWords || rejectsMarks || !anchor?.phrase || anchor.phrase.length > MAX_PHRASE_LENGTH || within.length > 1)
    return undefined;
  const { phrase: formSets, tokenCount } = anchor;
  const { column, classOfForm, setsOfClass } = program.wordClasses[0];
  const getPositions = (sets: number[]) =>
    formSets.reduce<number>(
      (bits, set, position) => bits | (Number(set === null || sets.includes(set)) << position),
      0,
    );
  const phrase = {
    attribute: column,
    text: selection.withAttribute(column).toText(within[0]),
    length: formSets.length,
    wordMask: formSets.length === 1 ? anchor.mask : undefined,
    getPositionsOfForm: () => gatherValues(classOfForm, setsOfClass.map(getPositions)),
  };
  const expectedCount = (tokenCount * selection.tokenCount) / (selection.corpus.manifest.tokens || 1);
  return { phrase, expectedCount, maxCount: Math.min(tokenCount, selection.tokenCount), maxLength: phrase.length };
}
