// The coding in a project file, and the record of when it was last saved in one.
import { t } from "@lingui/core/macro";
import type { Manifest } from "../../core/corpus/manifest";
import { omitDetachedPassages } from "../../core/indexing/coding/document-changes";
import { replaceEntry } from "../../core/storage/locks";
import { getBackupKey, type StoredBackup } from "../../engine/corpus-store";
import type { OmittedItem } from "./api";

/** Omits the history, and adds the detached passages to `omitted` unless they are to be included. */
export async function prepareCodingForExport(
  { name, coding }: Manifest,
  includeRemovedText: boolean,
  omitted: OmittedItem[],
) {
  if (!coding || includeRemovedText || !coding.chunks.some((chunk) => chunk.detachedCodes))
    return coding && { ...coding, history: undefined };
  omitted.push({ kind: "coding", name, content: t`text removed from "${name}"` });
  return omitDetachedPassages(coding);
}

/** A failure is ignored, because a backup matters most when the storage is full. */
export async function recordBackup(manifests: Manifest[]): Promise<void> {
  for (const manifest of manifests) {
    const backup: StoredBackup = { time: Date.now(), codingVersion: manifest.coding?.version };
    await replaceEntry(getBackupKey(manifest), undefined, async () => backup).catch(() => {});
  }
}
