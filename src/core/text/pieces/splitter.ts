// End-to-end LinMaxMatch: one pass over a text normalises it, splits it into words and matches their pieces.
import type { PackedStrings } from "../string-table";
import { getUtf8Length, decodeCodePoint, decodeUtf8, encodeUtf8, countUtf16Units } from "../utf8";
import { BASE, getChild, UNKNOWN_SYMBOL, CONTINUATION_ROOT, NO_NODE, PARENT, WORD_ROOT } from "./double-array";
import { findClusterEnd, normaliseCharacter, startsCluster } from "./normalise";
import { PieceCache, type PackedPieceIds } from "./piece-cache";
import { buildTrie, FAILURE_LINK, writePops, FAILURE_POPS, type PieceTrie } from "./trie";
import type { PieceVocabulary } from "./vocabulary";

// A step is one input of the matcher: the symbol of a normalised character, or the end of a word.
const BREAK = -1;
/** A table entry for a character that has not been seen yet, or whose steps depend on what follows it. */
const UNRESOLVED = 0;

/** How far ahead marks are reordered. It covers 100 marks or more. */
const MAX_CLUSTER_BYTES = 400;

/** The memory that `PieceCache` takes for its entries and for a batch of running text. */
const CACHE_BYTES = 10e6;

const BREAK_ONLY = Int32Array.of(BREAK);

export interface LocatedPiece {
  id: number;
  /** In UTF-16 units of the text before normalisation. */
  start: number;
  end: number;
}

export class PieceSplitter {
  readonly vocabulary: PieceVocabulary;
  readonly footprint: number;
  readonly #trie: PieceTrie;
  /**
   * By code point: its single step; or UNRESOLVED; or −2 − 2 × its index in `#expansions`; or, for a character that is
   * a word by itself, −3 − 2 × its piece id.
   */
  readonly #table = new Int32Array(0x10000);
  readonly #expansions: Int32Array[] = [];
  /** By code point, for the characters that `#table` cannot hold. */
  readonly #uncachedSteps = new Map<number, Int32Array>();
  /** By first code point, longest first. */
  readonly #reserved = new Map<number, { id: number; encoded: Uint8Array }[]>();

  #cache?: PieceCache;

  // Further results of `#resolveSteps`: the offset after what it read, and the id of a reserved piece or -1.
  #resolvedEnd = 0;
  #resolvedPiece = -1;

  constructor(vocabulary: PieceVocabulary) {
    this.vocabulary = vocabulary;
    this.#trie = buildTrie(vocabulary);
    const { pieces, reserved } = vocabulary;
    this.footprint = this.#trie.nodes.byteLength + 50 * pieces.length + CACHE_BYTES;
    for (const id of reserved.toSorted((a, b) => pieces[b].length - pieces[a].length)) {
      const first = pieces[id].codePointAt(0)!;
      this.#reserved.set(first, [...(this.#reserved.get(first) ?? []), { id, encoded: encodeUtf8(pieces[id]) }]);
    }
  }

