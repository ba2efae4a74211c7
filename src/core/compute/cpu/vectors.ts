import { runAtBarrier } from "../../parallel/barrier";
import type { Pool } from "../../parallel/pool";
import type { VectorBatch, VectorJob, VectorTrainer } from "../vectors";
import { subsample } from "./subsample";
import type { ComputeTasks } from "./tasks";
import { layOutVectors } from "./vector-memory";
import { releaseMemory } from "./wasm-memory";
import { yieldToEventLoop } from "../../common/time-slicing";

export async function openVectors(
  pool: Pool<ComputeTasks>,
  job: VectorJob,
  signal?: AbortSignal,
): Promise<VectorTrainer> {
  const model = layOutVectors(job);
  const { memory, width } = model;
  const table = new Float32Array(memory.buffer, model.table, 2 * job.wordCount * width);
  const partitionSums = Array.from(
    { length: model.partitionCount },
    (_, partition) => new Float64Array(memory.buffer, model.firstPartition + partition * model.partitionBytes + 8, 2),
  );

  async function loadItems({ readInput, key }: VectorBatch): Promise<Uint32Array> {
    const input = await readInput();
    return job.rule === "glove" ? input : subsample(input, job.keepProbabilities, key);
  }

  async function trainBatch(items: Uint32Array, { key, firstRate, lastRate }: VectorBatch): Promise<number> {
    new Uint32Array(memory.buffer, model.items, job.maxBatchLength).set(items);
    for (const sums of partitionSums) sums.fill(0);
    const batch = { key, firstRate, lastRate, length: items.length };
    await runAtBarrier(pool, (thread, barrier) => thread.trainVectors(model, batch, barrier), signal);
    const getTotal = (index: number) => partitionSums.reduce((sum, sums) => sum + sums[index], 0);
    return getTotal(0) / (getTotal(1) || 1);
  }

  let prefetched: { batch: VectorBatch; items: Promise<Uint32Array> } | undefined;
  return {
    write: async (firstRow, values) => table.set(values, firstRow * width),
    read: async (firstRow, rowCount) => table.slice(firstRow * width, (firstRow + rowCount) * width),

    async train(batches, next) {
      const losses = [];
      for (const [index, batch] of batches.entries()) {
        const matchingPrefetch =
          prefetched?.batch.inputId === batch.inputId && prefetched.batch.key === batch.key && prefetched;
        const loss = trainBatch(await (matchingPrefetch ? matchingPrefetch.items : loadItems(batch)), batch);
        const following = batches[index + 1] ?? next;
        // Yields to the event loop first, so that the threads start before the prefetch does.
        prefetched = following && {
          batch: following,
          items: yieldToEventLoop().then(() => loadItems(following)),
        };
        prefetched?.items.catch(() => {}); // The batch that awaits the items reports the error.
        losses.push(await loss);
      }
      return losses;
    },

    close: () => releaseMemory(model),
  };
}
