// Records the batches that a long import has stored, so that it can resume after its tab is closed.
import { countStoredBytes } from "../corpus/manifest";
import type { EntryKey } from "../storage/database";
import { commitEntries, getEntry, listEntries } from "../storage/entries";
import type { StoredChunk } from "./annotating/stored-chunk";
import type { ImportBatch } from "./batch";
import { isIntact } from "./repair";
import { hashText } from "./writing/document-hash";
import type { UnfinishedImport } from "../../api/corpus";

/** An import's first seconds are cheaper to repeat than to stage. */
const STAGING_DELAY_MS = 2000;
const RETENTION_MS = 14 * 24 * 3600 * 1000;

/** The value of a `staged` entry. Its keys are stored. */
interface StagedBatch {
  /** The corpus's name. */
  corpus: string;
  /** Identifies the files and the settings. */
  signature: string;
  /** The batch's index in the import. */
  index: number;
  /** When it was staged, in milliseconds since 1970. */
  time: number;
  batch: ImportBatch;
}

/** The value of a `staged` entry of an unfinished annotation. Its keys are stored. */
export interface StagedAnnotation extends Pick<StagedBatch, "corpus" | "time"> {
  /** A signature identifies a chunk's text, the model and the settings. */
  chunks: [signature: string, chunk: StoredChunk][];
}

const listStagedBatches = () => listEntries<StagedBatch | StagedAnnotation>("", "staged");

async function discardWhere(predicate: (staged: StagedBatch | StagedAnnotation) => boolean): Promise<void> {
  const remove = (await listStagedBatches()).filter((entry) => predicate(entry.value));
  if (remove.length > 0) await commitEntries({ remove });
}

export const discardStaged = (corpus: string) => discardWhere((staged) => staged.corpus === corpus);

/** Retains a staged annotation, which takes far longer to repeat than reading the files does. */
export const discardStagedBatches = (corpus: string) =>
  discardWhere((staged) => staged.corpus === corpus && "batch" in staged);

export const discardExpired = () => discardWhere(({ time }) => Date.now() - time > RETENTION_MS);

export async function listUnfinishedImports(): Promise<UnfinishedImport[]> {
  const bytesByCorpus = new Map<string, number>();
  for (const { value } of await listStagedBatches())
    bytesByCorpus.set(value.corpus, (bytesByCorpus.get(value.corpus) ?? 0) + countStoredBytes(value));
  return Array.from(bytesByCorpus, ([corpus, storedBytes]) => ({ corpus, storedBytes }));
}

/** Returns undefined unless every Blob is a `File`: without a modification date, a change cannot be detected. */
export function computeImportSignature(files: { path: string; data: Blob }[], settings: unknown): string | undefined {
  if (!files.every(({ data }) => data instanceof File)) return undefined;
  const lines = files.map(({ path, data }) => `${data.size} ${(data as File).lastModified} ${path}`).sort();
  const description = `${JSON.stringify(settings)}\n${lines.join("\n")}`;
  return [1, 2].map((seed) => hashText(seed, description).toString(36)).join();
}

export interface Staging {
  /** What an earlier attempt stored, by batch index. */
  stagedBatches: Map<number, ImportBatch>;
  stageBatch: (index: number, batch: ImportBatch) => Promise<void>;
}

export async function openStaging(corpus: string, signature: string | undefined): Promise<Staging> {
  const stagedBatches = new Map<number, ImportBatch>();
  for (const { value } of signature ? await listStagedBatches() : []) {
    const isSameImport = "batch" in value && value.corpus === corpus && value.signature === signature;
    if (isSameImport && (await isIntact(value))) stagedBatches.set(value.index, value.batch);
  }
  const startTime = Date.now();
  return {
    stagedBatches,
    async stageBatch(index, batch) {
      const time = Date.now();
      if (!signature || time - startTime < STAGING_DELAY_MS) return;
      const key: EntryKey = ["", "staged", `${index} ${corpus}`];
      await commitEntries({
        remove: await getEntry(key),
        put: { key, value: { corpus, signature, index, time, batch } },
      });
    },
  };
}
