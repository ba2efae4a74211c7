// Imports and exports dictionaries. The formats' code is loaded on demand.
import type { ResolvedRequest } from "../../api";
import { findNameAmong } from "../../core/common/unique-name";
import { getFileStem } from "../../core/corpus/metadata/documents";
import type { Job } from "../../engine/feature";
import { addDictionary, getDictionary } from "./store";

export async function importDictionary({ corpus, dictionary, file }: ResolvedRequest<"importDictionary">, job: Job) {
  const { content, notes } = await (await import("./formats/files")).readDictionaryFile(file);
  const stem = getFileStem(file.path).trim().slice(0, 200) || "Dictionary";
  const summary = await addDictionary(
    corpus,
    ({ manifest }) => dictionary ?? findNameAmong(stem, manifest.dictionaries),
    content,
    job,
  );
  return { ...summary, notes };
}

export async function exportDictionary(request: ResolvedRequest<"exportDictionary">, job: Job) {
  const { content } = await getDictionary(request, job);
  return (await import("./formats/files")).writeDictionaryFile(content, request.format);
}
