// Stores dictionaries in a corpus's manifest. Each change reads and replaces one under the corpus's lock, so tabs
// cannot lose each other's edits, and raises the corpus's revision, so views refetch.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import type { Dictionary } from "../../api/dictionary";
import { CarrelError } from "../../api/errors";
import type { Corpus } from "../../core/corpus/corpus";
import { saveRecord, summarizeDictionary, type StoredDictionary } from "../../core/corpus/manifest";
import { hashText } from "../../core/indexing/writing/document-hash";
import { openDictionary } from "../../core/query/categories/lookup";
import { formatCategoryName } from "../../core/syntax/category-names";
import type { Job } from "../../engine/feature";
import { changeCorpus, openCorpus } from "../../engine/job";
import { applyEdit, countEntries, normalizeDictionary } from "./edits";

const computeFingerprint = (json: string) =>
  [1, 0x9e37].map((seed) => (hashText(seed, json) >>> 0).toString(16).padStart(8, "0")).join("");

/** `content` must be normalised. */
const stageDictionary = async (name: string, content: Dictionary, job: Job): Promise<StoredDictionary> => ({
  name,
  fingerprint: computeFingerprint(JSON.stringify(content)),
  categoryCount: content.categories.length,
  entryCount: countEntries(content),
  extent: await saveRecord(job.records, content),
});

function assertUnusedName({ manifest }: Corpus, name: string): string {
  if (!manifest.dictionaries?.some((other) => other.name === name)) return name;
  throw new CarrelError("DICTIONARY_ALREADY_EXISTS", t`There is a dictionary "${name}" already. Choose another name.`, {
    dictionary: name,
  });
}

/** `chooseName` runs under the corpus's lock. */
export async function addDictionary(
  corpusName: string,
  chooseName: (corpus: Corpus) => string,
  content: Dictionary,
  job: Job,
) {
  const { dictionaries } = await changeCorpus(corpusName, job, async (corpus) => ({
    dictionaries: [
      ...(corpus.manifest.dictionaries ?? []),
      await stageDictionary(assertUnusedName(corpus, chooseName(corpus)), normalizeDictionary(content), job),
    ],
  }));
  return dictionaries.at(-1)!;
}

export const createDictionary = ({ corpus, dictionary, content }: ResolvedRequest<"createDictionary">, job: Job) =>
  addDictionary(corpus, () => dictionary, content, job);

export async function listDictionaries(request: ResolvedRequest<"listDictionaries">, job: Job) {
  const corpus = await openCorpus(request.corpus, job);
  const describe = async (stored: StoredDictionary) => {
    const paths = (await openDictionary(corpus, stored.name)).categories.map(({ path }) => path);
    return {
      ...summarizeDictionary(stored),
      categories: paths.map((path) => formatCategoryName(stored.name, path)),
      paths,
    };
  };
  return Promise.all(corpus.manifest.dictionaries?.map(describe) ?? []);
}

export async function getDictionary(request: ResolvedRequest<"getDictionary">, job: Job) {
  const { stored, ...content } = await openDictionary(await openCorpus(request.corpus, job), request.dictionary);
  return { ...summarizeDictionary(stored), content };
}

/** Replaces a dictionary with the list that `change` returns. */
const changeDictionary = (
  request: { corpus: string; dictionary: string },
  job: Job,
  change: (stored: StoredDictionary, content: Dictionary, corpus: Corpus) => Promise<StoredDictionary[]>,
) =>
  changeCorpus(request.corpus, job, async (corpus) => {
    const { stored, ...content } = await openDictionary(corpus, request.dictionary);
    const replacement = await change(stored, content, corpus);
    return { dictionaries: corpus.manifest.dictionaries!.flatMap((other) => (other === stored ? replacement : other)) };
  });

export async function editDictionary(request: ResolvedRequest<"editDictionary">, job: Job) {
  let previous: Dictionary;
  const { dictionaries } = await changeDictionary(request, job, async ({ name, fingerprint }, content) => {
    if (request.edits.some((edit) => edit.kind === "replace" && edit.fingerprint !== fingerprint))
      throw new CarrelError(
        "DICTIONARY_CHANGED",
        t`The dictionary "${name}" has changed since, perhaps in another tab, so it was not replaced.`,
        { dictionary: name },
      );
    previous = content;
    return [await stageDictionary(name, request.edits.reduce(applyEdit, content), job)];
  });
  return { ...dictionaries.find(({ name }) => name === request.dictionary)!, previous: previous! };
}

export async function renameDictionary(request: ResolvedRequest<"renameDictionary">, job: Job) {
  const { name } = request;
  await changeDictionary(request, job, async (stored, _, corpus) => [
    { ...stored, name: name === stored.name ? name : assertUnusedName(corpus, name) },
  ]);
}

export async function deleteDictionary(request: ResolvedRequest<"deleteDictionary">, job: Job) {
  await changeDictionary(request, job, async () => []);
}
