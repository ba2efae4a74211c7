// Merges the dictionaries of shards into one column's lexicon.
import { foldToTypeName, type LexiconRules } from "../corpus/lexicon";
import type { RecordWriter, Extent, LexiconParts } from "../corpus/manifest";
import { createUtf8CaseFoldFunction } from "../text/fold";
import {
  ensureCapacity,
  INTERN_PADDING_BYTES,
  getPackedString,
  StringTable,
  type PackedStrings,
} from "../text/string-table";

const toPackedStrings = (bytes: ArrayBuffer, offsets: ArrayBuffer): PackedStrings => ({
  bytes: new Uint8Array(bytes),
  offsets: new Uint32Array(offsets),
});

function addCounts(byForm: Uint32Array, forms: Uint32Array, byCode: Uint32Array): void {
  for (let code = 0; code < forms.length; code++) byForm[forms[code]] += byCode[code];
}

export class LexiconBuilder {
  /** Undefined for a column that is not an attribute, and so has no types. */
  readonly #rules: LexiconRules | undefined;
  readonly #forms: StringTable;
  readonly #types: StringTable;
  #typeOf: Uint32Array;
  #counts: Uint32Array;
  #foldInto?: ReturnType<typeof createUtf8CaseFoldFunction>;

  /** With `stored`, extends that lexicon and preserves its form and type ids. */
  constructor(rules: LexiconRules | undefined, stored?: LexiconParts<ArrayBuffer>) {
    this.#rules = rules;
    this.#forms = stored ? StringTable.from(toPackedStrings(stored.formBytes, stored.formOffsets)) : new StringTable();
    this.#types = stored ? StringTable.from(toPackedStrings(stored.typeBytes, stored.typeOffsets)) : new StringTable();
    this.#typeOf = stored ? new Uint32Array(stored.typeOf) : new Uint32Array(1);
    this.#counts = stored ? new Uint32Array(stored.counts) : new Uint32Array(1);
    this.#forms.internString("");
    this.#types.internString("");
  }

  /** Excludes the empty type. */
  get typeCount(): number {
    return this.#types.size - 1;
  }

  /** Returns the form of each of the dictionary's codes. */
  addDictionary(dictionary: Record<"bytes" | "offsets" | "counts", ArrayBuffer>): Uint32Array {
    const strings = toPackedStrings(dictionary.bytes, dictionary.offsets);
    const counts = new Uint32Array(dictionary.counts);
    const firstNewForm = this.#forms.size;
    const forms = this.#forms.internAll(strings);
    this.#typeOf = ensureCapacity(this.#typeOf, this.#forms.size);
    this.#counts = ensureCapacity(this.#counts, this.#forms.size);
    addCounts(this.#counts, forms, counts);
    if (this.#rules) this.#addTypes(strings, forms, firstNewForm, this.#rules);
    return forms;
  }

  save(writer: RecordWriter): LexiconParts<Extent> {
    const [forms, types] = [this.#forms.pack(), this.#types.pack()];
    return {
      formBytes: writer.add(forms.bytes),
      formOffsets: writer.add(forms.offsets),
      typeBytes: writer.add(types.bytes),
      typeOffsets: writer.add(types.offsets),
      typeOf: writer.add(this.#typeOf.subarray(0, this.#forms.size)),
      counts: writer.add(this.#counts.subarray(0, this.#forms.size)),
    };
  }

  /** Assigns types to the forms from `firstNewForm` on. Most are folded as bytes, without creating a string. */
  #addTypes(strings: PackedStrings, forms: Uint32Array, firstNewForm: number, rules: LexiconRules): void {
    const { bytes, offsets } = strings;
    const folded = new Uint8Array(bytes.length + INTERN_PADDING_BYTES);
    const foldInto = (this.#foldInto ??= createUtf8CaseFoldFunction(rules.language));
    const codes = [];
    for (let code = 0; code < forms.length; code++) {
      if (forms[code] < firstNewForm) continue;
      if (rules.spellings.size === 0 && foldInto(bytes, offsets[code], offsets[code + 1], folded)) codes.push(code);
      else this.#typeOf[forms[code]] = this.#types.internString(foldToTypeName(getPackedString(strings, code), rules));
    }
    const types = new Uint32Array(codes);
    this.#types.internItems(new DataView(folded.buffer), offsets, types);
    for (let i = 0; i < codes.length; i++) this.#typeOf[forms[codes[i]]] = types[i];
  }
}
