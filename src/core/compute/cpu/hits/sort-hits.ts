// Returns a page of sorted hits without holding all of them. One pass over the text selects the first rows. For a later
// page, a sample divides the order into partitions, and one pass selects the partition that has the page.
import { concatArrays } from "../../../corpus/arrays";
import { mapBlocks } from "../../../corpus/sharded-text";
import type { HitPage, SortHitsJob } from "../../hits";
import type { CpuContext } from "../tasks";
import { createRowBound, getRow, RowMerger, type RowColumns } from "../top-rows";
import { openBlockHits } from "./block-hits";
import type { HitInterval } from "./select-task";

/** The first pass selects this proportion of `idealSortRows`: several screens of lines. */
const LEADING_PROPORTION = 1 / 128;
/** Each partition takes a pass, so there are no more than this unless the memory budget requires it. */
const MAX_PARTITION_COUNT = 16;
const SAMPLES_PER_PARTITION = 512;
/** A row is held by its task's result, by the merger's copy and by the sorted result. */
const BYTES_PER_FIELD = 12;

/** Takes one pass over the text. The result's rows are sorted, and `offset` is the position of the first. */
async function selectRows(job: SortHitsJob, settings: Partial<HitInterval>, context: CpuContext) {
  const { text, keys, rankOfForm, rankBits } = job;
  const fieldCount = keys.length + 2;
  const interval = { ...createRowBound(fieldCount, Infinity), firstRow: new Uint32Array(fieldCount), sampleStep: 1 };
  Object.assign(interval, settings);
  const merger = new RowMerger(interval, context);
  const hits = await openBlockHits(job.source, text);
  const blockResults = await mapBlocks(text, context, async (_, block) => {
    const source = await hits.getSource(block, block.from, block.to);
    if (!source) return [];
    const column = await text.getColumn(block);
    const { rows, ...counts } = await context.pool.run((thread) =>
      thread.selectHitRows(column, block, source, { keys, rankOfForm, rankBits }, { ...interval, ...merger.bound }),
    );
    await merger.add(rows);
    return counts.hitCount > 0 ? [counts] : [];
  });
  let [total, offset, documentCount] = [0, 0, 0];
  blockResults.flat().forEach(({ hitCount, precedingCount, documents }, index, blocks) => {
    total += hitCount;
    offset += precedingCount;
    documentCount += documents.count - Number(documents.first === blocks[index - 1]?.documents.last);
  });
  return { total, offset, documentCount, rows: await merger.merge() };
}

/** Returns the first row of each partition but the first. */
async function selectSplitters(job: SortHitsJob, total: number, context: CpuContext): Promise<Uint32Array[]> {
  const partitionCount = Math.max(
    Math.min(MAX_PARTITION_COUNT, Math.ceil(total / context.idealSortRows)),
    Math.ceil((total * BYTES_PER_FIELD * (job.keys.length + 2)) / context.batchBytes),
  );
  if (partitionCount === 1) return [];
  const sampleStep = Math.ceil(total / partitionCount / SAMPLES_PER_PARTITION);
  const { rows } = await selectRows(job, { sampleStep }, context);
  return Array.from({ length: partitionCount - 1 }, (_, index) =>
    getRow(rows, Math.floor(((index + 1) * rows[0].length) / partitionCount)),
  );
}

const getPositions = (rows: RowColumns) => rows.slice(-2);

export async function sortHits(job: SortHitsJob, start: number, end: number, context: CpuContext): Promise<HitPage> {
  const { total, documentCount, rows } = await job.memoize(["leading rows"], () =>
    selectRows(job, { limit: Math.ceil(LEADING_PROPORTION * context.idealSortRows) }, context),
  );
  end = Math.min(end, total);
  const parts = [getPositions(rows).map((column) => column.subarray(start, end))];
  let position = start + parts[0][0].length;
  if (position < end) {
    const splitters = await job.memoize(["splitters"], () => selectSplitters(job, total, context));
    // A partition's offset is known only once it is selected, so the first guess may be a neighbour.
    for (let index = Math.floor((position / total) * (splitters.length + 1)); position < end;) {
      const [firstRow, cutoff] = [splitters[index - 1], splitters[index]];
      const edges = { ...(firstRow && { firstRow }), ...(cutoff && { cutoff }) };
      const { offset, columns } = await job.memoize(["partition", firstRow?.join(), cutoff?.join()], async () => {
        const selected = await selectRows(job, edges, context);
        return { offset: selected.offset, columns: getPositions(selected.rows) };
      });
      if (position < offset) {
        index--;
        continue;
      }
      parts.push(columns.map((column) => column.subarray(position - offset, end - offset)));
      position += parts.at(-1)![0].length;
      index++;
    }
  }
  const [starts, ends] = [0, 1].map((side) => concatArrays(parts.map((part) => part[side])));
  return { total, documentCount, hits: { starts, ends } };
}
