// Requests persistent storage. Workers cannot request it, and the API exists only on HTTPS or loopback.
import { create } from "zustand";
import { useCorpora } from "../../stores/corpora";

const storageManager = navigator.storage as StorageManager | undefined;

export const usePersistence = create<{ isPersisted?: boolean; usedBytes?: number }>(() => ({}));

export async function refreshStorageStatus() {
  const [isPersisted = false, estimate] = await Promise.all([storageManager?.persisted(), storageManager?.estimate()]);
  usePersistence.setState({ isPersisted, usedBytes: estimate?.usage });
}

export async function requestPersistence(): Promise<boolean> {
  const isPersisted = (await storageManager?.persist()) ?? false;
  usePersistence.setState({ isPersisted });
  return isPersisted;
}

/** Some browsers prompt the user, so persistence is requested only when a corpus has been added. */
export const requestPersistenceForNewCorpora = () =>
  useCorpora.subscribe(({ corpora }, previous) => {
    if (corpora && previous.corpora && corpora.length > previous.corpora.length) void requestPersistence();
  });
