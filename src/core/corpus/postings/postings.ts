// Answers how often forms occur in each document from the stored postings, without reading the text.
import { runInSlices, STEP_LENGTH, type Steps } from "../../common/steps";
import { countBelow, filterIndexes } from "../arrays";
import type { Corpus } from "../corpus";
import { getExtentKey, type Extent, type PostingsSegment } from "../manifest";
import type { Selection } from "../selection";
import { PostingsReader } from "./encoding";

/** Reading this much takes about as long as reading anything at all. */
const NEGLIGIBLE_BYTES = 1 << 16;

/** A byte of postings takes about as long to read and decode as this many words take to read and scan. */
const WORDS_PER_BYTE = 2;

/** Receives a group's count in each of some documents, which ascend. The arrays are valid only during the call. */
export type PostingsVisitor = (group: number, documents: Uint32Array, counts: Uint32Array) => void;

interface PostingsBlock {
  extent: Extent;
  previousForm: number;
}

/** Returns the blocks of `segment` that may have a list for any of `forms`, which ascend. */
async function findBlocks(corpus: Corpus, { directory, lists }: PostingsSegment, forms: Uint32Array) {
  const rows = await corpus.cache.get(
    getExtentKey(directory),
    async () => new Uint32Array(await corpus.read(directory)),
  );
  const blocks: PostingsBlock[] = [];
  for (let row = 0, previousForm = 0, start = lists.start; row < rows.length; row += 3) {
    const [lastForm, end, checksum] = [rows[row], lists.start + rows[row + 1], rows[row + 2]];
    if (forms[countBelow(forms, previousForm + 1)] <= lastForm)
      blocks.push({ extent: { record: lists.record, start, end, checksum }, previousForm });
    [previousForm, start] = [lastForm, end];
  }
  return blocks;
}

/** Returns the function that visits the lists in one segment's loaded blocks. */
function createSegmentVisitor({ corpus, documents }: Selection, groupOfForm: Uint32Array, visit: PostingsVisitor) {
  const isSelected = new Uint8Array(corpus.manifest.documents);
  for (const document of documents) isSelected[document] = 1;
  const countsByDocument = new Uint32Array(isSelected.length);
  const [groupDocuments, groupCounts] = [new Uint32Array(documents.length), new Uint32Array(documents.length)];

  return function* (readers: PostingsReader[]): Steps<void> {
    // A group's lists are chained by `previous`.
    const lists: { reader: PostingsReader; offset: number; listEnd: number; previous: number }[] = [];
    const lastListByGroup = new Map<number, number>();
    for (const reader of readers) {
      while (reader.nextList()) {
        const group = groupOfForm[reader.id];
        if (!group) continue;
        const { offset, listEnd } = reader;
        const previous = lastListByGroup.get(group) ?? -1;
        lastListByGroup.set(group, lists.push({ reader, offset, listEnd, previous }) - 1);
      }
      yield;
    }
    /** Returns the number of documents visited. */
    const visitGroup = (group: number, lastList: number) => {
      let length = 0;
      for (let index = lastList; index >= 0; index = lists[index].previous) {
        const { reader, offset, listEnd } = lists[index];
        for (reader.seekList(offset, listEnd); reader.nextPosting();) {
          if (!isSelected[reader.document]) continue;
          if (countsByDocument[reader.document] === 0) groupDocuments[length++] = reader.document;
          countsByDocument[reader.document] += reader.count;
        }
      }
      if (length === 0) return 0;
      const sorted = groupDocuments.subarray(0, length);
      if (lists[lastList].previous >= 0) sorted.sort();
      for (let i = 0; i < length; i++) {
        groupCounts[i] = countsByDocument[sorted[i]];
        countsByDocument[sorted[i]] = 0;
      }
      visit(group, sorted, groupCounts.subarray(0, length));
      return length;
    };
    let stepCost = 0;
    for (const [group, lastList] of lastListByGroup) {
      if ((stepCost += 1 + visitGroup(group, lastList)) < STEP_LENGTH) continue;
      stepCost = 0;
      yield;
    }
  };
}

/**
 * Visits the counts of groups of forms in the selection's documents. `groupOfForm` has 0 for a form to skip; a
 * lexicon's `typeOf` makes each type a group. A group may be visited several times, each time with later documents.
 *
 * Returns false, without visiting anything, if the caller must read the text instead: the selection is not of the words
 * of whole documents, the revision has no postings, the empty form is requested, or the text is faster to read.
 */
export async function visitPostings(
  selection: Selection,
  groupOfForm: Uint32Array,
  signal: AbortSignal | undefined,
  visit: PostingsVisitor,
): Promise<boolean> {
  const { corpus, attribute } = selection;
  const { postings, shards } = corpus.manifest;
  if (selection.ranges || !selection.hasStoredTokens || groupOfForm[0] !== 0) return false;
  if (!postings || !Object.hasOwn(postings, attribute)) return false;

  const forms = filterIndexes(groupOfForm.length, (form) => groupOfForm[form]);
  if (forms.length === 0) return true;
  const segments = await Promise.all(postings[attribute]!.map((segment) => findBlocks(corpus, segment, forms)));
  const byteCount = segments.flat().reduce((sum, { extent }) => sum + extent.end - extent.start, 0);
  const wordCount = selection.shards.reduce((sum, shard) => sum + shards[shard].words, 0);
  if (byteCount > NEGLIGIBLE_BYTES + wordCount / WORDS_PER_BYTE) return false;

  const visitSegment = createSegmentVisitor(selection, groupOfForm, visit);
  const openBlock = async ({ extent, previousForm }: PostingsBlock) =>
    new PostingsReader(new Uint8Array(await corpus.read(extent)), previousForm);
  for (const blocks of segments) {
    signal?.throwIfAborted();
    await runInSlices(visitSegment(await Promise.all(blocks.map(openBlock))), signal);
  }
  return true;
}
