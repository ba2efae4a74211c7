// The pairs that a request selects, from which every text reuse call derives its result.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import type { Method } from "../../api/common";
import { CarrelError } from "../../api/errors";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import { openComparedText, type ComparedText } from "./compared-text";
import { getDocumentOrder, type DocumentOrder } from "./document-order";
import { findPairs, type FoundPair, type FoundPairs } from "./search/find-pairs";

export type ReuseRequest = ResolvedRequest<"reuseLinks">;

/** Its source is in `against`, or else in the earlier document. */
export interface ReusePair extends FoundPair {
  /** Its index among all found pairs. */
  number: number;
  /** Whether it was found with the source and the target the other way round. */
  isSwapped: boolean;
}

export interface Reuse {
  text: ComparedText;
  order: DocumentOrder;
  /** The pairs to list, longest first. */
  pairs: ReusePair[];
  /** Returns any found pair, also a formulaic one that is not listed. */
  getPair: (number: number) => ReusePair;
  /** Caches what is derived from `pairs`. */
  memoize: <T>(key: unknown[], create: () => T | Promise<T>) => Promise<T>;
  methodParts: Pick<Method, "sizes" | "formulas" | "backend">;
  signal: AbortSignal;
}

export const createMissingItemError = (parameters: { pair: number } | { cluster: number }) =>
  new CarrelError(
    "REUSE_ITEM_NOT_FOUND",
    t`This result has no such pair or cluster. The corpus or the settings may have changed, so open it from the list again.`,
    parameters,
  );

function reportOmissions(text: ComparedText, found: FoundPairs, request: ReuseRequest, { notices }: Job) {
  const { minWords, maxRepeats, includeFormulas } = request;
  const { formulaicCount, frequentCount } = found;
  if (!includeFormulas && formulaicCount > 0)
    notices.add(t`Pairs hidden because they consist of formulaic phrases: ${formulaicCount}.`);
  if (frequentCount > (includeFormulas ? 0 : formulaicCount))
    notices.add(
      t`A passage with more than ${{ maxCount: maxRepeats }} copies is paired with its first copy only. Its cluster has all the copies.`,
    );
  let documentCount = 0;
  for (const { selection } of text.sides)
    for (const document of selection.documents) documentCount += Number(selection.documentLengths[document] < minWords);
  if (documentCount > 0)
    notices.add(t`Documents too short for a passage of ${{ wordCount: minWords }} words: ${documentCount}.`);
  if (text.source?.selection.tokenCount === 0) notices.add(t`The sources have no words, so there is nothing to find.`);
  else if (!text.source && text.target.selection.documents.length === 1)
    notices.add(t`Only different documents are compared, and the scope has one. Widen it, or choose sources.`);
}

function describeSearch(text: ComparedText, found: FoundPairs, order: DocumentOrder): Reuse["methodParts"] {
  const source = text.source?.selection;
  return {
    backend: found.backend,
    sizes: {
      ...(source && { [t`source documents`]: source.documents.length, [t`source words`]: source.tokenCount }),
      [t`formulaic n-grams`]: found.frequentNgramCount,
      [t`formulaic pairs`]: found.formulaicCount,
    },
    formulas: {
      similarity: t`matching words ÷ words in the longer passage`,
      ...(order.field && { [t`date field`]: order.field }),
      ...(source && { [t`fingerprint of the sources`]: source.corpus.manifest.fingerprint }),
    },
  };
}

export async function openReuse(selection: Selection, request: ReuseRequest, job: Job): Promise<Reuse> {
  const { minWords, maxRepeats, includeFormulas } = request;
  const text = await openComparedText(selection, request.against, job);
  const order = await getDocumentOrder(text, request.dateField);
  const settings = { minWords, maxRepeats };
  const found = await text.memoize(["pairs", settings], () => findPairs(text, settings, job));
  reportOmissions(text, found, request, job);

  function getPair(number: number): ReusePair {
    const pair = found.pairs.at(number);
    if (!pair) throw createMissingItemError({ pair: number });
    const { source, target } = pair;
    const isSwapped = !text.source && order.ranks[source.document] > order.ranks[target.document];
    return { ...pair, number, isSwapped, source: isSwapped ? target : source, target: isSwapped ? source : target };
  }
  const memoize: Reuse["memoize"] = (key, create) =>
    text.memoize([settings, includeFormulas, order.key, ...key], create);
  const pairs = await memoize(["listed pairs"], () =>
    found.pairs.flatMap(({ isFormulaic }, number) => (includeFormulas || !isFormulaic ? getPair(number) : [])),
  );
  return { text, order, pairs, getPair, memoize, methodParts: describeSearch(text, found, order), signal: job.signal };
}
