import { useCorpusSummary } from "../stores/corpora";

const objectIds = new WeakMap<object, number>();
let nextObjectId = 0;

/** A JSON replacer that compares files by identity: a Blob has no JSON form, and `files` may have 250,000 entries. */
function replaceFilesWithIds(field: string, value: unknown) {
  if (!(value instanceof Blob || (field === "files" && Array.isArray(value)))) return value;
  if (!objectIds.has(value)) objectIds.set(value, nextObjectId++);
  return objectIds.get(value);
}

/** `requestKey` changes with `request`, and `key` also with the revision of its corpus. */
export function useRequestKey(name: string, request: object | undefined) {
  const summary = useCorpusSummary(request && "corpus" in request ? request.corpus : undefined);
  const requestKey = request ? JSON.stringify([name, request], replaceFilesWithIds) : "";
  return { requestKey, key: requestKey && `${summary?.revision} ${summary?.fingerprint} ${requestKey}` };
}
