import { t } from "@lingui/core/macro";
import { importingRequests, type ImportReport } from "./api";
import { stageImport } from "./import";
import { pickReadOptions, planImport } from "./plan";
import { startReaders } from "./read-batches";
import { withExtentCopies } from "../../core/storage/extent-copies";
import { stageRewrite } from "../../core/indexing/rewrite";
import { discardStaged, discardStagedBatches } from "../../core/indexing/staging";
import { listSources } from "../../core/formats/sources";
import { openManifest } from "../../engine/job";
import {
  assertCorpusId,
  findCorpus,
  findPreviousRevision,
  throwCorpusNotFound,
  replaceManifest,
  summarizeCorpus,
} from "../../engine/corpus-store";
import { defineFeature } from "../../engine/feature";
import { CarrelError } from "../../api/errors";

/** A 16-bit code, plus the amortised size of the gaps other than one space and of the dictionaries. */
const BYTES_PER_WORD = 4;
/** A row's name, length and other fixed data, and the JSON around its values. */
const BYTES_PER_ROW = 70;

/** The postings of about 80 million words of long documents. */
const MAX_COPY_BYTES = 2 ** 25;

function paginateReport({ read, skipped }: Pick<ImportReport, "read" | "skipped">, pageSize: number) {
  const getPage = (offset: number) => ({
    read: read.slice(offset, offset + pageSize),
    skipped: skipped.slice(offset, offset + pageSize),
  });
  const more: Blob[] = [];
  for (let offset = pageSize; offset < Math.max(read.length, skipped.length); offset += pageSize) {
    more.push(new Blob([JSON.stringify(getPage(offset))]));
  }
  return { ...getPage(0), more };
}

export default defineFeature(importingRequests, {
  async previewImport(request, { resources: machine, importContext: importing }) {
    const base = request.corpus === undefined ? undefined : await findCorpus(request.corpus, machine.cache);
    const [{ previewImport }, plan] = await Promise.all([import("./preview"), planImport(request, base, importing)]);
    return previewImport(plan, base?.manifest.tableMappings, importing);
  },

  async surveyTable(request, { importContext: importing, signal }) {
    const { sources, skipped } = await listSources([request.file], signal);
    if (sources.length !== 1) {
      const { path } = request.file;
      throw new CarrelError("TABLE_EXPECTED", skipped[0]?.reason ?? t`${path} is not a single table.`, { path });
    }
    const survey = await importing.pool.run((thread) => thread.surveyTable(sources[0], pickReadOptions(request)));
    const { words, rows: pageSize, metadataCharacters } = survey;
    return {
      ...survey,
      storedBytes: Math.round(BYTES_PER_WORD * words.value + BYTES_PER_ROW * pageSize.value + metadataCharacters.value),
    };
  },

  async importFiles({ listed, corpusId, ...request }, job) {
    let staged!: Awaited<ReturnType<typeof stageImport>>;
    let hasStarted = false;
    startReaders(request.files, job.importContext);
    const committed = await withExtentCopies(MAX_COPY_BYTES, (copies) =>
      replaceManifest(request.corpus, job.signal, async (manifest) => {
        assertCorpusId(request.corpus, manifest, corpusId);
        const base = manifest && (await openManifest(manifest, job));
        const plan = await planImport(request, base, job.importContext);
        hasStarted = true;
        staged = await stageImport(request.corpus, plan, base, job.importContext, copies);
        return { ...staged.manifest, undoable: base && ("importFiles" as const) };
      }),
    ).catch(async (error: unknown) => {
      if (hasStarted) await discardStagedBatches(request.corpus).catch(() => {});
      throw error;
    });
    await discardStaged(request.corpus).catch(() => {}); // Staged data expires if this fails.
    const { manifest: _staged, ...report } = staged;
    const added = { ...report.added, corpusId: committed.id, revision: committed.revision };
    return { ...summarizeCorpus(committed), ...report, added, ...(listed && paginateReport(report, listed)) };
  },

  async undoImport({ corpus: name, corpusId, firstId, documents, revision, hasReplaced }, job) {
    const remaining = await replaceManifest(name, job.signal, async (manifest) => {
      if (!manifest) return throwCorpusNotFound(name);
      assertCorpusId(name, manifest, corpusId);
      const previous = revision === manifest.revision ? await findPreviousRevision(manifest) : undefined;
      if (previous) return previous;
      if (hasReplaced) {
        throw new CarrelError(
          "UNDO_UNAVAILABLE",
          t`This import replaced documents, and "${name}" has changed since, so it cannot be undone.`,
          { corpus: name },
        );
      }
      const corpus = await openManifest(manifest, job);
      const removed = new Set(corpus.documents.ids.filter((id) => id >= firstId && id < firstId + documents));
      return removed.size === corpus.manifest.documents
        ? undefined
        : stageRewrite(corpus, { removed }, job.importContext);
    });
    return remaining && summarizeCorpus(remaining);
  },
});
