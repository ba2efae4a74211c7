// A run is a set of rows in order of partition. In an array, it has the index of each partition's first integer and
// then of their end, followed by the rows. Runs spill to storage in groups of consecutive partitions.
import type { Extent } from "../../../corpus/manifest";
import { records } from "../../../storage/records";

/** A run's view of one group, whose partition `p` has the `rows` from index `starts[p]` up to `starts[p + 1]`. */
export interface Run {
  starts: Uint32Array;
  rows: Uint32Array;
}

/** Runs with all partitions, which start at the indexes `headers` of one shared buffer. */
export interface RunBatch {
  buffer: Uint32Array;
  headers: number[];
  partitionCount: number;
}

/** The partitions from `first` up to `end`. */
export interface PartitionGroup {
  first: number;
  end: number;
}

export const listRuns = ({ buffer, headers, partitionCount }: RunBatch, { first }: PartitionGroup): Run[] =>
  headers.map((header) => ({
    starts: buffer.subarray(header + first),
    rows: buffer.subarray(header + partitionCount + 1),
  }));

/** Returns the number of integers in the rows of a group's partitions from `first` up to `end`. */
export const measureRuns = (runs: Run[], first: number, end: number) =>
  runs.reduce((sum, { starts }) => sum + starts[end] - starts[first], 0);

/** Returns one run with the rows of all `runs`. */
function mergeRuns(runs: Run[], partitionCount: number): Uint32Array {
  const merged = new Uint32Array(partitionCount + 1 + measureRuns(runs, 0, partitionCount));
  for (let partition = 0, length = 0; partition < partitionCount; merged[++partition] = length) {
    for (const { starts, rows } of runs) {
      merged.set(rows.subarray(starts[partition], starts[partition + 1]), partitionCount + 1 + length);
      length += starts[partition + 1] - starts[partition];
    }
  }
  return merged;
}

/** Stores one run for each of `groups`, in one record. */
export async function spillNgrams(batch: RunBatch, groups: PartitionGroup[]): Promise<Extent[]> {
  const writer = records.createWriter();
  const extents = groups.map((group) => writer.add(mergeRuns(listRuns(batch, group), group.end - group.first)));
  await writer.save();
  return extents;
}

export async function readRun(extent: Extent, { first, end }: PartitionGroup): Promise<Run> {
  const starts = new Uint32Array(await records.read(extent));
  return { starts, rows: starts.subarray(end - first + 1) };
}
