// Counts n-grams in a hash table on the device. If they outgrow one table, each pass over the text counts those that
// hash to one partition. shaders/shared/ngrams.wgsl describes the table.
import { t } from "@lingui/core/macro";
import { GpuError, type OperationContext } from "../backend";
import { toBitMask, type NgramJob, type NgramRows } from "../ngrams";
import { getBitLength } from "../sort-keys";
import { getMaxRowCount } from "./sort";
import { BatchDecoder, getMaxTokenCount, loadBlocks, planBatches } from "./text";
import { TopRows } from "./top-rows";
import { RANDOM_ACCESS_COST, type Workspace } from "./workspace";

const MAX_LOAD = 3 / 4;

/** Returns the minimum partition count at which each has at most `maxEntryCount` entries, and a bound on those. */
function planPartitions({ text, n, openPosition, numberCount }: NgramJob, maxEntryCount: number) {
  const maxDistinct = Math.min(text.wordCount, numberCount ** n);
  for (let partitionCount = 1; partitionCount <= maxDistinct; partitionCount++) {
    const mean = maxDistinct / partitionCount;
    // Sizes are binomial, so eight standard deviations are never exceeded; but all variants of a frame go together.
    const margin = partitionCount === 1 ? 0 : 8 * Math.sqrt(mean);
    const frameEntries = openPosition === undefined ? 0 : mean + margin + (margin && numberCount);
    const entryCount = Math.ceil(mean + margin + frameEntries);
    if (entryCount <= maxEntryCount) return { partitionCount, entryCount };
  }
  throw new GpuError("GPU_LIMIT_EXCEEDED", `A vocabulary of ${numberCount} words is too large for the GPU.`, {
    limit: "vocabulary",
    wordCount: numberCount,
  });
}

export async function countNgrams(workspace: Workspace, job: NgramJob, context: OperationContext): Promise<NgramRows> {
  const { text, n, openPosition = n, minCount, required, sieve } = job;
  const columnCount = n + 2;
  const keyBits = [getBitLength(text.wordCount), ...Array<number>(n).fill(getBitLength(job.numberCount - 1))];
  const topRows = new TopRows(job.limit, keyBits, columnCount);

  const blocks = await loadBlocks(text);
  // With several batches, the second half of the tokens' buffer is the archive.
  const isSingleBatch = planBatches(blocks, workspace.maxLength).length <= 1;
  const batches = planBatches(blocks, workspace.maxLength / (isSingleBatch ? 1 : 2));
  if (batches.length > 0) {
    const archiveStart = getMaxTokenCount(batches);
    const slotWidth = openPosition < n ? 3 : 2;
    const maxArchived = isSingleBatch ? Infinity : (workspace.maxLength - archiveStart) / n;
    const { partitionCount, entryCount } = planPartitions(
      job,
      Math.min(getMaxRowCount(workspace, columnCount), maxArchived),
    );
    const slotCount = Math.floor(entryCount / MAX_LOAD) + 1;
    const archive = { start: archiveStart, end: archiveStart + (isSingleBatch ? 0 : n * entryCount) };
    const variables = {
      table: { n, openPosition, slotCount, slotWidth },
      minCount,
      archive,
      tokens: workspace.allocate(archive.end),
      slots: workspace.allocate(slotCount * slotWidth),
      hidden: workspace.upload(job.edgePositions.length > 0 ? job.hidden : new Uint8Array()),
      sieve: workspace.upload(sieve ?? new Uint8Array()),
      archiveLength: workspace.allocate(1),
      hasOverflowed: workspace.allocate(1),
    };
    const decoder = new BatchDecoder(workspace, text, job);

    for (let partitionIndex = 0; partitionIndex < partitionCount; partitionIndex++) {
      const conditions = {
        edgePositions: toBitMask(job.edgePositions),
        isRequired: Number(required !== undefined),
        requiredPositions: toBitMask(required?.positions ?? []),
        requiredNumber: required?.number ?? 0,
        sieveMask: sieve ? sieve.length - 1 : 0,
        partitionIndex,
        partitionCount,
      };
      if (partitionIndex > 0) workspace.clear(variables.slots, variables.archiveLength);
      for (const batch of batches) {
        context.signal?.throwIfAborted();
        if (partitionIndex === 0 || !isSingleBatch) await decoder.decode(batch, variables.tokens, context.signal);
        const itemCost = n + (2 * slotWidth * RANDOM_ACCESS_COST) / partitionCount;
        const size = { itemCount: batch.coreEnd - batch.coreStart, itemCost };
        workspace.dispatch("ngrams-insert", size, { ...variables, batch, conditions });
        if (batch === batches.at(-1)) break;
        workspace.dispatch("ngrams-archive", { itemCount: slotCount, itemCost: 2 * RANDOM_ACCESS_COST }, variables);
      }
      await topRows.add(workspace, { shaderName: "ngrams-select", slotCount, columnCount, variables });
      const done = Math.round((text.wordCount * (partitionIndex + 1)) / partitionCount);
      context.report({ stage: t`Counting n-grams`, done, total: text.wordCount, unit: "words", backend: "gpu" });
    }
  }

  const [invertedCounts, ...columns] = topRows.getColumns();
  const numbers = new Uint32Array(n * invertedCounts.length);
  columns
    .slice(0, n)
    .forEach((column, position) => column.forEach((number, row) => (numbers[n * row + position] = number)));
  return { total: topRows.total, numbers, counts: invertedCounts.map((count) => ~count), variants: columns[n] };
}
