// The one or two selections that are compared, in one numbering of positions and of documents.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import type { Selection } from "../../core/corpus/selection";
import type { Job } from "../../engine/feature";
import { openReference } from "../../engine/reference";

export interface TextSide {
  selection: Selection;
  /** Added to the positions and to the document indexes of the selection's corpus. */
  positionOffset: number;
  documentOffset: number;
}

export class ComparedText {
  /** The sources of `against`, if there are any, and then the scope. */
  readonly sides: TextSide[];
  readonly target: TextSide;
  readonly source?: TextSide;

  constructor(target: Selection, source?: Selection) {
    const { tokens = 0, documents = 0 } = source?.corpus.manifest ?? {};
    this.target = { selection: target, positionOffset: tokens, documentOffset: documents };
    this.source = source && { selection: source, positionOffset: 0, documentOffset: 0 };
    this.sides = this.source ? [this.source, this.target] : [this.target];
  }

  getSideAt(position: number): TextSide {
    return position < this.target.positionOffset ? this.source! : this.target;
  }

  /** Returns a document's side, its index in that corpus, the position of its first word and its selected words. */
  locateDocument(document: number) {
    const side = document < this.target.documentOffset ? this.source! : this.target;
    const { corpus, documentLengths } = side.selection;
    const index = document - side.documentOffset;
    const start = side.positionOffset + corpus.documents.starts[index];
    return { side, corpus, index, start, wordCount: documentLengths[index] };
  }

  memoize<T>(key: unknown[], create: () => T | Promise<T>): Promise<T> {
    return this.target.selection.memoize(["reuse", this.source?.selection.key, ...key], create);
  }
}

/** Text that is in both of two scopes belongs to the smaller one, so that nothing is compared with itself. */
export async function openComparedText(
  target: Selection,
  against: ResolvedRequest<"findReuse">["against"],
  job: Job,
): Promise<ComparedText> {
  if (against === undefined) return new ComparedText(target);
  const source = await openReference(target, against, job);
  if (against === "rest" || source.corpus.manifest.name !== target.corpus.manifest.name)
    return new ComparedText(target, source);

  const wordCount = source.intersect(target).tokenCount;
  if (wordCount === 0) return new ComparedText(target, source);
  if (wordCount === source.tokenCount && wordCount === target.tokenCount) {
    job.notices.add(t`The scope and the sources are the same text, so its documents are compared with each other.`);
    return new ComparedText(target);
  }
  job.notices.add(t`Words that are in both the scope and the sources, and count only for the smaller: ${wordCount}.`);
  return source.tokenCount < target.tokenCount
    ? new ComparedText(target.intersect(source.getComplement()), source)
    : new ComparedText(target, source.intersect(target.getComplement()));
}
