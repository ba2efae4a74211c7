// The output interface of every reader. Readers stream into a sink, and do not depend on tokenising or shards.
import type { Tags } from "../text/marks.ts";

/** Field names and values as the file spells them. Types are inferred later, over the whole corpus. */
export type Metadata = Record<string, string>;

/**
 * Any name that CQL can spell. `s` is a sentence, `p` a paragraph, `line` a verse line, `speech` a speaker's turn, `div`
 * a division and `cue` a subtitle. A span's attribute `n` is what a citation shows: the page number, speaker, heading
 * or time.
 */
export type SpanKind = string;

export interface Sink {
  /**
   * Ends the previous document, closing its open spans, and starts another. `part` distinguishes the documents of one
   * file (a row's title or number, a speaker), and is omitted if the file is one document.
   */
  startDocument(part?: string): void;

  /** Adds fields to the current document, at any time before it ends. */
  addMetadata(metadata: Metadata): void;

  /**
   * Adds running text, in chunks of any size that do not split a surrogate pair. Chunks are concatenated without a
   * separator, so a word may continue across calls and across span boundaries. `utf8`, if the reader has it, is
   * the encoding of `text`, which spares the sink from computing it.
   */
  addText(text: string, utf8?: Uint8Array): void;

  /**
   * Adds one word of a pre-tokenised file. It is not split further, and spaces arrive through `addText`.
   * `written` is the surface form where that differs from `word`: for French "du", the word "de" is written "du" and
   * the word "le" is written "". The keys of `tags` come from `toAttributeName`.
   */
  addWord(word: string, tags: Tags, written?: string): void;

  /** Adds an annotated token that is not a word. It is stored between words, and keeps its `tags` for export. */
  addPunctuation(text: string, tags: Tags): void;

  /** Spans of one kind may nest, and `closeSpan` ends the innermost. Spans of different kinds may overlap. */
  openSpan(kind: SpanKind, attributes?: Metadata): void;
  closeSpan(kind: SpanKind): void;
}
