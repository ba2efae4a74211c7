// The pool tasks of an import.
import type { surveyTable } from "../formats/survey";
import type { annotateChunk } from "./annotating/annotate-chunk";
import type { trainAnnotator } from "./annotating/train-annotator";
import type { writeAnnotatedDocuments } from "./annotating/write-annotated";
import type * as ocrTasks from "../formats/ocr/tasks";
import type { storePageImage } from "./writing/page-images";
import { prepareReading, readBatch } from "./batch";
import type { previewCleaning } from "./cleaning/preview-cleaning";
import type { digestFiles } from "./digests";
import { detectLanguage } from "./detect-language";
import type { mergeShards } from "./maintenance/merge-shards";
import { saveSegment } from "./maintenance/postings-segment";
import type * as tableTasks from "./table-parts/tasks";
import { invertShard } from "./maintenance/shard-postings";
import type { ShardLimits } from "./shard-builder";
import { rewriteDocuments } from "./replay";
import { sampleFiles } from "./sample-documents";
import type { Progress } from "../../api/common";
import type { ExecutionContext } from "../corpus/selection";

export const importTasks = {
  prepareReading,
  readBatch,
  detectLanguage,
  sampleFiles,
  rewriteDocuments,
  invertShard,
  saveSegment,
  // Most imports need none of these, so they are loaded on demand.
  readTableHead: async (...args: Parameters<typeof tableTasks.readTableHead>) =>
    (await import("./table-parts/tasks")).readTableHead(...args),
  readTablePart: async (...args: Parameters<typeof tableTasks.readTablePart>) =>
    (await import("./table-parts/tasks")).readTablePart(...args),
  surveyTable: async (...args: Parameters<typeof surveyTable>) =>
    (await import("../formats/survey")).surveyTable(...args),
  digestFiles: async (...args: Parameters<typeof digestFiles>) => (await import("./digests")).digestFiles(...args),
  previewCleaning: async (...args: Parameters<typeof previewCleaning>) =>
    (await import("./cleaning/preview-cleaning")).previewCleaning(...args),
  inspectScan: async (...args: Parameters<typeof ocrTasks.inspectScan>) =>
    (await import("../formats/ocr/tasks")).inspectScan(...args),
  recognizePage: async (...args: Parameters<typeof ocrTasks.recognizePage>) =>
    (await import("../formats/ocr/tasks")).recognizePage(...args),
  storePageImage: async (...args: Parameters<typeof storePageImage>) =>
    (await import("./writing/page-images")).storePageImage(...args),
  mergeShards: async (...args: Parameters<typeof mergeShards>) =>
    (await import("./maintenance/merge-shards")).mergeShards(...args),
  annotateChunk: async (...args: Parameters<typeof annotateChunk>) =>
    (await import("./annotating/annotate-chunk")).annotateChunk(...args),
  trainAnnotator: async (...args: Parameters<typeof trainAnnotator>) =>
    (await import("./annotating/train-annotator")).trainAnnotator(...args),
  writeAnnotatedDocuments: async (...args: Parameters<typeof writeAnnotatedDocuments>) =>
    (await import("./annotating/write-annotated")).writeAnnotatedDocuments(...args),
};

export type ImportTasks = typeof importTasks;

export interface ImportContext extends ExecutionContext<ImportTasks> {
  report: (progress: Progress) => void;
  /** The memory budget, if there is one. */
  memoryBytes?: number;
  /** The size up to which shards are merged, if not the default. */
  shardLimits?: ShardLimits;
}
