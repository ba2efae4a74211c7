// Dictionary-encodes the annotation columns of one shard.
import { compareAttributes } from "../../corpus/annotation-schema";
import type { ColumnName } from "../../corpus/manifest";
import type { Tags } from "../../text/marks";
import { ensureCapacity, StringTable } from "../../text/string-table";
import { mixHash } from "./document-hash";

class ColumnBuilder {
  readonly dictionary = new StringTable();
  #codes = new Uint16Array(0);

  constructor() {
    this.dictionary.internString("");
  }

  /** Sets the `value` of the word at `index`, and returns the value's hash. */
  setValue(index: number, value: string): number {
    const code = this.dictionary.internString(value);
    if (index >= this.#codes.length) this.#codes = ensureCapacity(this.#codes, index + 1);
    this.#codes[index] = code;
    return this.dictionary.hashes[code];
  }

  finish(wordCount: number) {
    const codes = ensureCapacity(this.#codes, wordCount).subarray(0, wordCount);
    const counts = new Uint32Array(this.dictionary.size);
    for (let i = 0; i < wordCount; i++) counts[codes[i]]++;
    return { dictionary: this.dictionary, codes, counts };
  }
}

/** An attribute, with the value that the current word has for it. */
interface AttributeSlot {
  name: string;
  value: string | undefined;
  column: ColumnBuilder | undefined;
}

export class AnnotationColumns {
  /** The columns that have a value. */
  readonly #columns = new Map<ColumnName, ColumnBuilder>();
  /** The attributes seen so far. They are sorted, so that a hash does not depend on the order of a token's tags. */
  readonly #slots: AttributeSlot[] = [];
  /** In the order of the previous word's tags, which the next word usually repeats. */
  readonly #previousSlots: AttributeSlot[] = [];

  /** The size of the largest dictionary. */
  get maxCodeCount(): number {
    let codeCount = 0;
    for (const { dictionary } of this.#columns.values()) codeCount = Math.max(codeCount, dictionary.size);
    return codeCount;
  }

  /** Sets the `value` of the word at `index` in the column `name`, and returns the updated document `hash`. */
  setValue(index: number, name: ColumnName, value: string, hash: number): number {
    return mixHash(hash, this.#getColumn(name).setValue(index, value));
  }

  /** Like `setValue`, for each of `tags` that has a value. */
  setTags(index: number, tags: Tags, hash: number): number {
    let tagIndex = 0;
    for (const name in tags) {
      if (this.#previousSlots[tagIndex]?.name !== name) this.#previousSlots[tagIndex] = this.#getSlot(name);
      this.#previousSlots[tagIndex++].value = tags[name];
    }
    for (const slot of this.#slots) {
      if (!slot.value) continue;
      hash = mixHash(hash, (slot.column ??= this.#getColumn(slot.name)).setValue(index, slot.value));
      slot.value = undefined;
    }
    return hash;
  }

  finish(wordCount: number) {
    return Array.from(this.#columns, ([name, column]) => ({ name, ...column.finish(wordCount) }));
  }

  #getColumn(name: ColumnName): ColumnBuilder {
    return this.#columns.get(name) ?? this.#columns.set(name, new ColumnBuilder()).get(name)!;
  }

  #getSlot(name: string): AttributeSlot {
    let slot = this.#slots.find((other) => other.name === name);
    if (!slot) {
      this.#slots.push((slot = { name, value: undefined, column: undefined }));
      this.#slots.sort((a, b) => compareAttributes(a.name, b.name));
    }
    return slot;
  }
}
