// Divides a text into runs of units to which each of two coders gave one set of codes.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../../api";
import { CarrelError } from "../../../api/errors";
import { countBelow } from "../../../core/corpus/arrays";
import {
  getCoder,
  getCoding,
  loadStoredPassages,
  locatePassages,
  type LocatedPassage,
} from "../../../core/corpus/coding/passages";
import { createWordCounter } from "../../../core/corpus/metadata/value-sizes";
import type { Selection } from "../../../core/corpus/selection";
import { createStartTest } from "../listing";
import { expandToUnits, listUnits } from "../units";

type AgreementRequest = ResolvedRequest<"codingAgreement">;

interface UnitRun {
  document: number;
  start: number;
  end: number;
  unitCount: number;
  /** Each coder's set of codes, as an index into the comparison's `codeSets`. */
  sets: [first: number, second: number];
}

export interface Comparison {
  /** In text order. The units that are in no run have no code from either coder. */
  runs: UnitRun[];
  /** The ids of each set's codes. Set 0 is empty. */
  codeSets: string[][];
  unitCount: number;
  documentCount: number;
  /** The number of omitted documents in which only one of them coded. */
  omittedDocumentCount: number;
  /** For the unit "passage", the number of passages that only one of them coded. */
  unpairedCount: number;
}

/** A passage of one of the two coders. */
type Judgement = Omit<LocatedPassage, "stored"> & { coder: number; codeId: string };

class CodeSetTable {
  readonly sets: string[][] = [[]];
  readonly #indexByKey = new Map([["[]", 0]]);

  getIndex(codeIds: Iterable<string>): number {
    const set = [...new Set(codeIds)].sort();
    const key = JSON.stringify(set);
    if (!this.#indexByKey.has(key)) this.#indexByKey.set(key, this.sets.push(set) - 1);
    return this.#indexByKey.get(key)!;
  }
}

/** Returns a run between each two consecutive edges of `judgements` that has a code and a unit. */
function sweepEdges(
  judgements: Judgement[],
  countUnitsBefore: (position: number) => number,
  table: CodeSetTable,
): UnitRun[] {
  const edges = judgements
    .flatMap((judgement) => [
      { position: judgement.start, change: 1, judgement },
      { position: judgement.end, change: -1, judgement },
    ])
    .sort((a, b) => a.position - b.position || a.change - b.change);
  const openCounts = [new Map<string, number>(), new Map<string, number>()];
  const runs: UnitRun[] = [];
  edges.forEach(({ position: start, change, judgement: { coder, codeId, document } }, index) => {
    const count = (openCounts[coder].get(codeId) ?? 0) + change;
    if (count > 0) openCounts[coder].set(codeId, count);
    else openCounts[coder].delete(codeId);
    if (openCounts.every(({ size }) => size === 0)) return;
    const end = edges[index + 1].position;
    const unitCount = countUnitsBefore(end) - countUnitsBefore(start);
    if (unitCount === 0) return;
    runs.push({
      document,
      start,
      end,
      unitCount,
      sets: [table.getIndex(openCounts[0].keys()), table.getIndex(openCounts[1].keys())],
    });
  });
  return runs;
}

async function compareUnits(
  selection: Selection,
  judgements: Judgement[],
  unit: AgreementRequest["unit"],
  table: CodeSetTable,
) {
  const countWordsBefore = createWordCounter(selection);
  const selected = judgements.filter(({ start, end }) => countWordsBefore(end) > countWordsBefore(start));
  if (unit === "word")
    return { runs: sweepEdges(selected, countWordsBefore, table), unitCount: selection.tokenCount, unpairedCount: 0 };
  if (unit === "passage") {
    const groups = Map.groupBy(selected.filter(createStartTest(selection)), ({ start, end }) => `${start} ${end}`);
    const passages = Array.from(groups.values(), (group): UnitRun => {
      const getSet = (coder: number) =>
        table.getIndex(group.filter((other) => other.coder === coder).map(({ codeId }) => codeId));
      const [{ document, start, end }] = group;
      return { document, start, end, unitCount: 1, sets: [getSet(0), getSet(1)] };
    });
    const runs = passages.filter(({ sets }) => !sets.includes(0));
    return { runs, unitCount: runs.length, unpairedCount: passages.length - runs.length };
  }
  const units = await listUnits(selection, unit);
  const expanded = selected.flatMap((judgement) => {
    const range = expandToUnits(units, judgement.start, judgement.end);
    return range ? [{ ...judgement, start: range[0], end: range[1] }] : [];
  });
  const runs = sweepEdges(expanded, (position) => countBelow(units.starts, position), table);
  return { runs, unitCount: units.starts.length, unpairedCount: 0 };
}

export function compareCoders(
  selection: Selection,
  { coders, unit, allDocuments }: AgreementRequest,
): Promise<Comparison> {
  const { corpus } = selection;
  return selection.memoize(["coder comparison", getCoding(corpus).version, coders, unit, allDocuments], async () => {
    const available = [...new Set((await loadStoredPassages(corpus)).map(getCoder))];
    const coder = coders.find((name) => !available.includes(name));
    if (coder !== undefined)
      throw new CarrelError("CODER_NOT_FOUND", t`No passage has a code from "${coder}".`, { coder, available });
    const judgements = (await locatePassages(corpus, selection.documents))
      .map(({ stored, ...range }) => ({ ...range, coder: coders.indexOf(getCoder(stored)), codeId: stored[2] }))
      .filter((judgement) => judgement.coder >= 0);
    const codedDocuments = [0, 1].map(
      (index) => new Set(judgements.filter((other) => other.coder === index).map(({ document }) => document)),
    );
    const compared = allDocuments
      ? selection
      : selection.withDocuments(
          selection.documents.filter((document) => codedDocuments.every((coded) => coded.has(document))),
        );
    const table = new CodeSetTable();
    const comparison = await compareUnits(compared, judgements, unit, table);
    const omittedDocumentCount = allDocuments
      ? 0
      : codedDocuments[0].size + codedDocuments[1].size - 2 * compared.documents.length;
    return { ...comparison, omittedDocumentCount, codeSets: table.sets, documentCount: compared.documents.length };
  });
}
