import { learnVocabularyFromSelection } from "./learn-vocabulary";
import { computePieceRates } from "./rates";
import { splitText } from "./split-text";
import { listSplitWords } from "./split-words";
import { wordpieceRequests, type VocabularyRow } from "./api";
import { readJson } from "../../core/corpus/corpus";
import type { StoredVocabulary } from "../../core/corpus/manifest";
import { getPieceIds } from "../../core/corpus/pieces/form-pieces";
import type { Selection } from "../../core/corpus/selection";
import {
  readVocabulary,
  readVocabularyText,
  overrideLowercase,
  writeVocabulary,
} from "../../core/formats/vocabularies";
import { records } from "../../core/storage/records";
import { packStrings } from "../../core/text/pack";
import { PieceSplitter } from "../../core/text/pieces/splitter";
import type { PieceVocabulary } from "../../core/text/pieces/vocabulary";
import { openScope, attachMethod } from "../../engine/job";
import {
  deleteVocabulary,
  getExactName,
  findVocabulary,
  listVocabularies,
  storeVocabulary,
} from "../../engine/vocabulary-store";
import { defineFeature, type Job } from "../../engine/feature";
import { piecesTables } from "./table-layouts";
import type { AnalysisResult, Scope } from "../../api/common";
import type { AnalysisOutput } from "../../api/analysis-output";

function createVocabularyRow(stored: StoredVocabulary): VocabularyRow {
  const { name, size, lowercase, source } = stored;
  return { name, exactName: getExactName(stored), size, lowercase, ...(source && { learntFrom: source.name }) };
}

const readStoredVocabulary = ({ extent }: StoredVocabulary) => readJson<PieceVocabulary>(extent, records.read);

/** A file is cached by its text, so that the calls for consecutive batches build its trie once. */
async function openSplitter(
  vocabulary: Blob | string,
  { resources: machine }: Job,
  lowercase?: boolean,
): Promise<PieceSplitter> {
  const getCachedSplitter = (key: string, read: () => Promise<PieceVocabulary>) =>
    machine.cache.get(`splitter ${lowercase} ${key}`, async () => new PieceSplitter(await read()));
  if (vocabulary instanceof Blob) {
    const text = await readVocabularyText(vocabulary);
    return getCachedSplitter(`file ${text}`, () => readVocabulary(text, lowercase));
  }
  const stored = await findVocabulary(vocabulary);
  return getCachedSplitter(stored.extent.record, async () =>
    overrideLowercase(await readStoredVocabulary(stored), lowercase),
  );
}

/** Wraps `analyse` as the handler of a call that compares vocabularies. Its method records their exact names. */
const createVocabularyHandler =
  <Request extends { corpus: string; scope: Scope; vocabularies: string[] }, Result extends AnalysisResult>(
    analyse: (
      selection: Selection,
      vocabularies: StoredVocabulary[],
      request: Request,
      job: Job,
    ) => Promise<AnalysisOutput<NoInfer<Result>>>,
  ) =>
  async (request: Request, job: Job): Promise<Result> => {
    const selection = await openScope(request, job);
    const { manifest } = selection.corpus;
    const vocabularies = await Promise.all(request.vocabularies.map((name) => findVocabulary(name, manifest)));
    const output = await analyse(selection.withAttribute("word"), vocabularies, request, job);
    return attachMethod<Result>(output, selection, { ...request, vocabularies: vocabularies.map(getExactName) }, job);
  };

export default defineFeature(wordpieceRequests, {
  wordPieces: {
    transfersResult: true,
    async run({ vocabulary, lowercase, texts }, job) {
      const splits = (await openSplitter(vocabulary, job, lowercase)).splitAll(
        Array.isArray(texts) ? packStrings(texts) : texts,
      );
      return Array.isArray(texts) ? texts.map((_, text) => getPieceIds(splits, text)) : [splits.ids, splits.starts];
    },
  },
  splitText: async ({ vocabulary, text }, job) => splitText(await openSplitter(vocabulary, job), text),

  listVocabularies: async () => (await listVocabularies()).map(createVocabularyRow),
  addVocabulary: (request, job) =>
    storeVocabulary(request, job.signal, async () =>
      readVocabulary(await readVocabularyText(request.file), request.lowercase),
    ).then(createVocabularyRow),
  learnVocabulary: {
    pieces: "attach",
    async run(request, job) {
      const selection = await openScope(request, job);
      const from = selection.corpus.manifest;
      return createVocabularyRow(
        await storeVocabulary({ ...request, from }, job.signal, () =>
          learnVocabularyFromSelection(selection, request, job),
        ),
      );
    },
  },
  deleteVocabulary: ({ name }) => deleteVocabulary(name),
  exportVocabulary: async ({ name, format }) =>
    writeVocabulary(await readStoredVocabulary(await findVocabulary(name)), format),

  pieceRates: { pieces: "attach", table: piecesTables.pieceRates, run: createVocabularyHandler(computePieceRates) },
  splitWords: { pieces: "attach", table: piecesTables.splitWords, run: createVocabularyHandler(listSplitWords) },
});
