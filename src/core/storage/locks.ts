// Locks between jobs, within a tab and across tabs. Browsers have Web Locks only on HTTPS and on loopback. Elsewhere
// jobs run without locks, and the checks in `commitEntries` still keep the stored data consistent.
import type { EntryKey } from "./database";
import { collectGarbage, commitEntries, getEntry } from "./entries";

const locks = navigator.locks as LockManager | undefined;

const RECORDS_LOCK = "carrel: records in use";
let runningJobCount = 0;

/** Blocks garbage collection while `job` runs, to protect the records that it stages and the revision that it reads. */
export async function withRecordsLock<T>(job: () => Promise<T>): Promise<T> {
  runningJobCount++;
  try {
    return await (locks ? locks.request(RECORDS_LOCK, { mode: "shared" }, job) : job());
  } finally {
    runningJobCount--;
  }
}

/** Runs `job` with the exclusive lock on `resourceName`, which identifies a corpus or an entry. */
export async function withChangeLock<T>(
  resourceName: string,
  signal: AbortSignal | undefined,
  job: () => Promise<T>,
): Promise<T> {
  return locks ? locks.request(`carrel: changing ${resourceName}`, { signal }, job) : job();
}

/** Replaces an entry's value with the result of `change`, under the entry's lock. Undefined means no entry. */
export function replaceEntry<Value, Next extends Value | undefined = Value | undefined>(
  key: EntryKey,
  signal: AbortSignal | undefined,
  change: (previous: Value | undefined) => Promise<Next>,
): Promise<Next> {
  return withChangeLock(key.join(" "), signal, async () => {
    const entry = await getEntry<Value>(key);
    const value = await change(entry?.value);
    signal?.throwIfAborted();
    await commitEntries({ remove: entry, put: value === undefined ? [] : { key, value } });
    return value;
  });
}

/** Deletes the records of replaced, cancelled or crashed changes. Returns false instead if a job is running. */
export async function collectIfIdle(): Promise<boolean> {
  const collect = async (isGranted: unknown) => {
    if (isGranted) await collectGarbage();
    return Boolean(isGranted);
  };
  return locks ? locks.request(RECORDS_LOCK, { ifAvailable: true }, collect) : collect(runningJobCount === 0);
}
