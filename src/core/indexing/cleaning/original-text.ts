// Restores the text and spans that a document had before it was cleaned.
import { undoEdits } from "../../corpus/cleaning-log";
import type { Corpus } from "../../corpus/corpus";
import type { CleaningLog, LoggedSpanEdge } from "../../corpus/manifest";
import { iterateWordRanges, joinWordBytes, readGap } from "../../corpus/reconstruct-text";
import type { Sink } from "../../formats/sink";

/** Without a `log`, the stored text is the original, and reading stops at the first chunk that passes `maxLength`. */
export async function readOriginalText(corpus: Corpus, document: number, log?: CleaningLog, maxLength = Infinity) {
  let text = "";
  for (const [from, to] of iterateWordRanges(corpus, document)) {
    text += await joinWordBytes(corpus, document, from, to);
    if (!log && text.length > maxLength) return text;
  }
  text += await readGap(corpus, document, corpus.documents.lengths[document]);
  return (log?.edits ?? []).reduceRight(undoEdits, text);
}

export function writeTextWithEdges(text: string, edges: readonly LoggedSpanEdge[], sink: Sink): void {
  let writtenLength = 0;
  for (const [offset, kind, attributes] of edges) {
    sink.addText(text.slice(writtenLength, offset));
    writtenLength = offset;
    if (attributes) sink.openSpan(kind, attributes);
    else sink.closeSpan(kind);
  }
  sink.addText(text.slice(writtenLength));
}

export async function replayOriginal(corpus: Corpus, document: number, log: CleaningLog, sink: Sink): Promise<void> {
  writeTextWithEdges(await readOriginalText(corpus, document, log), log.edges, sink);
}
