// Lists of n-grams, of clusters around a word, and of frames with an open slot.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest, CallResults } from "../../api";
import type { NgramRow } from "./api";
import type { Selection } from "../../core/corpus/selection";
import { getCachedRowCount } from "../../core/corpus/counting/ranking";
import { computePerMillion, type AnalysisOutput } from "../../api/analysis-output";
import type { AnalysisContext } from "../../engine/analysis-context";
import { getStopListKey } from "../../core/corpus/counting/frequencies";
import { countNgrams, type NgramFilter } from "./ngram-counting";
import { CarrelError } from "../../api/errors";

/** Returns the type of the word `input`, or -1 if it does not occur. Throws if `input` is not a single word. */
export async function findSingleWordType(selection: Selection, input: string): Promise<number> {
  const type = (await selection.getLexicon()).findType(input.trim());
  if (type < 0 && (selection.corpus.scanner.split(input).length !== 1 || /[*?|]/.test(input))) {
    throw new CarrelError(
      "SINGLE_WORD_EXPECTED",
      t`"${input}" is not one word. Give a single word here, without wildcards.`,
      { input },
    );
  }
  return type;
}

export async function listNgrams(
  selection: Selection,
  request: ResolvedRequest<"ngrams">,
  context: AnalysisContext,
): Promise<AnalysisOutput<CallResults["ngrams"]>> {
  const { n, minCount, hideStopWords, withinSentence, openSlot, containing, at: anchor, offset, limit } = request;
  if (openSlot !== undefined && (n < 2 || openSlot >= n)) {
    throw new CarrelError(
      "OPEN_SLOT_INVALID",
      t`A frame needs at least two words, and an open slot among them: from 0 to ${{ lastSlot: n - 1 }}.`,
      { n, openSlot },
    );
  }
  const lexicon = await selection.getLexicon();
  const filter: NgramFilter = { n, minCount, hideStopWords, withinSentence, openSlot };
  if (containing?.trim()) {
    const positions = { anywhere: Array.from({ length: n }, (_, position) => position), start: [0], end: [n - 1] }[
      anchor
    ];
    filter.required = {
      type: await findSingleWordType(selection, containing),
      positions: positions.filter((position) => position !== openSlot),
    };
  }
  const maxRowCount = getCachedRowCount(request);
  const list = await selection.memoize(["ngrams", filter, getStopListKey(selection, hideStopWords), maxRowCount], () =>
    countNgrams(selection, filter, maxRowCount, context),
  );
  lexicon.prefetchSpellings(list.types.subarray(n * offset, n * (offset + limit)));
  const rows = Array.from(list.counts.subarray(offset, offset + limit), (count, i): NgramRow => {
    const row = offset + i;
    const words = Array.from(list.types.subarray(n * row, n * row + n), (type, position) =>
      position === openSlot ? null : lexicon.getSpelling(type),
    );
    return {
      text: words.map((word) => word ?? "*").join(" "),
      words,
      count,
      perMillion: computePerMillion(count, selection.tokenCount),
      ...(openSlot !== undefined && { variants: list.variants[row] }),
    };
  });
  return { total: list.total, rows, backend: list.backend };
}
