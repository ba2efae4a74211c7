// The agreement of two coders, and the passages on which they differ.
import { plural, t } from "@lingui/core/macro";
import type { CallResults, ResolvedRequest } from "../../../api";
import type { AnalysisOutput } from "../../../api/analysis-output";
import { getCodePaths } from "../../../core/corpus/coding/codebook";
import { getCoding } from "../../../core/corpus/coding/passages";
import type { StoredCode } from "../../../core/corpus/coding/stored";
import type { Selection } from "../../../core/corpus/selection";
import type { Job } from "../../../engine/feature";
import type { AgreementRow, CodingAgreement } from "../api-results";
import { describeCodes, getCode } from "../codebook";
import { getAddress, readPassageTexts } from "../listing";
import { compareCoders, type Comparison } from "./comparison";
import { computeAgreement, type JudgementCount } from "./measures";

/** Returns each set of codes together with their ancestors. */
function includeAncestors({ codeSets }: Comparison, codes: StoredCode[]): Set<string>[] {
  const paths = getCodePaths(codes);
  return codeSets.map((set) => new Set(set.flatMap((codeId) => paths.get(codeId)!.map(({ id }) => id))));
}

function countSetPairs({ runs, unitCount }: Comparison): JudgementCount<number>[] {
  const sumUnits = (group: Comparison["runs"]) => group.reduce((sum, run) => sum + run.unitCount, 0);
  const groups = Map.groupBy(runs, ({ sets }) => sets.join());
  return [
    ...Array.from(groups.values(), (group): JudgementCount<number> => [...group[0].sets, sumUnits(group)]),
    [0, 0, unitCount - sumUnits(runs)],
  ];
}

export async function measureAgreement(
  selection: Selection,
  request: ResolvedRequest<"codingAgreement">,
  job: Job,
): Promise<AnalysisOutput<CodingAgreement>> {
  const { codes } = getCoding(selection.corpus);
  const comparison = await compareCoders(selection, request);
  const { unitCount, documentCount, omittedDocumentCount, unpairedCount } = comparison;
  const [pairs, sets] = [countSetPairs(comparison), includeAncestors(comparison, codes)];
  const rows = [...describeCodes(codes)].flatMap(([id, { name }]): AgreementRow[] => {
    const cells = [0, 0, 0, 0];
    for (const [first, second, count] of pairs)
      cells[Number(sets[first].has(id)) + 2 * Number(sets[second].has(id))] += count;
    const [neither, onlyFirst, onlySecond, both] = cells;
    const measures = computeAgreement(cells.map((count, cell) => [cell % 2 === 1, cell >= 2, count]));
    return neither === unitCount ? [] : [{ code: name, both, onlyFirst, onlySecond, neither, ...measures }];
  });
  if (omittedDocumentCount > 0)
    job.notices.add(
      t`The comparison leaves out ${plural(omittedDocumentCount, { one: "# document", other: "# documents" })} in which only one of the two has coded. If both have read everything, compare all documents.`,
    );
  if (unpairedCount > 0)
    job.notices.add(
      t`The comparison leaves out ${plural(unpairedCount, { one: "# passage", other: "# passages" })} that only one of the two coded with exactly those words.`,
    );
  return {
    unitCount,
    documentCount,
    overall: computeAgreement(pairs),
    rows,
    total: rows.length,
    sizes: { [t`documents compared`]: documentCount, [t`units compared (n)`]: unitCount },
    formulas: {
      kappa: t`(observed agreement − expected agreement) / (1 − expected agreement), expected from each coder's own proportions (Cohen 1960)`,
      alpha: t`1 − observed disagreement / expected disagreement, for nominal data, expected from both coders' 2n judgements together (Krippendorff)`,
    },
  };
}

export async function listDisagreements(
  selection: Selection,
  request: ResolvedRequest<"codingDisagreements">,
): Promise<AnalysisOutput<CallResults["codingDisagreements"]>> {
  const { corpus } = selection;
  const { codes } = getCoding(corpus);
  const comparison = await compareCoders(selection, request);
  const codeId = request.code === undefined ? undefined : getCode(codes, request.code).id;
  const sets = includeAncestors(comparison, codes);
  const differing = comparison.runs.filter(({ sets: [first, second] }) =>
    codeId === undefined ? first !== second : sets[first].has(codeId) !== sets[second].has(codeId),
  );
  const page = differing.slice(request.offset, request.offset + request.limit);
  const texts = await readPassageTexts(corpus, page);
  const getNames = (set: number) =>
    codes.filter(({ id }) => comparison.codeSets[set].includes(id)).map(({ name }) => name);
  const rows = page.map((run, index) => ({
    ...texts[index],
    ...getAddress(corpus, run),
    unitCount: run.unitCount,
    firstCodes: getNames(run.sets[0]),
    secondCodes: getNames(run.sets[1]),
  }));
  return { total: differing.length, rows };
}
