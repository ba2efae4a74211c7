import type { CallResults } from "../../api";
import { LABEL_SEPARATOR } from "../../api/coding";
import type { CodingEdit } from "../../core/corpus/coding/chunks";
import { loadStoredPassages } from "../../core/corpus/coding/passages";
import { DETACHED } from "../../core/corpus/coding/stored";
import type { Corpus } from "../../core/corpus/corpus";
import { defineFeature, type Job } from "../../engine/feature";
import { createAnalysisHandler, openCorpus } from "../../engine/job";
import { appendFieldCells, flattenRow, flattenRows } from "../../engine/table-layout";
import { listDisagreements, measureAgreement } from "./agreement/agreement";
import { codingRequests } from "./api";
import { planCoderRename, planCoding, planUncoding } from "./assignments";
import { planCodeEdit, planCreation, planDeletion, planMerge, readCodebook } from "./codebook";
import { planFileMerge, writeCodingFile } from "./exchange/coding-file";
import { changeCoding, stepThroughHistory } from "./history";
import { findHitPassages } from "./hit-passages";
import { countCodes, listCodedPassages, listDetachedPassages, listDocumentCoding } from "./listing";

const createChangeHandler =
  <Request extends { corpus: string }>(plan: (corpus: Corpus, request: Request) => CodingEdit | Promise<CodingEdit>) =>
  async (request: Request, job: Job) => {
    await changeCoding(request.corpus, job, (corpus) => plan(corpus, request));
  };

export default defineFeature(codingRequests, {
  codebook: async ({ corpus }, job) => readCodebook(await openCorpus(corpus, job)),
  createCode: createChangeHandler(planCreation),
  editCode: createChangeHandler(planCodeEdit),
  deleteCode: createChangeHandler(planDeletion),
  mergeCodes: createChangeHandler(planMerge),
  async codePassages(request, job) {
    const { added } = await changeCoding(request.corpus, job, (corpus) => planCoding(corpus, request));
    return { addedCount: added.length };
  },
  uncodePassages: createChangeHandler(planUncoding),
  renameCoder: createChangeHandler(planCoderRename),
  undoCoding: (request, job) => stepThroughHistory("undo", request, job),
  redoCoding: (request, job) => stepThroughHistory("redo", request, job),

  codeHits: {
    pieces: "attach",
    async run(request, job) {
      // The search runs under the corpus's lock, so its positions are those of the revision that changes.
      const { added } = await changeCoding(request.corpus, job, async (corpus) => {
        const { lines } = await findHitPassages(request, job);
        return planCoding(corpus, {
          ...request,
          passages: lines.map((line) => ({ ...line, length: Math.max(1, line.length) })),
        });
      });
      return { addedCount: added.length };
    },
  },

  codeCounts: {
    pieces: "attach",
    run: createAnalysisHandler(countCodes),
    table: ({ rows }) => rows.map(({ name, depth: _depth, ...row }) => flattenRow({ code: name, ...row })),
  },
  codedPassages: {
    pieces: "attach",
    run: createAnalysisHandler(listCodedPassages),
    table: ({ rows }, fieldNames) =>
      rows.map(({ document, position, length, code, coder, text, memo, metadata }) =>
        appendFieldCells(flattenRow({ document, position, length, code, coder, text, memo }), metadata, fieldNames),
      ),
  },
  documentCoding: async (request, job) => listDocumentCoding(await openCorpus(request.corpus, job), request),
  detachedPassages: {
    run: async (request, job) => listDetachedPassages(await openCorpus(request.corpus, job), request),
    table: flattenRows,
  },
  deleteDetachedPassages: createChangeHandler(async (corpus) => ({
    removed: (await loadStoredPassages(corpus)).filter(([id]) => id === DETACHED),
  })),

  async exportCoding({ corpus: name, format, coder }, job) {
    const corpus = await openCorpus(name, job);
    if (format === "carrel") return writeCodingFile(corpus, coder, job.signal);
    const { writeCodebook, writeProject } = await import("./exchange/refi-qda");
    return format === "qdc" ? writeCodebook(corpus) : writeProject(corpus, job.signal);
  },
  async mergeCoding(request, job) {
    let report!: CallResults["mergeCoding"];
    await changeCoding(request.corpus, job, async (corpus) => {
      const planned = await planFileMerge(corpus, request, job.signal);
      report = planned.report;
      return planned.edit;
    });
    return report;
  },

  codingAgreement: {
    pieces: "attach",
    run: createAnalysisHandler(measureAgreement),
    table: ({ rows, overall }) =>
      [...rows, { code: "(all codes)", both: "", onlyFirst: "", onlySecond: "", neither: "", ...overall }].map((row) =>
        flattenRow(row),
      ),
  },
  codingDisagreements: {
    pieces: "attach",
    run: createAnalysisHandler(listDisagreements),
    table: ({ rows }, fieldNames) =>
      rows.map(({ document, position, length, unitCount, firstCodes, secondCodes, text, metadata }) => {
        const [first, second] = [firstCodes, secondCodes].map((names) => names.join(LABEL_SEPARATOR));
        const cells = flattenRow({
          document,
          position,
          length,
          unitCount,
          firstCodes: first,
          secondCodes: second,
          text,
        });
        return appendFieldCells(cells, metadata, fieldNames);
      }),
  },
});
