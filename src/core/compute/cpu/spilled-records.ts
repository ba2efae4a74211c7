import { listExtents } from "../../corpus/manifest";
import { discardRecords } from "../../storage/records";

/**
 * Deletes the records of all extents in `spilled`. No entry refers to spilled records, so those of a job that failed
 * before this call are garbage-collected afterwards.
 */
export async function discardExtents(spilled: unknown): Promise<void> {
  const records = new Set(listExtents(spilled).map(({ record }) => record));
  if (records.size > 0) await discardRecords([...records]);
}
