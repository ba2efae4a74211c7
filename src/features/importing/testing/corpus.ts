// Builds real corpora in memory, for tests.
import "fake-indexeddb/auto";
import { importingRequests } from "../api";
import { Cache } from "../../../core/corpus/cache";
import { Corpus } from "../../../core/corpus/corpus";
import { createInlinePool } from "../../../core/parallel/inline-pool";
import { ExtentCopies } from "../../../core/storage/extent-copies";
import { records } from "../../../core/storage/records";
import { stageImport } from "../import";
import { planImport } from "../plan";
import { SHARD_LIMITS } from "../../../core/indexing/shard-writer";
import { importTasks } from "../../../core/indexing/tasks";

export const importContext = { pool: createInlinePool(importTasks), report() {} };

/** A list of texts becomes 000.txt, 001.txt and so on; an object maps paths to contents. */
export const createInputFiles = (texts) =>
  (Array.isArray(texts)
    ? texts.map((text, i) => [`${String(i).padStart(3, "0")}.txt`, text])
    : Object.entries(texts)
  ).map(([path, text]) => ({ path, data: new Blob([text]) }));

export const openTestCorpus = (manifest) => Corpus.open(manifest, records.read, new Cache(1 << 28));

/**
 * `options` are those of `importFiles`, and the default language is English. With `limits`, such as `{ words: 4 }`, a
 * shard closes at the next document boundary after that size, or mid-document at twice that size.
 */
export async function buildCorpus(texts, { limits = {}, rules = {}, ...options } = {}): Promise<Corpus> {
  const request = importingRequests.importFiles.parse({
    corpus: "test",
    files: createInputFiles(texts),
    rules: { language: "en", ...rules },
    ...options,
  });
  const plan = await planImport(request, undefined, importContext);
  plan.config.limits = { ...SHARD_LIMITS, ...limits };
  return openTestCorpus((await stageImport("test", plan, undefined, importContext, new ExtentCopies(0))).manifest);
}
