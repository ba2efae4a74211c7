// Finds the words in UTF-8 text, by a corpus's rules. docs/importing.md states the rules.
import {
  APOSTROPHE,
  INDEPENDENT_CHARACTER,
  DEPENDENT_LETTER,
  LETTER,
  OTHER,
  SOFT_HYPHEN,
  UNSPACED,
  classifyCharacter,
  getClassificationKey,
  type ScanRules,
} from "./character-classes";
import { joinAtInnerMarks, indicatesInnerMarks } from "./inner-marks";
import { SimdScanner, UNCLASSIFIED } from "./simd-scanner";
import { segmentUnspaced } from "./unspaced";
import { getUtf8Length, decodeCodePoint, decodeUtf8, encodeUtf8, countUtf16Units } from "./utf8";

/** By language: the elided words that an apostrophe ends. "aujourd'hui" and "quelqu'un" are not split. */
const ELIDED: Record<string, RegExp | undefined> = {
  fr: /^([cçdjlmnst]|(jus|lors|puis|quoi)?qu)$/iu,
  it: /^\p{L}*[bcdfghlmnprstvz]$/iu,
  ca: /^[dlmnst]$/iu,
};

/** Shorter input is faster to scan one character at a time. */
const MIN_SIMD_BYTES = 24;

/** In longer input, classifying the signs of inner marks again is faster than searching for the marks. */
const MIN_LONG_BYTES = 1 << 13;

const simdScanners = new Map<string, SimdScanner>();

function getSimdScanner(rules: ScanRules): SimdScanner {
  const key = getClassificationKey(rules);
  if (!simdScanners.has(key)) simdScanners.set(key, new SimdScanner((char) => classifyCharacter(char, rules)));
  return simdScanners.get(key)!;
}

/** Converts the byte `bounds` of `count` words to UTF-16 offsets in the decoded text. */
export function toUtf16Bounds(bytes: Uint8Array, bounds: Int32Array, count: number): [start: number, end: number][] {
  let [byteOffset, utf16Offset] = [0, 0];
  const toUtf16Offset = (bound: number) => {
    utf16Offset += countUtf16Units(bytes, byteOffset, bound);
    byteOffset = bound;
    return utf16Offset;
  };
  return Array.from({ length: count }, (_, i) => [toUtf16Offset(bounds[2 * i]), toUtf16Offset(bounds[2 * i + 1])]);
}

export class Scanner {
  /** After `scan`, word `i` runs from byte `bounds[2i]` up to `bounds[2i + 1]`. */
  bounds = new Int32Array(1024);

  readonly #rules: ScanRules;
  readonly #elided: RegExp | undefined;
  readonly #classes: Uint8Array;
  readonly #simdScanner: SimdScanner;

  constructor(rules: ScanRules) {
    this.#rules = rules;
    this.#elided = ELIDED[rules.language];
    this.#simdScanner = getSimdScanner(rules);
    this.#classes = this.#simdScanner.classes;
  }

