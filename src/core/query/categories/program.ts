// A dictionary as pool threads match it: plain data in shared memory.

/** List `i` is `values` from `starts[i]` up to `starts[i + 1]`. */
export interface PackedLists {
  starts: Uint32Array;
  values: Uint32Array;
}

/**
 * Entries are numbered by precedence, exclusions first. Of equally long matches at one word, the first entry's is the
 * hit. A target is an entry, a category or the dictionary, and has one list of hits.
 */
export interface CategoryProgram {
  exclusionCount: number;
  targetCount: number;
  /** By entry: its category, and the targets that its matches are hits of. */
  categoryOfEntry: Uint32Array;
  targetsOfEntry: PackedLists;
  /** By category: its parent, or -1. */
  parents: Int32Array;
  /** The columns that patterns read. The first is the dictionary's attribute. */
  columns: string[];
  /** By form of the first column: the entries that match that word alone, ascending. */
  entriesOfForm: PackedLists;
  /** By column and form: the other patterns whose rarest test that form passes. Absent for a column without any. */
  patternsOfForm: (PackedLists | undefined)[];
  /** By pattern: its entry, its length and its rarest test's offset, then each other test's offset, column and set. */
  patterns: PackedLists;
  /** By set: its forms, ascending. */
  sets: PackedLists;
}

/** The hits of target `i` are at the indexes from `firstHits[i]` up to `firstHits[i + 1]`, in text order. */
export interface CategoryMatches {
  firstHits: Uint32Array;
  starts: Uint32Array;
  ends: Uint32Array;
  /** The entry that made each hit. */
  entries: Uint32Array;
}
