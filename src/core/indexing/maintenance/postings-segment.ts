// A pool task that merges the postings of shards into one stored segment.
import type { PostingsSegment } from "../../corpus/manifest";
import { PostingsReader, PostingsWriter } from "../../corpus/postings/encoding";
import { computeChecksum } from "../../storage/checksum";
import { records } from "../../storage/records";

/** A block is the unit of reading. */
const BLOCK_BYTES = 1 << 14;

/** Encoded lists, with what turns their ids into forms and their documents into indexes. */
export interface PostingsSource {
  bytes: Uint8Array;
  /** Absent if the ids are forms. */
  forms?: Uint32Array;
  firstDocument: number;
}

function addCapacities({ bytes, forms }: PostingsSource, capacities: Uint32Array): void {
  // Only a list's first posting changes, from at least 1 byte to at most 4 for 2 × 20 million documents.
  for (const reader = new PostingsReader(bytes); reader.nextList();)
    capacities[forms ? forms[reader.id] : reader.id] += reader.listEnd - reader.offset + 3;
}

function copyPostings({ bytes, forms, firstDocument }: PostingsSource, writer: PostingsWriter): void {
  for (const reader = new PostingsReader(bytes); reader.nextList();)
    writer.addList(forms ? forms[reader.id] : reader.id, reader, firstDocument);
}

/** `sources` are in corpus order. */
export async function saveSegment(sources: PostingsSource[], formCount: number): Promise<PostingsSegment> {
  const capacities = new Uint32Array(formCount);
  for (const source of sources) addCapacities(source, capacities);
  const postingsWriter = new PostingsWriter(capacities);
  for (const source of sources) copyPostings(source, postingsWriter);
  const { bytes, blocks } = postingsWriter.finish(BLOCK_BYTES);
  const directory = blocks.flatMap(({ lastId, end }, i) => [
    lastId,
    end,
    computeChecksum(bytes.subarray(i === 0 ? 0 : blocks[i - 1].end, end)),
  ]);
  const writer = records.createWriter();
  const segment = { directory: writer.add(Uint32Array.from(directory)), lists: writer.add(bytes) };
  await writer.save();
  return segment;
}
