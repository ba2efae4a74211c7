// The character offsets of words, by which coded passages are anchored. Neither word rules nor cleaning rules change them.
import { loadCleaningLog, mapToOriginal } from "./cleaning-log";
import type { Corpus } from "./corpus";
import type { ColumnName } from "./manifest";

/** A column's codes in a shard's frame, and the length of each code's value in UTF-16 units. */
interface LengthColumn {
  codes: Uint16Array;
  lengths: Uint32Array;
}

async function loadLengths(corpus: Corpus, shard: number, column: ColumnName): Promise<LengthColumn> {
  const { codes, forms } = await corpus.getColumn(shard, column);
  const lengths = await corpus.memoize(
    ["code lengths", shard, column],
    async () => {
      const lexicon = await corpus.getLexicon(column);
      return forms.map((form) => lexicon.getWrittenForm(form).length);
    },
    "shard",
  );
  return { codes, lengths };
}

/**
 * Writes the offsets that `joinWords` would give the words from index `from` up to `to`, without building their text.
 * Word `i` is at index `i + shift` of the columns. Returns the offset after the last word.
 */
function fillOffsets(
  [starts, lasts]: Uint32Array[],
  [gaps, words, written]: (LengthColumn | undefined)[],
  [from, to, shift]: number[],
  offset: number,
): number {
  const { codes: gapCodes, lengths: gapLengths } = gaps!;
  const { codes: wordCodes, lengths: wordLengths } = words!;
  for (let word = from; word < to; word++) {
    const gapLength = gapLengths[gapCodes[word + shift]];
    const writtenLength = written ? written.lengths[written.codes[word + shift]] : 0;
    offset += gapLength;
    starts[word] = writtenLength === 1 && gapLength === 0 && word > 0 ? starts[word - 1] : offset;
    offset += writtenLength > 0 ? writtenLength - 1 : wordLengths[wordCodes[word + shift]];
    lasts[word] = Math.max(starts[word], offset - 1);
  }
  return offset;
}

/** Converts `lasts` to ends in place. A contraction's words share their characters, so each starts one after the previous. */
function separateWords(starts: Uint32Array, lasts: Uint32Array) {
  for (let word = 0; word < starts.length; word++) {
    if (word > 0) starts[word] = Math.max(starts[word], starts[word - 1] + 1);
    lasts[word] = Math.max(lasts[word], starts[word]) + 1;
  }
  return { starts, ends: lasts };
}

/** Returns the offsets in the original text at which each word of `document` starts and ends. Starts increase strictly. */
export function loadWordOffsets(corpus: Corpus, document: number) {
  return corpus.memoize(
    ["offsets", document],
    async () => {
      const [origin, length] = [corpus.documents.starts[document], corpus.documents.lengths[document]];
      const [starts, lasts] = [new Uint32Array(length), new Uint32Array(length)];
      const names = ["gap", "word", "written"].filter((column) => corpus.hasColumn(column));
      for (let from = 0, to, offset = 0; from < length; from = to) {
        const shard = corpus.getShardAt(origin + from);
        to = Math.min(length, corpus.shardStarts[shard + 1] - origin);
        const columns = await Promise.all(names.map((column) => loadLengths(corpus, shard, column)));
        offset = fillOffsets([starts, lasts], columns, [from, to, origin - corpus.getFrame(shard).origin], offset);
      }
      for (const edits of (await loadCleaningLog(corpus, document))?.edits.toReversed() ?? []) {
        mapToOriginal(starts, edits, false);
        mapToOriginal(lasts, edits, true);
      }
      return separateWords(starts, lasts);
    },
    "shard",
  );
}
