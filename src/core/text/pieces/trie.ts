// A vocabulary as a trie with failure links and failure pops (Song et al. 2021, "Fast WordPiece Tokenization").
// Where no edge leaves a node, its pops are the pieces that longest-match-first would have taken from the characters
// so far, and its link is the node for the remaining characters.
import { ensureCapacity } from "../string-table";
import {
  BASE,
  getChild,
  CONTINUATION_ROOT,
  buildDoubleArray,
  NO_NODE,
  PARENT,
  WORD_ROOT,
  type DoubleArray,
  type TrieKey,
} from "./double-array";
import { CONTINUATION_PREFIX, type PieceVocabulary } from "./vocabulary";

export const FAILURE_LINK = 2;
/** A piece's id if there is just one, else the complement of a cell's index in `lists`. */
export const FAILURE_POPS = 3;

export interface PieceTrie extends DoubleArray {
  /**
   * Cells of three: a piece, the pops before it, and the length of the list. The paper copies a parent's pops into
   * each child; sharing them keeps the trie linear in the vocabulary's size, however long its pieces are.
   */
  lists: Int32Array;
}

/** Writes the piece ids of `pops` to `ids` at `offset`, and returns the offset after them. */
export function writePops(lists: Int32Array, pops: number, ids: Uint32Array, offset: number): number {
  const end = offset + (pops < 0 ? lists[~pops + 2] : 1);
  for (let index = end - 1; pops < 0; pops = lists[~pops + 1]) ids[index--] = lists[~pops];
  ids[offset] = pops;
  return end;
}

function listTrieKeys({ pieces, prefix }: PieceVocabulary): TrieKey[] {
  const keys: TrieKey[] = [];
  pieces.forEach((text, id) => {
    const isContinuation = text.startsWith(prefix) && text !== prefix;
    if (isContinuation) keys.push({ root: CONTINUATION_ROOT, text, from: prefix.length, id });
    // "#" is punctuation, so no word starts with the default prefix. A word may start with another prefix.
    if (!isContinuation || prefix !== CONTINUATION_PREFIX) keys.push({ root: WORD_ROOT, text, from: 0, id });
  });
  return keys;
}

export function buildTrie(vocabulary: PieceVocabulary): PieceTrie {
  const keys = listTrieKeys(vocabulary);
  const { nodes, symbols, order, ends } = buildDoubleArray(keys);
  ends.forEach((node, key) => {
    nodes[node + FAILURE_LINK] = CONTINUATION_ROOT;
    nodes[node + FAILURE_POPS] = keys[key].id;
  });

  let lists = new Int32Array(1024);
  let listsLength = 0;
  const poppedIds = new Uint32Array(keys.reduce((longest, { text }) => Math.max(longest, text.length), 0) + 1);
  for (const node of order) {
    if (nodes[node + FAILURE_LINK] !== NO_NODE) continue;
    const parent = nodes[node + PARENT];
    const symbol = node - nodes[parent + BASE];
    let count = 0;
    let link = nodes[parent + FAILURE_LINK];
    for (; link !== NO_NODE && getChild(nodes, link, symbol) === NO_NODE; link = nodes[link + FAILURE_LINK])
      count = writePops(lists, nodes[link + FAILURE_POPS], poppedIds, count);
    if (link === NO_NODE) continue;
    let pops = nodes[parent + FAILURE_POPS];
    lists = ensureCapacity(lists, listsLength + 3 * count);
    for (let i = 0; i < count; i++, listsLength += 3) {
      lists[listsLength] = poppedIds[i];
      lists[listsLength + 1] = pops;
      lists[listsLength + 2] = 1 + (pops < 0 ? lists[~pops + 2] : 1);
      pops = ~listsLength;
    }
    nodes[node + FAILURE_LINK] = getChild(nodes, link, symbol);
    nodes[node + FAILURE_POPS] = pops;
  }
  return { nodes, symbols, lists };
}
