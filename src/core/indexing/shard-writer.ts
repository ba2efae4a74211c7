// The sink that format readers write to. It tokenises their text and fills successive shards.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import type { WordRules } from "../../api/word-rules";
import {
  DocumentFlag,
  MAX_CODES,
  type CleaningLog,
  type RecordStore,
  type StoredShard,
  type StoredSpan,
} from "../corpus/manifest";
import type { Metadata, Sink, SpanKind } from "../formats/sink";
import { settleAll } from "../parallel/pool";
import type { Tags } from "../text/marks";
import { Scanner } from "../text/scanner";
import { ensureCapacity, INTERN_PADDING_BYTES } from "../text/string-table";
import { decodeUtf8, encodeUtf8Into } from "../text/utf8";
import type { WordTagger } from "./word-tagger";
import { DictionaryEncoder, type DocumentStatistics } from "./dictionary-encoder";
import { ShardBuilder, type FinishedDocument, type ShardLimits } from "./shard-builder";
import { hashText } from "./writing/document-hash";
import { locateMarks, type BufferedMark } from "./writing/gap-marks";

export const SHARD_LIMITS: ShardLimits = { words: 1 << 20, codes: MAX_CODES, documents: 1 << 16 };

/** UTF-16 units to scan at a time: few enough that the bytes and their bounds stay in the CPU cache. */
const CHUNK_LENGTH = 1 << 15;

/** Text without white space cannot be tokenised before it ends, so all of it is buffered. */
const MAX_WORD_BYTES = 1e6;
const MAX_UNBROKEN_BYTES = 32e6;

const createLimitError = (message: string, limit: string, max: number) =>
  new CarrelError("LIMIT_EXCEEDED", `${message} ${t`It may hold data rather than text.`}`, {
    limit,
    max,
  });

type OpenDocument = DocumentStatistics & Omit<FinishedDocument, "tail" | "tailTags">;

/** A span's start or end whose word index is unknown until the buffered text before it is tokenised. */
interface PendingSpanEdge {
  /** The offset in the buffered text. */
  byte: number;
  span: StoredSpan;
  isStart: boolean;
}

/** Whether ' or ’, which is E2 80 99 in UTF-8, ends at `offset`. */
const followsApostrophe = (bytes: Uint8Array, offset: number) =>
  bytes[offset - 1] === 0x27 ||
  (bytes[offset - 1] === 0x99 && bytes[offset - 2] === 0x80 && bytes[offset - 3] === 0xe2);

const NO_ATTRIBUTES: Metadata = {};

/** Encoders of finished writers. Clearing their memory is faster than the first access to new memory. */
const spareEncoders: DictionaryEncoder[] = [];

export class ShardWriter implements Sink {
  /** The file that the next documents come from. */
  file = { path: "", size: 0 };
  documentCount = 0;
  onDocument?: (document: FinishedDocument) => void;

  readonly #scanner: Scanner;
  readonly #wordTagger?: WordTagger;
  readonly #limits: ShardLimits;
  readonly #records: RecordStore;
  readonly #shards: StoredShard[] = [];
  /** The saves of the last shards in `#shards`. */
  readonly #pendingSaves: Promise<void>[] = [];
  readonly #encoder = spareEncoders.pop() ?? new DictionaryEncoder();
  #builder: ShardBuilder;
  /** The number of further words that are known to fit into `#builder`. */
  #remainingCapacity = 0;
  #document?: OpenDocument;
  #outline?: { hash: number; flags: number };

  // The buffered text that has not been tokenised yet. It starts at the end of the last word.
  #bytes = new Uint8Array(8 * CHUNK_LENGTH);
  #view = new DataView(this.#bytes.buffer);
  #length = 0;
  /** The bytes before this offset are known to be gap. */
  #gapEnd = 0;
  #scanThreshold = CHUNK_LENGTH / 2;
  #pendingEdges: PendingSpanEdge[] = [];
  /** The annotated marks of the first gap in the buffer. */
  #annotatedMarks: BufferedMark[] = [];
  #openSpans = new Map<SpanKind, StoredSpan[]>();
  readonly #singleWordBounds = new Int32Array(2);