  /** Returns the number of words from byte `start` up to `end`. */
  scan(bytes: Uint8Array, start: number, end: number): number {
    // No word is shorter than a byte, so there are at most two bounds a byte.
    if (this.bounds.length < 2 * end + 2) this.bounds = new Int32Array(4 * end);
    const bounds = this.bounds;
    this.#simdScanner.reset();
    if (end - start >= MIN_LONG_BYTES) this.#simdScanner.forgetInnerMarkSigns();
    let count = 0;
    let state = OTHER;
    let hasUnspacedScript = false;
    let hasDependentLetter = false;

    for (let offset = start; offset < end;) {
      let characterClass = this.#getClass(bytes, offset);
      if (characterClass <= LETTER && end - offset >= MIN_SIMD_BYTES) {
        count = this.#simdScanner.findBounds(bytes, offset, end, bounds, count);
        state = count & 1;
        if ((offset = this.#simdScanner.stopOffset) === end) break;
        characterClass = this.#getClass(bytes, offset);
      }
      let next = offset + getUtf8Length(bytes[offset]);
      if (characterClass === UNSPACED || characterClass === DEPENDENT_LETTER) {
        hasUnspacedScript ||= characterClass === UNSPACED;
        hasDependentLetter ||= characterClass === DEPENDENT_LETTER;
        characterClass = LETTER;
      } else if (characterClass > LETTER && !state) {
        characterClass = OTHER;
      } else if (characterClass === APOSTROPHE && this.#elided?.test(decodeUtf8(bytes, bounds[count - 1], offset))) {
        bounds[count++] = offset = next;
        state = OTHER;
        continue;
      } else if (characterClass > LETTER) {
        const letterOffset = this.#findLetterAfterJoiner(bytes, offset, end);
        characterClass = letterOffset ? LETTER : OTHER;
        if (letterOffset) next = letterOffset;
      }
      // Branchless: a bound is always written, and counted only where the state changes.
      bounds[count] = offset;
      count += characterClass ^ state;
      state = characterClass;
      offset = next;
    }
    if (state) bounds[count++] = end;

    let wordCount = count >> 1;
    if (this.#simdScanner.innerMarkSigns.length > 0) wordCount = joinAtInnerMarks(bytes, bounds, wordCount);
    if (hasUnspacedScript) wordCount = segmentUnspaced(bytes, bounds, wordCount);
    if (hasDependentLetter) wordCount = this.#dropNonWords(bytes, wordCount, INDEPENDENT_CHARACTER);
    if (this.#rules.dropNumbers) return this.#dropNonWords(bytes, wordCount, /\p{L}/u);
    return this.#rules.splitAtSpaces ? this.#dropNonWords(bytes, wordCount, /[\p{L}\p{N}]/u) : wordCount;
  }

  /** Returns each word's start and end in `text`. For queries and previews; an import scans bytes. */
  split(text: string): [start: number, end: number][] {
    const bytes = encodeUtf8(text);
    const count = this.scan(bytes, 0, bytes.length);
    return toUtf16Bounds(bytes, this.bounds, count);
  }

  #getClass(bytes: Uint8Array, offset: number): number {
    const codePoint = decodeCodePoint(bytes, offset);
    const cached = this.#classes[codePoint];
    if (cached !== UNCLASSIFIED) return cached;
    const char = String.fromCodePoint(codePoint);
    if (indicatesInnerMarks(char, this.#rules)) this.#simdScanner.innerMarkSigns.push(codePoint);
    return (this.#classes[codePoint] = classifyCharacter(char, this.#rules));
  }

  /** Returns the offset of the next letter after soft hyphens and at most one joiner, or 0 if the word ends. */
  #findLetterAfterJoiner(bytes: Uint8Array, offset: number, end: number): number {
    for (let joinerCount = 0; offset < end; offset += getUtf8Length(bytes[offset])) {
      const characterClass = this.#getClass(bytes, offset);
      if (characterClass >= LETTER && characterClass <= DEPENDENT_LETTER) return offset;
      if (characterClass === OTHER || (characterClass !== SOFT_HYPHEN && ++joinerCount > 1)) break;
    }
    return 0;
  }

  #dropNonWords(bytes: Uint8Array, wordCount: number, requiredCharacter: RegExp): number {
    const bounds = this.bounds;
    let retainedCount = 0;
    for (let i = 0; i < 2 * wordCount; i += 2) {
      const firstByte = bytes[bounds[i]] | 32;
      if (
        (firstByte >= 97 && firstByte <= 122) ||
        requiredCharacter.test(decodeUtf8(bytes, bounds[i], bounds[i + 1]))
      ) {
        bounds[retainedCount++] = bounds[i];
        bounds[retainedCount++] = bounds[i + 1];
      }
    }
    return retainedCount >> 1;
  }
}
