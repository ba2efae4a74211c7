// The resident corpus. Each shard's codes and ranges are uploaded once and cached on the device; a job turns them into
// batches of numbered tokens there. shaders/shared/tokens.wgsl describes a batch.
import { encodeWithPhrases } from "../../corpus/counting/encoding-tasks";
import type { IndexedVocabulary } from "../../corpus/counting/vocabulary";
import type { ShardedText } from "../../corpus/sharded-text";
import { mapConcurrently } from "../../parallel/pool";
import type { Device } from "./device";
import { RANDOM_ACCESS_COST, type Workspace } from "./workspace";
import type { Block } from "../../corpus/block";

/** The words of `block` from index `start` up to `end`, which are copied to the batch at `offset`. */
interface Segment {
  block: Block;
  start: number;
  end: number;
  offset: number;
}

/** Consecutive blocks without their margins, between the left margin of the first and the right one of the last. */
export interface TextBatch {
  segments: Segment[];
  coreStart: number;
  coreEnd: number;
  tokenCount: number;
}

/** The maximum number of concurrent storage reads. */
const CONCURRENT_LOADS = 4;

export const loadBlocks = (text: ShardedText) => mapConcurrently(CONCURRENT_LOADS, text.shards, text.getBlock);

function createBatch(blocks: Block[]): TextBatch {
  let tokenCount = 0;
  const segments = blocks.map((block, index) => {
    const [start, end] = [index === 0 ? 0 : block.from, index === blocks.length - 1 ? block.length : block.to];
    return { block, start, end, offset: (tokenCount += end - start) - (end - start) };
  });
  const last = blocks.at(-1)!;
  return { segments, coreStart: blocks[0].from, coreEnd: tokenCount - (last.length - last.to), tokenCount };
}

/** Each batch has at most `maxTokenCount` tokens, or one block. */
export function planBatches(blocks: Block[], maxTokenCount: number): TextBatch[] {
  const groups: Block[][] = [];
  let tokenCount = Infinity;
  for (const block of blocks) {
    if (tokenCount + block.length - block.from > maxTokenCount) {
      groups.push([]);
      tokenCount = block.from;
    }
    groups.at(-1)!.push(block);
    tokenCount += block.to - block.from;
  }
  return groups.map(createBatch);
}

export const getMaxTokenCount = (batches: TextBatch[]) =>
  batches.reduce((max, { tokenCount }) => Math.max(max, tokenCount), 0);

const getColumnKey = (text: ShardedText, shard: number) => `column ${text.columnKey} ${shard}`;
const getRangeKey = (text: ShardedText, shard: number) => `ranges ${text.rangeKey} ${shard}`;

/** Returns the proportion of the shards of `text` that are on the device, from 0 to 1. */
export function getResidentProportion({ cache }: Device, text: ShardedText): number {
  return text.shards.filter((shard) => cache.has(getColumnKey(text, shard))).length / (text.shards.length || 1);
}

/** The number of each form. With `joins` the host numbers the words, and `counts` must be given too. */
export type Numbering = Pick<IndexedVocabulary, "indexByForm"> & Partial<IndexedVocabulary>;

let joinedTextCount = 0;

export class BatchDecoder {
  readonly #indexByForm: GPUBuffer;
  readonly #columnKeyPrefix: string;

  constructor(
    private readonly workspace: Workspace,
    private readonly text: ShardedText,
    private readonly numbering: Numbering,
  ) {
    this.#indexByForm = workspace.upload(numbering.indexByForm);
    this.#columnKeyPrefix = numbering.joins ? `joined ${joinedTextCount++} ` : "";
    const keys = text.shards.flatMap((shard) => [this.#getColumnKey(shard), getRangeKey(text, shard)]);
    workspace.onClose(workspace.device.cache.pin(new Set(keys)));
  }

  #getColumnKey(shard: number): string {
    return this.#columnKeyPrefix + getColumnKey(this.text, shard);
  }

  /** Returns the arrays of a block's column. Each is uploaded at a 32-bit boundary. */
  async #loadColumn(block: Block): Promise<ArrayBufferView[]> {
    const column = await this.text.getColumn(block);
    const { indexByForm, counts, joins } = this.numbering;
    return joins
      ? [encodeWithPhrases(column, block, indexByForm, counts!.length, joins)]
      : [column.codes, column.forms];
  }

  /** Returns the cached buffer, uploading it on a miss. If the cache is full, `transient` owns the buffer. */
  async #getBuffer(key: string, transient: Workspace, load: () => Promise<ArrayBufferView[]>): Promise<GPUBuffer> {
    const { gpu, cache } = this.workspace.device;
    const arrays = cache.has(key) ? [] : await load();
    // Another job may have uploaded it during the load.
    const cached = cache.get(key);
    if (cached) return cached;
    const lengths = arrays.map(({ byteLength }) => Math.ceil(byteLength / 4));
    const length = Math.max(1, lengths[0] + (lengths[1] ?? 0));
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
    const buffer =
      cache.insert(key, 4 * length, () => gpu.createBuffer({ size: 4 * length, usage })) ?? transient.allocate(length);
    arrays.forEach((array, index) => this.workspace.write(buffer, array, index * lengths[0]));
    return buffer;
  }

  /** Writes a batch to `tokens`. It may have been planned for another text with the same shards. */
  async decode({ segments }: TextBatch, tokens: GPUBuffer, signal?: AbortSignal): Promise<void> {
    const { workspace, text } = this;
    const decodeSegment = async ({ block: { shard }, start, end, offset }: Segment, transient: Workspace) => {
      const block = await text.getBlock(shard);
      const column = await this.#getBuffer(this.#getColumnKey(shard), transient, () => this.#loadColumn(block));
      const edges = await this.#getBuffer(getRangeKey(text, shard), transient, async () => [block.ranges]);
      const formsStart = this.numbering.joins ? 0 : Math.ceil(block.length / 2);
      const segment = { start, count: end - start, offset, formsStart, edgeCount: block.ranges.length };
      workspace.dispatch(
        "text-decode",
        { itemCount: end - start, itemCost: 4 + RANDOM_ACCESS_COST },
        { segment, column, edges, indexByForm: this.#indexByForm, tokens },
      );
      await workspace.throttleUploads();
    };
    const decodeInChild = (segment: Segment) => workspace.createChild().run((child) => decodeSegment(segment, child));
    await mapConcurrently(CONCURRENT_LOADS, segments, decodeInChild, signal);
  }
}
