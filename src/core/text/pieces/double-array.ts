// A double-array trie (Aoe 1989). A node is an index in the array. Its child by a character is at its base + the
// character's symbol, if the node there has it as its parent.
import { ensureCapacity } from "../string-table";

export const BASE = 0;
export const PARENT = 1;
const PENDING_KEYS = 2;
/** A node has four integers, and the last two are left 0 for the caller. Symbols are multiples of this too. */
const NODE_LENGTH = 4;

/** No node; the root for a word's start; and the root for the text after a complete piece. */
export const NO_NODE = 0;
export const WORD_ROOT = NODE_LENGTH;
export const CONTINUATION_ROOT = 2 * NODE_LENGTH;

/** The symbol of any character that no key contains. */
export const UNKNOWN_SYMBOL = 3 * NODE_LENGTH;

/** A string to insert: `text` from UTF-16 offset `from`, under one of the two roots. */
export interface TrieKey {
  root: number;
  text: string;
  from: number;
  id: number;
}

export interface DoubleArray {
  nodes: Int32Array;
  /** By code point. */
  symbols: Map<number, number>;
}

export function getChild(nodes: Int32Array, parent: number, symbol: number): number {
  const node = nodes[parent + BASE] + symbol;
  return nodes[node + PARENT] === parent ? node : NO_NODE;
}

/** Concatenates the keys' symbols, ending each key with 0. Frequent characters get low symbols, for a dense array. */
function encodeKeys(keys: TrieKey[]) {
  const keySymbols = new Int32Array(keys.reduce((sum, { text }) => sum + text.length + 1, 0));
  const keyOffsets = new Int32Array(keys.length);
  const byCode = new Int32Array(0x110001);
  const usedCodePoints: number[] = [];
  let length = 0;
  keys.forEach(({ text, from }, key) => {
    keyOffsets[key] = length;
    for (let offset = from; offset < text.length; offset++) {
      const code = text.codePointAt(offset)!;
      if (code > 0xffff) offset++;
      if (byCode[(keySymbols[length++] = code + 1)]++ === 0) usedCodePoints.push(code);
    }
    length++;
  });
  usedCodePoints.sort((a, b) => byCode[b + 1] - byCode[a + 1]);
  const symbols = new Map(
    usedCodePoints.map((code, rank) => [code, (byCode[code + 1] = UNKNOWN_SYMBOL + NODE_LENGTH * (rank + 1))]),
  );
  for (let offset = 0; offset < length; offset++) keySymbols[offset] = byCode[keySymbols[offset]];
  return { keySymbols, keyOffsets, symbols };
}

/** `order` has the nodes below the roots, by depth. `ends` has the node at which each key ends. */
export function buildDoubleArray(keys: TrieKey[]): DoubleArray & { order: number[]; ends: Int32Array } {
  const { keySymbols, keyOffsets, symbols } = encodeKeys(keys);
  // With this margin at both ends, every base + symbol lies inside the array.
  const margin = UNKNOWN_SYMBOL + NODE_LENGTH * (symbols.size + 1);
  let nodes = new Int32Array(3 * margin + keySymbols.length);
  // Single children fill the holes between sibling groups. Both cursors only advance, so the total time is linear.
  const cursors = [margin, margin];
  const allocateBase = (children: number[], count: number) => {
    const cursorIndex = count > 1 ? 1 : 0;
    for (let base = cursors[cursorIndex] - children[0]; ; base += NODE_LENGTH) {
      if (base + margin > nodes.length) nodes = ensureCapacity(nodes, base + margin);
      let freeCount = 0;
      while (freeCount < count && nodes[base + children[freeCount] + PARENT] === NO_NODE) freeCount++;
      if (freeCount < count) continue;
      cursors[cursorIndex] = base + children[0];
      return base;
    }
  };

  // Until a node has its children, the keys that pass through it form a list linked by `next`. Its indexes are 1-based.
  const next = new Int32Array(keys.length + 1);
  const addPendingKey = (node: number, key: number) => {
    next[key] = nodes[node + PENDING_KEYS];
    nodes[node + PENDING_KEYS] = key;
  };
  const levels: number[][] = [];
  const isChild = new Uint8Array(margin);
  const children: number[] = [];
  const addChildren = (node: number, depth: number) => {
    let count = 0;
    for (let key = nodes[node + PENDING_KEYS]; key > 0; key = next[key]) {
      const symbol = keySymbols[keyOffsets[key - 1] + depth];
      if (isChild[symbol] === 0) isChild[(children[count++] = symbol)] = 1;
    }
    const base = allocateBase(children, count);
    nodes[node + BASE] = base;
    for (let i = 0; i < count; i++) {
      isChild[children[i]] = 0;
      nodes[base + children[i] + PARENT] = node;
      (levels[depth] ??= []).push(base + children[i]);
    }
    for (let key = nodes[node + PENDING_KEYS], nextKey = 0; key > 0; key = nextKey) {
      nextKey = next[key];
      const offset = keyOffsets[key - 1] + depth;
      if (keySymbols[offset + 1] !== 0) addPendingKey(base + keySymbols[offset], key);
    }
    nodes[node + PENDING_KEYS] = 0;
  };

  // A vocabulary lists its frequent pieces first, so in this order the most used nodes lie close together.
  keys.forEach(({ root }, key) => addPendingKey(root, key + 1));
  const ends = new Int32Array(keys.length);
  for (let key = 0; key < keys.length; key++) {
    let node = keys[key].root;
    for (let offset = keyOffsets[key]; keySymbols[offset] !== 0; offset++) {
      if (nodes[node + PENDING_KEYS] > 0) addChildren(node, offset - keyOffsets[key]);
      node = nodes[node + BASE] + keySymbols[offset];
    }
    ends[key] = node;
  }
  return { nodes, symbols, order: ([] as number[]).concat(...levels), ends };
}
