// Ranks terms or names by frequency or keyness.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import { computePerMillion, type AnalysisOutput } from "../../api/analysis-output";
import { CarrelError } from "../../api/errors";
import { filterInSlices, forEachInSlices } from "../../core/common/steps";
import { createYieldPoint } from "../../core/common/time-slicing";
import type { Corpus } from "../../core/corpus/corpus";
import { selectTopPageInSlices } from "../../core/corpus/counting/ranking";
import { readColumnValues, reconstructText } from "../../core/corpus/reconstruct-text";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import { openReference } from "../../engine/reference";
import { collapseWhitespace } from "../../engine/table-layout";
import { computeMeasures, getFormulas, KEYNESS_MEASURES } from "../counts/statistics";
import type { PhraseList } from "./api";
import { countPhrases, type Patterns } from "./count-phrases";
import { getPhraseRow, PhraseTable, type PhraseCounts } from "./phrase-table";
import { formatPhraseQuery } from "./phrase-query";

type PhraseRequest = ResolvedRequest<"names">;

const { simpleMaths, logRatio, logLikelihood } = KEYNESS_MEASURES;
const MEASURES = { simpleMaths, logRatio, logLikelihood };

async function readPhraseText(corpus: Corpus, position: number, wordCount: number): Promise<string> {
  const document = corpus.getDocumentAt(position);
  const from = position - corpus.documents.starts[document];
  const [written, words] = await Promise.all([
    readColumnValues(corpus, "written", position, Math.min(position + wordCount + 1, corpus.manifest.tokens)),
    readColumnValues(corpus, "word", position, position + wordCount),
  ]);
  // The text of a phrase that starts or ends inside a multiword token would have more words, as "old man's" does.
  if (written[0] === "=" || written[wordCount] === "=") return words.join(" ");
  const { text, offsets } = await reconstructText(corpus, document, from, from + wordCount);
  return collapseWhitespace(text.slice(offsets[0]));
}

async function openNonEmptyReference(selection: Selection, { against }: PhraseRequest, job: Job) {
  if (!against) return undefined;
  const reference = await openReference(selection, against, job);
  if (reference.tokenCount > 0) return reference;
  throw new CarrelError(
    "REFERENCE_EMPTY",
    against === "rest"
      ? t`The scope is the whole corpus, so there is no rest to compare it with. Choose a part of it, or another reference.`
      : t`The reference has no words, so there is nothing to compare.`,
  );
}

/** Returns the frequency in `reference` of each of the selection's `phrases`. */
function countInReference(
  selection: Selection,
  phrases: PhraseCounts,
  reference: Selection,
  patterns: Patterns,
  job: Job,
) {
  return selection.memoize(["reference phrases", patterns, reference.key], async () => {
    const [lexicon, referenceLexicon] = await Promise.all([selection.getLexicon(), reference.getLexicon()]);
    const { rows, counts } = await countPhrases(reference, patterns, job);
    const table = new PhraseTable();
    await forEachInSlices(counts.length, (row) => table.add(getPhraseRow(rows, row), counts[row], 0), job.signal);
    const referenceTypes = new Map<number, number>();
    const mapType = (type: number) =>
      referenceTypes.get(type) ??
      referenceTypes.set(type, referenceLexicon.findFolded(lexicon.foldedTypes.at(type))).get(type)!;
    const referenceCounts = new Uint32Array(phrases.counts.length);
    const countRow = (row: number) => {
      const referenceRow = getPhraseRow(phrases.rows, row).map((value, i) => (i === 0 ? value : mapType(value)));
      referenceCounts[row] = table.getCount(referenceRow);
    };
    await forEachInSlices(referenceCounts.length, countRow, job.signal);
    return referenceCounts;
  });
}

export async function listPhrases(
  selection: Selection,
  request: PhraseRequest,
  patterns: Patterns,
  job: Job,
): Promise<AnalysisOutput<PhraseList>> {
  const { corpus, attribute, tokenCount } = selection;
  const [lexicon, reference] = [await selection.getLexicon(), await openNonEmptyReference(selection, request, job)];
  const phrases = await countPhrases(selection, patterns, job);
  const referenceCounts = reference && (await countInReference(selection, phrases, reference, patterns, job));
  const getTypes = (row: number) => [...getPhraseRow(phrases.rows, row).subarray(1)];
  const filter = lexicon.getTypeName(request.filter?.trim() ?? "");
  const listed = await filterInSlices(
    phrases.counts.length,
    (row) =>
      phrases.counts[row] >= request.minCount &&
      (!filter ||
        getTypes(row)
          .map((type) => lexicon.foldedTypes.at(type))
          .join(" ")
          .includes(filter)),
    job.signal,
  );
  const getCounts = (row: number) => ({
    a: phrases.counts[row],
    n1: tokenCount,
    b: referenceCounts![row],
    n2: reference!.tokenCount,
  });
  const sortBy = reference ? (request.sortBy ?? "simpleMaths") : "count";
  const page = await selectTopPageInSlices(
    listed,
    (row) => (sortBy === "count" ? phrases.counts[row] : MEASURES[sortBy].compute(getCounts(row))),
    (a, b) => phrases.counts[b] - phrases.counts[a] || a - b,
    request,
    job.signal,
  );
  const [rows, yieldIfDue] = [[] as PhraseList["rows"], createYieldPoint(job.signal)];
  for (const row of page) {
    await yieldIfDue();
    const [types, tags] = [getTypes(row), patterns?.[getPhraseRow(phrases.rows, row)[0]]];
    rows.push({
      text: await readPhraseText(corpus, phrases.positions[row], types.length),
      ...(tags && { pattern: tags.join(" ") }),
      count: phrases.counts[row],
      perMillion: computePerMillion(phrases.counts[row], tokenCount),
      ...(reference && {
        referenceCount: referenceCounts![row],
        referencePerMillion: computePerMillion(referenceCounts![row], reference.tokenCount),
        ...computeMeasures(MEASURES, getCounts(row)),
      }),
      query: formatPhraseQuery(
        attribute,
        types.map((type) => lexicon.getSpelling(type)),
        tags,
      ),
    });
  }
  return {
    total: listed.length,
    rows,
    patterns: patterns?.map((tags) => tags.join(" ")),
    ...(reference && {
      sizes: { [t`words in the target (N1)`]: tokenCount, [t`words in the reference (N2)`]: reference.tokenCount },
      formulas: getFormulas(MEASURES),
    }),
  };
}
