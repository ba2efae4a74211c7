// The co-occurrence matrix in the Matrix Market format, which SciPy, R and Julia read.
import type { ResolvedRequest } from "../../api";
import { getPairUnit, type PairStripe } from "../../core/compute/pairs";
import type { Selection } from "../../core/corpus/selection";
import { getTypeFrequencies } from "../../core/corpus/counting/frequencies";
import { rankTypesByFrequency, createVocabulary } from "../../core/corpus/counting/vocabulary";
import type { AnalysisContext } from "../../engine/analysis-context";
import { TextFileWriter } from "../../core/formats/writing/text-file";

/** Sorts cells by row and column, so that the file does not depend on the backend. `byColumn` is a scratch buffer. */
function formatStripe({ firstRow, starts, columns, weights }: PairStripe, unit: number, byColumn: Float64Array): Blob {
  const file = new TextFileWriter();
  // Most cells have one of a few hundred weights, and formatting a fraction is slow.
  const weightTexts = new Map<number, string>();
  for (let localRow = 0; localRow + 1 < starts.length; localRow++) {
    for (let cell = starts[localRow]; cell < starts[localRow + 1]; cell++) byColumn[columns[cell]] = weights[cell];
    const row = `${firstRow + localRow + 1} `;
    let lines = "";
    for (const column of columns.slice(starts[localRow], starts[localRow + 1]).sort()) {
      let weight = weightTexts.get(byColumn[column]);
      if (!weight)
        weightTexts.set(byColumn[column], (weight = ` ${Number((byColumn[column] / unit).toPrecision(12))}\n`));
      lines += row + (column + 1) + weight;
    }
    file.write(lines);
  }
  return file.finish("");
}

export async function writeMatrixMarket(
  selection: Selection,
  { window, minCount }: ResolvedRequest<"exportMatrix">,
  context: AnalysisContext,
): Promise<Blob> {
  const [lexicon, counts, types] = await Promise.all([
    selection.getLexicon(),
    getTypeFrequencies(selection, context),
    rankTypesByFrequency(selection, minCount, context),
  ]);
  const job = { text: selection.toText(), vocabulary: createVocabulary(lexicon, types, counts), window, firstRow: 0 };
  const stripes = await context.compute(
    "countPairs",
    { size: selection.tokenCount, text: job.text },
    async (backend) => {
      const byColumn = new Float64Array(types.length);
      const formatted: { firstRow: number; cellCount: number; text: Blob }[] = [];
      await backend.countPairs(
        job,
        (stripe) =>
          formatted.push({
            firstRow: stripe.firstRow,
            cellCount: stripe.starts.at(-1)!,
            text: formatStripe(stripe, getPairUnit(window), byColumn),
          }),
        context,
      );
      return formatted.sort((a, b) => a.firstRow - b.firstRow);
    },
  );
  const header = [
    "%%MatrixMarket matrix coordinate real symmetric\n",
    `% The sum of 1/distance within ${window} words. Row and column n are the word numbered n here.\n`,
    Array.from(types, (type, row) => `% ${row + 1} ${lexicon.getSpelling(type).replace(/\s/g, " ")}\n`).join(""),
    `${types.length} ${types.length} ${stripes.reduce((sum, stripe) => sum + stripe.cellCount, 0)}\n`,
  ];
  return new Blob([...header, ...stripes.map((stripe) => stripe.text)], { type: "text/plain;charset=utf-8" });
}
