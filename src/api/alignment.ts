// How a corpus stores parallel texts. docs/guides/parallel.md describes the format.

/** The kind of span that covers a whole document. Documents whose spans have the same `id` translate each other. */
export const ALIGNMENT_KIND = "alignment";

/** The kind of span of a segment. Its `number` ascends within a document, and equals that of its translations. */
export const SEGMENT_KIND = "aligned_segment";

/** The metadata field that has a document's language. */
export const LANGUAGE_FIELD = "language";