  splitAll(texts: PackedStrings): PackedPieceIds {
    const { pieces, reserved } = this.vocabulary;
    this.#cache ??= new PieceCache(
      (bytes, offset, end, ids, count) => this.#match(bytes, offset, end, ids, count),
      reserved.some((id) => pieces[id].includes(" ")),
    );
    return this.#cache.splitAll(texts);
  }

  locate(text: string): LocatedPiece[] {
    const bytes = encodeUtf8(text);
    const located: LocatedPiece[] = [];
    this.#match(bytes, 0, bytes.length, new Uint32Array(bytes.length + 1), 0, located);
    const utf16Offsets = new Uint32Array(bytes.length + 1);
    for (let offset = 0; offset < bytes.length; offset++)
      utf16Offsets[offset + 1] = utf16Offsets[offset] + countUtf16Units(bytes, offset, offset + 1);
    return located.map(({ id, start, end }) => ({ id, start: utf16Offsets[start], end: utf16Offsets[end] }));
  }

  #computeSteps(written: string): Int32Array {
    return Int32Array.from(normaliseCharacter(written, this.vocabulary.normalising), (character) =>
      character === " " ? BREAK : (this.#trie.symbols.get(character.codePointAt(0)!) ?? UNKNOWN_SYMBOL),
    );
  }

  /** Returns the steps for the text at `offset`, and caches them if they depend on one character alone. */
  #resolveSteps(bytes: Uint8Array, offset: number, end: number): Int32Array {
    const code = decodeCodePoint(bytes, offset);
    const candidates = this.#reserved.get(code);
    const reserved = candidates?.find(
      ({ encoded }) => offset + encoded.length <= end && encoded.every((byte, i) => bytes[offset + i] === byte),
    );
    this.#resolvedPiece = reserved?.id ?? -1;
    this.#resolvedEnd = offset + (reserved?.encoded.length ?? getUtf8Length(bytes[offset]));
    if (reserved) return BREAK_ONLY;
    let steps = this.#uncachedSteps.get(code);
    if (steps) return steps;
    const character = String.fromCodePoint(code);
    if (startsCluster(character, this.vocabulary.normalising)) {
      const lookahead = decodeUtf8(bytes, offset, Math.min(end, offset + MAX_CLUSTER_BYTES));
      const cluster = lookahead.slice(0, findClusterEnd(lookahead, character.length));
      this.#resolvedEnd = offset + encodeUtf8(cluster).length;
      return this.#computeSteps(cluster);
    }
    steps = this.#computeSteps(character);
    if (candidates || code >= this.#table.length) this.#uncachedSteps.set(code, steps);
    else this.#table[code] = this.#createTableEntry(steps);
    return steps;
  }

  #createTableEntry(steps: Int32Array): number {
    if (steps.length === 1) return steps[0];
    const isWord = steps.length === 3 && steps[0] === BREAK && steps[1] !== BREAK && steps[2] === BREAK;
    if (!isWord) return -2 * this.#expansions.push(steps);
    const { nodes } = this.#trie;
    const node = getChild(nodes, WORD_ROOT, steps[1]);
    return -3 - 2 * (nodes[node + FAILURE_LINK] === NO_NODE ? this.vocabulary.unknown : nodes[node + FAILURE_POPS]);
  }

  /** Adds the pieces of one text to `ids` after the first `count`, and returns the new count. */
  #match(
    bytes: Uint8Array,
    offset: number,
    end: number,
    ids: Uint32Array,
    count: number,
    located?: LocatedPiece[],
  ): number {
    const { nodes, lists } = this.#trie;
    const { unknown, longestWord } = this.vocabulary;
    const table = this.#table;
    /** The start and end offsets of each character of the current word. */
    const origins: number[] | undefined = located && [];
    /** The last character read: its offset, its remaining steps, and its piece id if it is a word by itself. */
    let characterStart = offset;
    let steps: Int32Array = BREAK_ONLY;
    let remainingSteps = 0;
    let standalonePiece = -1;
    /** The current word: its trie node, the index of its first piece in `ids`, and its length in characters. */
    let node = WORD_ROOT;
    let firstPiece = count;
    let length = 0;

    while (offset <= end) {
      let step = BREAK;
      if (remainingSteps > 0) {
        step = steps[steps.length - remainingSteps--];
      } else {
        // The fast path: most characters just follow a trie edge. The end of the text counts as one more break.
        for (; (characterStart = offset++) < end; length++, step = BREAK) {
          let code = bytes[characterStart];
          if (code >= 0x80) {
            offset = characterStart + getUtf8Length(code);
            code = decodeCodePoint(bytes, characterStart);
          }
          step = code <= 0xffff ? table[code] : UNRESOLVED;
          if (step <= UNRESOLVED) break;
          const next = nodes[node + BASE] + step;
          if (nodes[next + PARENT] !== node || node === NO_NODE || origins !== undefined) break;
          node = next;
        }
        if (step === UNRESOLVED) {
          steps = this.#resolveSteps(bytes, characterStart, end);
          remainingSteps = steps.length;
          offset = this.#resolvedEnd;
          standalonePiece = this.#resolvedPiece;
          continue;
        }
        if (step < BREAK) {
          const index = (-2 - step) >> 1;
          if ((step & 1) === 0) {
            steps = this.#expansions[index];
            remainingSteps = steps.length;
            continue;
          }
          standalonePiece = index;
          step = BREAK;
        }
      }

      if (step !== BREAK) {
        length++;
        origins?.push(characterStart, offset);
        while (node !== NO_NODE) {
          const next = getChild(nodes, node, step);
          if (next !== NO_NODE) {
            node = next;
            break;
          }
          count = writePops(lists, nodes[node + FAILURE_POPS], ids, count);
          node = nodes[node + FAILURE_LINK];
        }
        continue;
      }

      if (length > 0) {
        for (; node !== CONTINUATION_ROOT && node !== NO_NODE; node = nodes[node + FAILURE_LINK])
          count = writePops(lists, nodes[node + FAILURE_POPS], ids, count);
        if (node === NO_NODE || length > longestWord) {
          ids[firstPiece] = unknown;
          count = firstPiece + 1;
        }
        if (origins) this.#assignOffsets(ids.subarray(firstPiece, count), origins.splice(0), located!);
        node = WORD_ROOT;
        length = 0;
      }
      if (standalonePiece >= 0) {
        ids[count++] = standalonePiece;
        located?.push({ id: standalonePiece, start: characterStart, end: offset });
        standalonePiece = -1;
      }
      firstPiece = count;
    }
    return count;
  }

  /** Appends each of a word's piece `ids` to `located`, with the offsets of its characters from `origins`. */
  #assignOffsets(ids: Uint32Array, origins: number[], located: LocatedPiece[]): void {
    const { pieces, prefix } = this.vocabulary;
    let offset = 0;
    ids.forEach((id, i) => {
      const start = origins[offset];
      offset =
        i === ids.length - 1 ? origins.length : offset + 2 * Array.from(pieces[id].slice(i && prefix.length)).length;
      located.push({ id, start, end: origins[offset - 1] });
    });
  }
}
