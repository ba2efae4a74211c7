// Rolling attribution (Eder 2016): each window of one text is compared with the candidates' other texts.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import { concatArrays } from "../../../core/corpus/arrays";
import { countRangeWords, countSamples, cutSamples } from "../../../core/corpus/ranges/cut-samples";
import { MAX_SAMPLES } from "../api-defaults";
import { createCountTable, getRow, getTableSizes } from "../profiles/count-table";
import { computeDeltas } from "../profiles/delta";
import { locateStart, narrowScope } from "../profiles/samples";
import { describeAttribution, findCandidates, rankCandidates } from "./candidates";
import { createStandardiser } from "../profiles/z-scores";
import type { Analysis } from "./analysis";

const DEFAULT_WINDOW_SIZE = 5000;
const MAX_DEFAULT_WINDOW_COUNT = 1000;
const MATCH_COUNT = 3;

function planWindows(wordCount: number, request: { windowSize?: number; windowStep?: number }) {
  const { windowSize = Math.min(DEFAULT_WINDOW_SIZE, Math.ceil(wordCount / 2)) } = request;
  const { windowStep = Math.ceil(Math.max(windowSize / 10, wordCount / MAX_DEFAULT_WINDOW_COUNT)) } = request;
  const windowCount = countSamples(wordCount, windowSize, windowStep);
  if (windowCount === 0)
    throw new CarrelError("TOO_FEW_SAMPLES", t`This text has ${wordCount} words. Choose a shorter window.`, {
      wordCount,
    });
  if (windowCount > MAX_SAMPLES)
    throw new CarrelError(
      "LIMIT_EXCEEDED",
      t`This makes ${windowCount} windows, and the limit is ${{ maxCount: MAX_SAMPLES }}. Choose a larger step.`,
      { limit: "windows", max: MAX_SAMPLES, actual: windowCount },
    );
  return { windowSize, windowStep };
}

export const attributeWindows: Analysis<"rollingAttribution"> = async (selection, request, context) => {
  const { corpus } = selection;
  const table = await createCountTable(selection, request, request.featureCount, context);
  const { samples, texts } = table;
  const candidates = findCandidates(table, request);
  const { questionedRows, listReferenceRows } = candidates;
  const text = request.text ?? samples[questionedRows.at(0) ?? 0].text;
  if (text >= texts.length)
    throw new CarrelError("SAMPLE_NOT_FOUND", t`There is no text ${text} among these ${{ textCount: texts.length }}.`, {
      index: text,
    });
  const { ranges, scope } = texts[text];
  const referenceRows = listReferenceRows({ text, ranges });
  if (referenceRows.length < 2)
    throw new CarrelError("TOO_FEW_CANDIDATES", t`The candidates need at least two samples besides this text.`);

  const { windowSize, windowStep } = planWindows(countRangeWords(ranges), request);
  const windows = cutSamples(ranges, windowSize, windowStep);
  const zScores = createStandardiser(table, referenceRows)(
    concatArrays([(await table.countIn(windows)).values, table.counts.values]),
    [...windows.map(() => windowSize), ...samples.map(({ wordCount }) => wordCount)],
  );
  const distances = await computeDeltas(zScores, request.measure, context, { queryCount: windows.length });
  const rows = windows.map((window, index) => ({
    start: index * windowStep,
    ...locateStart(corpus, window),
    scope: narrowScope(corpus, scope, window),
    matches: rankCandidates(samples, getRow(distances, index).subarray(windows.length), referenceRows).slice(
      0,
      MATCH_COUNT,
    ),
  }));
  const description = describeAttribution(table, candidates, request.measure, distances);
  return {
    ...description,
    formulas: { ...description.formulas, text: texts[text].label },
    sizes: { ...getTableSizes(table), [t`words in a window`]: windowSize, [t`words between windows`]: windowStep },
    texts: texts.map(({ label }) => label),
    text,
    windowSize,
    windowStep,
    total: rows.length,
    rows,
  };
};
