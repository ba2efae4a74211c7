// One revision of a corpus, open for reading. Its parts are loaded on demand, through a cache.
import { t } from "@lingui/core/macro";
import { MODEL_ATTRIBUTES } from "../../api/annotators";
import { CODING_KIND } from "../../api/coding";
import type { Search } from "../../api/common";
import { CarrelError } from "../../api/errors";
import { createSharedArray, createSharedCopy } from "../parallel/memory";
import { Scanner } from "../text/scanner";
import { listAnnotatedStopWords, loadDefaultStopWords } from "../text/stop-words";
import { decodeUtf8 } from "../text/utf8";
import { listAttributes } from "./annotation-schema";
import { countBelow, concatArrays, computePrefixSums } from "./arrays";
import type { Cache, CacheKind } from "./cache";
import { Lexicon, createLexiconRules } from "./lexicon";
import {
  getExtentKey,
  MARGIN_WORDS,
  type ColumnName,
  type Extent,
  type Manifest,
  type DocumentOutline,
  type ReadExtent,
  type WordLists,
} from "./manifest";
import { unpackCodes } from "./stored-codes";
import { TagLexicon } from "./annotation/tag-lexicon";
import type { ShardFrame } from "./block";
import type { Hits } from "./hits";
import type { Selection } from "./selection";

/**
 * A shard's values in one column, with its margins: index `i` is corpus position `origin + i`, and its form is
 * `forms[codes[i]]`. A form may have more than one code. Both arrays are in shared memory.
 */
export interface Column {
  codes: Uint16Array;
  forms: Uint32Array;
}

/** Returns `byForm[forms[code]]` for each code. A table by code is small enough to stay in the CPU cache. */
export function gatherValues(forms: Uint32Array, byForm: ArrayLike<number>): Uint32Array<ArrayBuffer> {
  const table = new Uint32Array(forms.length);
  for (let code = 0; code < forms.length; code++) table[code] = byForm[forms[code]];
  return table;
}

export const EMPTY_WORD_LISTS: WordLists = { spellings: [], lemmas: [] };

export async function readParts<Name extends string>(parts: Record<Name, Extent>, read: ReadExtent) {
  const entries = Object.entries<Extent>(parts).map(async ([name, extent]) => [name, await read(extent)]);
  return Object.fromEntries(await Promise.all(entries)) as Record<Name, ArrayBuffer>;
}

export const readJson = async <T>(extent: Extent, read: ReadExtent) =>
  JSON.parse(decodeUtf8(new Uint8Array(await read(extent)))) as T;

type LoadedOutline = DocumentOutline<Uint32Array> & { starts: Uint32Array };

type HitFinder = (selection: Selection, search: Search) => Promise<Hits>;

const rejectSearch: HitFinder = () => Promise.reject(new Error("This corpus was opened without findHits."));

export class Corpus {
  readonly manifest: Manifest;
  readonly read: ReadExtent;
  /** Arrays by document index. `starts` has each document's first position, followed by the corpus's length. */
  readonly documents: LoadedOutline;
  /** By shard: its first position, and the first document that ends in it. Each array ends with the total. */
  readonly shardStarts: Uint32Array;
  readonly shardDocumentStarts: Uint32Array;
  readonly cache: Cache;
  /** Runs a search in the job that opened the corpus. With it, scopes and spans can be defined by searches. */
  readonly findHits: HitFinder;
  #scanner?: Scanner;

  private constructor(
    manifest: Manifest,
    documents: LoadedOutline,
    read: ReadExtent,
    cache: Cache,
    findHits: HitFinder,
  ) {
    this.manifest = manifest;
    this.documents = documents;
    this.read = read;
    this.cache = cache;
    this.findHits = findHits;
    this.shardStarts = computePrefixSums(manifest.shards.map((shard) => shard.words));
    this.shardDocumentStarts = computePrefixSums(manifest.shards.map((shard) => shard.documents));
  }

