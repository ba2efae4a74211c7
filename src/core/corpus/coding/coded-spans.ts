// Presents coded passages as spans, so that queries, scopes and groupings treat them like any others.
import type { Corpus } from "../corpus";
import type { StoredSpan } from "../manifest";
import { ALL_MARKS } from "../ranges/text-ranges";
import { getCodePaths } from "./codebook";
import { getCoder, getCoding, locatePassages } from "./passages";

/**
 * A passage is a span of its code and of each ancestor of that code, outermost first. A span runs from its first word to
 * its last, without the marks around them. Its `range` attribute, which no query can name, is the same for all spans of
 * the same words.
 */
export async function listCodedSpans(corpus: Corpus, shard: number): Promise<StoredSpan[]> {
  const paths = getCodePaths(getCoding(corpus).codes);
  const [first, last] = corpus.shardDocumentStarts.subarray(shard, shard + 2);
  const passages = await locatePassages(
    corpus,
    Array.from({ length: last - first }, (_, row) => first + row),
  );
  return passages
    .filter(({ start, end }) => start < end)
    .sort((a, b) => a.start - b.start || b.end - a.end)
    .flatMap(({ stored, document, start, end }) => {
      const origin = corpus.documents.starts[document];
      const [coder, range] = [getCoder(stored), `${start} ${end}`];
      return paths
        .get(stored[2])!
        .map(({ name }): StoredSpan => [
          document - first,
          start - origin,
          end - origin,
          { code: name, coder, range },
          ALL_MARKS,
          0,
        ]);
    });
}
