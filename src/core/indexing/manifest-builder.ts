// Builds a manifest from stored shards: one lexicon per column, and the outline of all documents.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import { isAttribute } from "../corpus/annotation-schema";
import { concatArrays } from "../corpus/arrays";
import { readParts } from "../corpus/corpus";
import { createLexiconRules } from "../corpus/lexicon";
import type {
  ColumnName,
  Columns,
  Manifest,
  DocumentOutline,
  RecordStore,
  ShardEntry,
  StoredShard,
} from "../corpus/manifest";
import { records } from "../storage/records";
import type { IndexingConfig } from "./batch";
import { LexiconBuilder } from "./lexicon-builder";
import { hashText, mixHash } from "./writing/document-hash";

/** Positions are 32-bit, and some arithmetic on them is signed. */
const MAX_WORDS = 2_000_000_000;
/** Lists of documents take dozens of bytes per document and are loaded whole. */
const MAX_DOCUMENTS = 20_000_000;

/** The fields of a manifest that are derived from the text and the rules. */
export type DerivedManifestFields = Pick<
  Manifest,
  | "rules"
  | "lists"
  | "documents"
  | "tokens"
  | "types"
  | "fingerprint"
  | "outline"
  | "lexicons"
  | "shards"
  | "postings"
  | "tableCopies"
>;

const listColumns = <T>(columns: Columns<T>) => Object.entries(columns) as [ColumnName, T][];

function computeFingerprint(hashes: Uint32Array, { rules, lists: { spellings, lemmas } }: IndexingConfig): string {
  const lists = { spellings, lemmas };
  const settings = JSON.stringify([Object.entries(rules).sort(([a], [b]) => (a < b ? -1 : 1)), lists]);
  const halves = [1, 0x9e37].map((multiplier) =>
    hashes.reduce((sum, hash) => mixHash(sum, Math.imul(hash, multiplier)), hashText(multiplier, settings)),
  );
  return halves.map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

export class ManifestBuilder {
  readonly #config: IndexingConfig;
  readonly #destination: RecordStore;
  readonly #lexicons = new Map<ColumnName, LexiconBuilder>();
  readonly #outlines = new Map<string, Omit<DocumentOutline<ArrayBuffer>, "ids">>();
  #wordCount = 0;
  #documentCount = 0;

  constructor(config: IndexingConfig, destination: RecordStore = records) {
    this.#config = config;
    this.#destination = destination;
    this.#getLexicon("word");
    this.#getLexicon("gap");
  }

  /** Starts from an existing corpus's lexicons, so that its shards remain valid. */
  async continueFrom({ lexicons, tokens, documents }: Manifest): Promise<void> {
    this.#documentCount = documents;
    this.#wordCount = tokens;
    for (const [column, parts] of listColumns(lexicons)) {
      this.#lexicons.set(
        column,
        new LexiconBuilder(this.#getLexiconRules(column), await readParts(parts, records.read)),
      );
    }
  }

  /** Shards may be added in any order, because no result depends on form ids. */
  async addShard(shard: StoredShard): Promise<ShardEntry> {
    if ((this.#wordCount += shard.words) > MAX_WORDS || (this.#documentCount += shard.documents) > MAX_DOCUMENTS) {
      throw new CarrelError(
        "LIMIT_EXCEEDED",
        t`A corpus can have at most 2 billion words and 20 million documents. Import fewer, or a sample.`,
        this.#wordCount > MAX_WORDS
          ? { limit: "corpusWords", max: MAX_WORDS }
          : { limit: "corpusDocuments", max: MAX_DOCUMENTS },
      );
    }
    const writer = this.#destination.createWriter();
    const mergeDictionary = async ([column, dictionary]: [
      ColumnName,
      NonNullable<StoredShard["dictionaries"]["word"]>,
    ]) =>
      [
        column,
        writer.add(this.#getLexicon(column).addDictionary(await readParts(dictionary, records.read)), true),
      ] as const;
    const [forms] = await Promise.all([
      Promise.all(listColumns(shard.dictionaries).map(mergeDictionary)),
      this.#readOutline(shard),
    ]);
    await writer.save();
    return { ...shard, forms: Object.fromEntries(forms) };
  }

  /** `shards` and `ids` are in corpus order. The result has no postings: `addPostings` builds them. */
  async finish(shards: ShardEntry[], ids: Uint32Array): Promise<DerivedManifestFields> {
    const { rules, lists } = this.#config;
    const outlines = await Promise.all(shards.map((shard) => this.#readOutline(shard)));
    const [lengths, hashes, flags] = (["lengths", "hashes", "flags"] as const).map((part) =>
      concatArrays(outlines.map((outline) => new Uint32Array(outline[part]))),
    );
    const writer = this.#destination.createWriter();
    const [spellings, lemmas] = [lists.spellings.length, lists.lemmas.length];
    const fields: DerivedManifestFields = {
      rules,
      lists: spellings + lemmas > 0 ? { extent: writer.add(lists), spellings, lemmas } : undefined,
      documents: ids.length,
      tokens: this.#wordCount,
      types: this.#getLexicon("word").typeCount,
      fingerprint: computeFingerprint(hashes, this.#config),
      outline: {
        ids: writer.add(ids, true),
        lengths: writer.add(lengths, true),
        hashes: writer.add(hashes, true),
        flags: writer.add(flags, true),
      },
      lexicons: Object.fromEntries(Array.from(this.#lexicons, ([column, lexicon]) => [column, lexicon.save(writer)])),
      shards,
      postings: undefined,
      tableCopies: undefined,
    };
    await writer.save();
    return fields;
  }

  async #readOutline({ outline }: StoredShard) {
    const key = outline.lengths.record;
    if (!this.#outlines.has(key)) this.#outlines.set(key, await readParts(outline, records.read));
    return this.#outlines.get(key)!;
  }

  #getLexiconRules(column: ColumnName) {
    const { rules, lists } = this.#config;
    return isAttribute(column) ? createLexiconRules(column, rules, lists) : undefined;
  }

  #getLexicon(column: ColumnName): LexiconBuilder {
    if (!this.#lexicons.has(column)) this.#lexicons.set(column, new LexiconBuilder(this.#getLexiconRules(column)));
    return this.#lexicons.get(column)!;
  }
}