  static async open(manifest: Manifest, read: ReadExtent, cache: Cache, findHits = rejectSearch): Promise<Corpus> {
    const documents = await cache.get(getExtentKey(manifest.outline.ids), async () => {
      const parts = await readParts(manifest.outline, read);
      const [ids, lengths, hashes, flags] = [parts.ids, parts.lengths, parts.hashes, parts.flags].map(
        (buffer) => new Uint32Array(buffer),
      );
      return { ids, lengths, hashes, flags, starts: computePrefixSums(lengths) };
    });
    return new Corpus(manifest, documents, read, cache, findHits);
  }

  /**
   * Caches the result of `create` for this text and `key`. Every other dependency must be part of `key`. Coded passages
   * can be read only by the name of their kind of span, so a key with that name also gets their version.
   */
  memoize<T>(key: unknown[], create: () => T | Promise<T>, kind?: CacheKind): Promise<T> {
    return this.cache.get(this.#getCacheKey(key), create, kind);
  }

  #getCacheKey(key: unknown[]): string {
    const { outline, coding } = this.manifest;
    const text = JSON.stringify([outline.ids.record, ...key]);
    return coding && text.toLowerCase().includes(CODING_KIND) ? text + coding.version : text;
  }

  isLoaded(shard: number, column: ColumnName): boolean {
    return this.cache.has(this.#getCacheKey(["bare column", shard, column]), "shard");
  }

  getJson<T>(extent: Extent): Promise<T> {
    const key = getExtentKey(extent);
    return this.cache.get(key, () => readJson<T>(this.manifest.tableCopies?.[key] ?? extent, this.read));
  }

  get scanner(): Scanner {
    return (this.#scanner ??= new Scanner(this.manifest.rules));
  }

  hasColumn(column: ColumnName): boolean {
    return Object.hasOwn(this.manifest.lexicons, column);
  }

  async getWordLists(): Promise<WordLists> {
    return this.manifest.lists ? this.getJson(this.manifest.lists.extent) : EMPTY_WORD_LISTS;
  }

  async getStopWords(): Promise<string[]> {
    const { stopWords, rules } = this.manifest;
    if (stopWords) return stopWords;
    return [
      ...(await loadDefaultStopWords(rules.language)),
      ...(rules.annotate ? listAnnotatedStopWords(rules.language) : []),
    ];
  }

  async getLexicon(column: ColumnName): Promise<Lexicon> {
    const parts = this.hasColumn(column) && this.manifest.lexicons[column];
    if (!parts) {
      const { name } = this.manifest;
      const available = listAttributes(this.manifest);
      const advice = MODEL_ATTRIBUTES.includes(column)
        ? t`To add it, annotate the corpus or import annotated files.`
        : t`For others, import annotated files.`;
      throw new CarrelError(
        "ATTRIBUTE_NOT_FOUND",
        t`"${name}" has no ${column} annotation. It has ${{ available: available.join(", ") }}. ${advice}`,
        { corpus: name, attribute: column, available },
      );
    }
    const open = async () => {
      const rules = createLexiconRules(column, this.manifest.rules, await this.getWordLists());
      return new (rules.keepCase ? TagLexicon : Lexicon)(await readParts(parts, this.read), rules);
    };
    return this.memoize(["lexicon", column], open, "lexicon");
  }

  /** Returns the index of the document that contains `position`. */
  getDocumentAt(position: number): number {
    return countBelow(this.documents.starts, position + 1) - 1;
  }

  /** The revision that a model pins may lack documents that subcorpora and coded passages refer to. */
  hasDocumentId(id: number): boolean {
    return this.documents.ids[countBelow(this.documents.ids, id)] === id;
  }

  /** Returns the index, in corpus order, of the document with this `id`. Throws if there is none. */
  getDocumentIndex(id: number): number {
    const index = countBelow(this.documents.ids, id);
    if (this.documents.ids[index] === id) return index;
    const { name } = this.manifest;
    throw new CarrelError("DOCUMENT_NOT_FOUND", t`"${name}" has no document with the id ${id}.`, { corpus: name, id });
  }

  getShardAt(position: number): number {
    return countBelow(this.shardStarts, position + 1) - 1;
  }

  /** Returns the index of the shard in which `document` ends, which stores its table row and spans. */
  getShardIndex(document: number): number {
    return countBelow(this.shardDocumentStarts, document + 1) - 1;
  }

  getFrame(shard: number): ShardFrame {
    const [start, end] = [this.shardStarts[shard], this.shardStarts[shard + 1]];
    if (start === end) return { origin: start, from: 0, to: 0, length: 0 };
    const { starts } = this.documents;
    const origin = Math.max(starts[this.getDocumentAt(start)], start - MARGIN_WORDS);
    const marginEnd = Math.min(starts[this.getDocumentAt(end - 1) + 1], end + MARGIN_WORDS);
    return { origin, from: start - origin, to: end - origin, length: marginEnd - origin };
  }

  /** Returns the form of each code in a shard's dictionary, without loading the shard's codes. */
  getShardForms(shard: number, column: ColumnName): Promise<Uint32Array> {
    const extent = this.manifest.shards[shard].forms[column];
    return this.memoize(["forms", shard, column], async () =>
      createSharedCopy(Uint32Array, extent ? new Uint32Array(await this.read(extent)) : [0]),
    );
  }

  getColumn(shard: number, column: ColumnName): Promise<Column> {
    const { from, to, length } = this.getFrame(shard);
    if (to - from === length) return this.#getBareColumn(shard, column);
    return this.memoize(["column", shard, column], () => this.#loadWithMargins(shard, column), "shard");
  }

  async #loadWithMargins(shard: number, column: ColumnName): Promise<Column> {
    const { origin, from, to, length } = this.getFrame(shard);
    const bareColumn = await this.#getBareColumn(shard, column);
    const codes = createSharedArray(Uint16Array, length);
    codes.set(bareColumn.codes, from);

    // Each form of the margins gets a further code. A search is fastest for a word with few codes.
    const marginForms = [
      ...(await this.readForms(column, origin, origin + from)),
      ...(await this.readForms(column, origin + to, origin + length)),
    ];
    const addedForms = [...new Set(marginForms)];
    const codeByForm = new Map(addedForms.map((form, index) => [form, bareColumn.forms.length + index]));
    marginForms.forEach((form, i) => (codes[i < from ? i : to + i - from] = codeByForm.get(form)!));
    return { codes, forms: createSharedCopy(Uint32Array, concatArrays([bareColumn.forms, addedForms])) };
  }

  /** Returns the form at each position from `start` up to `end`. */
  async readForms(column: ColumnName, start: number, end: number): Promise<Uint32Array> {
    const result = new Uint32Array(end - start);
    for (let position = start; position < end;) {
      const shard = this.getShardAt(position);
      const { codes, forms } = await this.#getBareColumn(shard, column);
      const shardStart = this.shardStarts[shard];
      for (const runEnd = Math.min(end, this.shardStarts[shard + 1]); position < runEnd; position++) {
        result[position - start] = forms[codes[position - shardStart]];
      }
    }
    return result;
  }

  /** Returns a column without margins. It is cached because neighbouring shards read their margins from it. */
  #getBareColumn(shard: number, column: ColumnName): Promise<Column> {
    const { codes, words: wordCount } = this.manifest.shards[shard];
    const load = async () => {
      const extent = codes[column];
      const [buffer, forms] = await Promise.all([extent && this.read(extent), this.getShardForms(shard, column)]);
      return {
        codes: buffer ? unpackCodes(buffer, wordCount) : createSharedArray(Uint16Array, wordCount),
        forms,
      };
    };
    return this.memoize(["bare column", shard, column], load, "shard");
  }
}
