// The steps that handlers share: opening a corpus or a scope, changing a corpus, and recording a result's method.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../api/errors";
import type { AnalysisOutput } from "../api/analysis-output";
import type { AnalysisResult, Scope } from "../api/common";
import { Corpus } from "../core/corpus/corpus";
import type { Manifest } from "../core/corpus/manifest";
import { toPieceSelection } from "../core/corpus/pieces/piece-selection";
import { selectScope } from "../core/corpus/scope";
import { listNamedDictionaries } from "../core/corpus/search-key";
import type { Selection } from "../core/corpus/selection";
import { getManifest, throwCorpusNotFound, replaceManifest, summarizeCorpus } from "./corpus-store";
import { getExactName, findVocabulary } from "./vocabulary-store";
import type { CorpusSummary } from "../api/corpus";
import type { Job } from "./feature";

export const openCorpus = async (name: string, job: Job) => openManifest(await getManifest(name), job);

export const openManifest = (manifest: Manifest, job: Job) =>
  Corpus.open(manifest, job.records.read, job.resources.cache, async (selection, search) =>
    (await import("../core/query/find")).findCachedHits(selection, search, job),
  );

/** `reason` is a sentence that says what needs whole words. */
export const createWordsOnlyError = (reason: string) =>
  new CarrelError("PIECES_NOT_SUPPORTED", t`${reason} Switch the scope back to words.`);

/** Selects a scope's documents, and treats its `pieces` as the job's call declares. */
export async function openScope({ corpus: name, scope }: { corpus: string; scope: Scope }, job: Job) {
  const corpus = await openCorpus(name, job);
  if (scope.pieces === undefined) return selectScope(corpus, scope);
  if (job.pieceSupport === "reject") throw createWordsOnlyError(t`This analysis is of whole words, not of pieces.`);
  const vocabulary = await findVocabulary(scope.pieces, corpus.manifest);
  const selection = await selectScope(await openManifest({ ...corpus.manifest, vocabulary }, job), scope);
  return job.pieceSupport === "count" ? toPieceSelection(selection, job) : selection;
}

/** Returns `request` with the exact name of the selection's vocabulary in its scope, for methods and stored models. */
export function resolveVocabularyName<Request extends { scope?: Scope }>(
  request: Request,
  { corpus }: Selection,
): Request {
  const { scope } = request;
  const { vocabulary } = corpus.manifest;
  return scope?.pieces && vocabulary ? { ...request, scope: { ...scope, pieces: getExactName(vocabulary) } } : request;
}

/** Commits the manifest fields that `change` returns. */
export async function changeCorpus(
  name: string,
  job: Job,
  change: (corpus: Corpus) => Promise<Partial<Manifest>>,
): Promise<CorpusSummary> {
  const changed = await replaceManifest(name, job.signal, async (manifest) =>
    manifest ? { ...manifest, ...(await change(await openManifest(manifest, job))) } : throwCorpusNotFound(name),
  );
  return summarizeCorpus(changed);
}

/** Adds to an analysis's `output` the `method` that records how it was computed. */
export function attachMethod<Result extends AnalysisResult>(
  output: AnalysisOutput<Result>,
  selection: Selection,
  request: object,
  job: Job,
): Result {
  const { sizes, formulas = {}, backend, ...result } = output;
  const { fingerprint, rules, annotation } = selection.corpus.manifest;
  const scopeSizes = {
    [t`documents in scope`]: selection.documents.length,
    [selection.unit === "pieces" ? t`pieces in scope (N)` : t`words in scope (N)`]: selection.tokenCount,
  };
  const dictionaries = listNamedDictionaries(selection.corpus.manifest, request);
  const method = {
    call: job.name,
    request: resolveVocabularyName(request, selection),
    fingerprint,
    rules,
    ...(annotation && { annotator: annotation.model }),
    ...(dictionaries.length > 0 && { dictionaries }),
    sizes: { ...scopeSizes, ...sizes },
    formulas,
    backend,
  };
  const notices = job.notices.size > 0 && { notices: [...job.notices] };
  return { ...result, method: { ...method, ...notices } } as unknown as Result;
}

/** Creates the handler of a read-only call that analyses a scope. */
export const createAnalysisHandler =
  <Request extends { corpus: string; scope: Scope }, Result extends AnalysisResult>(
    analyse: (selection: Selection, request: Request, job: Job) => Promise<AnalysisOutput<NoInfer<Result>>>,
  ) =>
  async (request: Request, job: Job): Promise<Result> => {
    const selection = await openScope(request, job);
    return attachMethod<Result>(await analyse(selection, request, job), selection, request, job);
  };
