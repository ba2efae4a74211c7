// The IndexedDB database: immutable records, and the entries that refer to them.
import { t } from "@lingui/core/macro";
import { openDB, type DBSchema, type IDBPDatabase, type IDBPObjectStore } from "idb";
import { CarrelError } from "../../api/errors";
import { migrateEntry } from "./migrations";

/** The version of the stored format, which is also the database's. docs/stored-format.md describes it. */
export const FORMAT_VERSION = 3;

/** A corpus's manifest has the owner ""; a model's owner is its corpus's id. */
export type EntryKey = [owner: string, kind: string, name: string];

export interface StorageEntry<Value = unknown> {
  key: EntryKey;
  /** A random id that is new for every write, for detecting concurrent changes. */
  stamp: string;
  /** The records that `value` refers to, which garbage collection retains. */
  records: string[];
  value: Value;
}

export interface DatabaseSchema extends DBSchema {
  records: { key: string; value: Blob };
  entries: { key: EntryKey; value: StorageEntry };
}

export type Database = IDBPDatabase<DatabaseSchema>;

type UpgradingStore = IDBPObjectStore<DatabaseSchema, ArrayLike<"entries" | "records">, "entries", "versionchange">;

async function migrateEntries(store: UpgradingStore, oldVersion: number): Promise<void> {
  for await (const cursor of store) await cursor.update(migrateEntry(cursor.value, oldVersion));
}

let connection: Promise<Database> | undefined;

/** Each thread has one connection, which is reopened after it is lost. */
export function getDatabase(): Promise<Database> {
  const resetConnection = () => {
    connection = undefined;
  };
  connection ??= openDB<DatabaseSchema>("carrel", FORMAT_VERSION, {
    upgrade(upgrading, oldVersion, _newVersion, transaction) {
      // A failure aborts the transaction, which leaves the database at its old version and rejects the opening.
      if (oldVersion > 0) return void migrateEntries(transaction.objectStore("entries"), oldVersion).catch(() => {});
      upgrading.createObjectStore("records");
      upgrading.createObjectStore("entries", { keyPath: "key" });
    },
    // A newer Carrel in another tab is waiting to upgrade.
    blocking(_current, _requested, event) {
      (event.target as IDBDatabase).close();
      resetConnection();
    },
    terminated: resetConnection,
  }).catch((error: unknown) => {
    resetConnection();
    throw toStorageError(error);
  });
  return connection;
}

/** A failure of the storage itself, not caused by a file or a query. */
export class StorageError extends CarrelError {
  override name = "StorageError";
}

export function toStorageError(cause: unknown): StorageError {
  const { name, message } = cause as DOMException;
  if (name === "QuotaExceededError") {
    const text = t`The browser's storage is full, so nothing was changed. Delete a corpus or free some disk space.`;
    return new StorageError("STORAGE_FULL", text, {}, { cause });
  }
  if (name === "VersionError") {
    const text = t`Your corpora were stored by a newer Carrel and have not been touched. Close all its tabs and open it again to get that version.`;
    return new StorageError("STORAGE_VERSION_TOO_NEW", text, {}, { cause });
  }
  // WebKit has no specific name for this error, which it raises for every Blob in a private window.
  const text = message.includes("Blob/File")
    ? t`The browser's storage failed: ${message}. Safari cannot keep a corpus in a private window: use an ordinary one.`
    : t`The browser's storage failed: ${message}`;
  return new StorageError("STORAGE_FAILED", text, { reason: message }, { cause });
}

/** Returns 96 random bits in base 36. `crypto.randomUUID` is unavailable on a host without HTTPS. */
export const createUniqueId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36).padStart(7, "0")).join("");