  constructor(rules: WordRules, wordTagger: WordTagger | undefined, records: RecordStore, limits = SHARD_LIMITS) {
    this.#scanner = new Scanner(rules);
    this.#wordTagger = wordTagger;
    this.#records = records;
    this.#limits = limits;
    this.#builder = new ShardBuilder(limits, this.#encoder);
  }

  startDocument(part = ""): void {
    this.endDocument();
    this.documentCount++;
    const { path, size } = this.file;
    const hash = hashText(hashText(0, path), part);
    this.#document = {
      path,
      size,
      part,
      metadata: [],
      spans: [],
      flags: 0,
      wordCount: 0,
      hash,
      lineBreakCount: 0,
      softBreakCount: 0,
    };
  }

  /** Gives the current document, which a model annotated, the `hash` and `flags` of its plain text. */
  setOutline(hash: number, flags: number): void {
    this.#outline = { hash, flags };
  }

  addMetadata(metadata: Metadata): void {
    this.#document!.metadata.push(metadata);
  }

  /** Stores what restores the current document's original text. */
  setCleaningLog(log: CleaningLog | undefined): void {
    this.#document!.cleaning = log;
  }

  addText(text: string, utf8?: Uint8Array): void {
    if (utf8) return this.#addBytes(utf8);
    for (let offset = 0; offset < text.length;) {
      const end = offset + CHUNK_LENGTH + (text.codePointAt(offset + CHUNK_LENGTH - 1)! > 0xffff ? 1 : 0);
      this.#append(text.slice(offset, end));
      offset = end;
      this.#scanIfFull();
    }
  }

  addWord(word: string, tags: Tags, written?: string): void {
    if (word === "") return this.addText(written ?? "");
    const document = this.#document!;
    this.#consumeWords(this.#length);
    this.#singleWordBounds[0] = this.#length;
    this.#append(word);
    this.#singleWordBounds[1] = this.#length;
    this.#resolveSpanEdges(this.#singleWordBounds, 1, this.#length);
    this.#addWords(this.#singleWordBounds, 0, 1);
    this.#length = 0;
    document.flags |= DocumentFlag.PRETOKENIZED | (tags.lemma ? DocumentFlag.SOURCE_LEMMAS : 0);
    if (this.#wordTagger) tags = { ...tags, lemma: this.#wordTagger.getLemma(word, tags.lemma) };
    this.#builder.setTags(tags, document);
    if (written !== undefined && written !== word) this.#builder.annotate("written", `=${written}`, document);
  }

  addPunctuation(text: string, tags: Tags): void {
    // A punctuation token may contain letters, as an emoticon does. They must not be scanned as words.
    this.#consumeWords(this.#length);
    const start = this.#length;
    this.#append(text);
    this.#gapEnd = this.#length;
    this.#annotatedMarks.push({ start, end: this.#length, text, tags });
    this.#document!.flags |= DocumentFlag.PRETOKENIZED;
  }

  openSpan(kind: SpanKind, attributes?: Metadata): void {
    const span: StoredSpan = [0, 0, 0, attributes ?? NO_ATTRIBUTES, 0, 0];
    const document = this.#document!;
    document.spans.push([kind, span]);
    document.flags |= kind === "s" ? DocumentFlag.SOURCE_SENTENCES : kind === "p" ? DocumentFlag.SOURCE_PARAGRAPHS : 0;
    if (!this.#openSpans.get(kind)?.push(span)) this.#openSpans.set(kind, [span]);
    this.#pendingEdges.push({ byte: this.#length, span, isStart: true });
  }

  closeSpan(kind: SpanKind): void {
    const span = this.#openSpans.get(kind)?.pop();
    if (span) this.#pendingEdges.push({ byte: this.#length, span, isStart: false });
  }

  endDocument(): void {
    const document = this.#document;
    if (!document) return;
    for (const [kind, spans] of this.#openSpans) while (spans.length) this.closeSpan(kind);
    this.#consumeWords(this.#length);
    // The tail is the gap before an empty word at the document's end.
    this.#resolveSpanEdges(this.#singleWordBounds.fill(this.#length), 1, this.#length);
    const tail = this.#length === 0 ? "" : decodeUtf8(this.#bytes, 0, this.#length);
    // Files that differ only in what was removed from them are still different.
    if (document.cleaning) document.hash = hashText(document.hash, JSON.stringify(document.cleaning.edits));
    if (2 * document.softBreakCount > document.lineBreakCount) document.flags |= DocumentFlag.HARD_WRAPPED;
    document.hash = this.#outline?.hash ?? hashText(document.hash, tail);
    if (this.#outline) document.flags = (document.flags & ~DocumentFlag.HARD_WRAPPED) | this.#outline.flags;
    const finished = Object.assign(document, { tail, tailTags: this.#takeGapTags(this.#length) });
    this.#builder.addDocument(finished);
    this.onDocument?.(finished);
    this.#length = this.#gapEnd = 0;
    this.#document = this.#outline = undefined;
    if (this.#builder.shouldClose) this.#seal();
  }

  /** Waits until at most one save is pending, and returns the shards that are stored. */
  async flush(): Promise<StoredShard[]> {
    while (this.#pendingSaves.length > 1) await this.#pendingSaves.shift();
    return this.#shards.slice(0, this.#shards.length - this.#pendingSaves.length);
  }

  /** Calls `onSealed` when nothing remains but to wait for storage. */
  async finish(onSealed?: () => unknown): Promise<StoredShard[]> {
    this.endDocument();
    if (!this.#builder.isEmpty) this.#seal();
    spareEncoders.push(this.#encoder);
    onSealed?.();
    await settleAll(this.#pendingSaves.splice(0));
    return this.#shards;
  }

  #reserve(byteCount: number): void {
    const requiredBytes = this.#length + byteCount + INTERN_PADDING_BYTES;
    if (requiredBytes <= this.#bytes.length) return;
    this.#bytes = ensureCapacity(this.#bytes, requiredBytes);
    this.#view = new DataView(this.#bytes.buffer);
  }

  #append(text: string): void {
    this.#reserve(3 * text.length);
    this.#length += encodeUtf8Into(text, this.#bytes, this.#length);
  }

  #addBytes(utf8: Uint8Array): void {
    for (let offset = 0; offset < utf8.length; offset += CHUNK_LENGTH) {
      const chunk = utf8.subarray(offset, offset + CHUNK_LENGTH);
      this.#reserve(chunk.length);
      this.#bytes.set(chunk, this.#length);
      this.#length += chunk.length;
      this.#scanIfFull();
    }
  }

  #scanIfFull(): void {
    if (this.#length < this.#scanThreshold) return;
    this.#consumeWords(this.#findSafeEnd());
    if (this.#length > MAX_UNBROKEN_BYTES)
      throw createLimitError(
        t`It has 32 MB without a space or a line break, which is past the limit.`,
        "unbrokenTextBytes",
        MAX_UNBROKEN_BYTES,
      );
    // Text without white space is rescanned only when its length doubles.
    this.#scanThreshold = Math.max(CHUNK_LENGTH / 2, 2 * this.#length);
  }

  /** Returns the last offset that no word can cross. */
  #findSafeEnd(): number {
    const buffered = this.#bytes.subarray(0, this.#length);
    const end = buffered.findLastIndex((byte) => byte === 32 || byte === 10 || byte === 9);
    return Math.max(end, this.#gapEnd);
  }

  /** Tokenises the buffered text before `end`. The text after the last word stays in the buffer. */
  #consumeWords(end: number): void {
    const from = this.#gapEnd;
    if (end === from || (end === from + 1 && this.#bytes[from] === 32)) return;
    const wordCount = this.#scanner.scan(this.#bytes, from, end);
    if (wordCount === 0) return;
    const { bounds } = this.#scanner;
    const consumedBytes = bounds[2 * wordCount - 1];
    for (let i = 0; consumedBytes > MAX_WORD_BYTES && i < 2 * wordCount; i += 2) {
      if (bounds[i + 1] - bounds[i] > MAX_WORD_BYTES)
        throw createLimitError(
          t`It has a word of more than 1 MB, which is past the limit.`,
          "wordBytes",
          MAX_WORD_BYTES,
        );
    }
    this.#resolveSpanEdges(bounds, wordCount, consumedBytes);
    if (this.#wordTagger) {
      this.#wordTagger.tagWords(this.#bytes, bounds, wordCount).forEach((tags, i) => {
        this.#addWords(bounds, i, i + 1);
        this.#builder.setTags(tags, this.#document!);
      });
    } else {
      this.#addWords(bounds, 0, wordCount);
    }
    this.#bytes.copyWithin(0, consumedBytes, this.#length);
    this.#length -= consumedBytes;
  }

  /** Sets each pending edge within `consumedBytes` to the numbers of words, and of its gap's marks, that start before it. */
  #resolveSpanEdges(bounds: Int32Array, wordCount: number, consumedBytes: number): void {
    if (this.#pendingEdges.length === 0) return;
    let [wordIndex, markIndex] = [0, 0];
    let marks: BufferedMark[] | undefined;
    this.#pendingEdges = this.#pendingEdges.filter((pending) => {
      const { byte, span, isStart } = pending;
      // An edge beyond the consumed bytes stays pending, because more words may precede it.
      if ((pending.byte -= consumedBytes) > 0) return true;
      // A span that starts inside a word starts after that word, unless it follows an elision, as in "l’Europe".
      const includesWord = isStart && followsApostrophe(this.#bytes, byte);
      for (; wordIndex < wordCount && bounds[2 * wordIndex] < byte; wordIndex++) {
        if (includesWord && byte < bounds[2 * wordIndex + 1]) break;
        [marks, markIndex] = [undefined, 0];
      }
      const gapStart = wordIndex === 0 ? 0 : bounds[2 * wordIndex - 1];
      if (byte > gapStart) {
        marks ??= locateMarks(this.#bytes, gapStart, bounds[2 * wordIndex], wordIndex ? [] : this.#annotatedMarks);
        while (markIndex < marks.length && marks[markIndex].start < byte) markIndex++;
      }
      span[isStart ? 1 : 2] = this.#document!.wordCount + wordIndex;
      span[isStart ? 4 : 5] = markIndex;
      return false;
    });
  }

  #addWords(bounds: Int32Array, first: number, end: number): void {
    while (first < end) {
      // The builder's capacity takes a pass over all columns, so it is not requested for every word.
      if (this.#remainingCapacity < end - first) {
        if (this.#builder.remainingCapacity <= 0) this.#seal();
        this.#remainingCapacity = this.#builder.remainingCapacity;
      }
      const batchEnd = this.#annotatedMarks.length ? first + 1 : Math.min(end, first + this.#remainingCapacity);
      this.#encoder.addWords(this.#bytes, this.#view, bounds, first, batchEnd, this.#document!);
      this.#builder.annotate("gapTags", this.#takeGapTags(bounds[0]), this.#document!);
      this.#remainingCapacity -= batchEnd - first;
      first = batchEnd;
    }
    this.#gapEnd = 0;
  }

  /** Returns the `gapTags` value of the buffer's first gap, which ends at byte `gapEnd`. */
  #takeGapTags(gapEnd: number): string {
    if (this.#annotatedMarks.length === 0) return "";
    const marks = locateMarks(this.#bytes, 0, gapEnd, this.#annotatedMarks.splice(0));
    return JSON.stringify(marks.map(({ text, tags }) => [text, tags]));
  }

  #seal(): void {
    const writer = this.#records.createWriter();
    this.#shards.push(this.#builder.seal(writer, this.#document?.wordCount ? this.#document : undefined));
    this.#pendingSaves.push(writer.save());
    this.#pendingSaves.at(-1)!.catch(() => {}); // `flush` or `finish` reports it.
    this.#builder = new ShardBuilder(this.#limits, this.#encoder);
    this.#remainingCapacity = 0;
  }
}
