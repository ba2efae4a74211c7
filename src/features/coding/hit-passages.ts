// The passages that `codeHits` codes.
import type { ResolvedRequest } from "../../api";
import type { AnalysisResult } from "../../api/common";
import { getHitDocuments, selectHitsWithContext, getAnchors } from "../../core/corpus/hits";
import { createHitHandler } from "../concordance/hit-analysis";
import { findFilteredHits } from "../concordance/hits";
import type { PassageAddress } from "./api";
import { assertPassageCount } from "./assignments";

/** The result is called `lines`, so that those of a model's text are converted to the current words. */
export const findHitPassages = createHitHandler<
  ResolvedRequest<"codeHits">,
  AnalysisResult & { lines: PassageAddress[] }
>(async (selection, request, job) => {
  const { corpus } = selection;
  const { starts, ids } = corpus.documents;
  const hits = selectHitsWithContext(await findFilteredHits(selection, request, job));
  assertPassageCount(hits.starts.length);
  const [documents, anchors] = [getHitDocuments(hits, starts), getAnchors(hits)];
  const lines = Array.from(documents, (document, hit) => {
    // A node of punctuation alone stands for the word that it belongs to.
    const [start, end] =
      hits.starts[hit] < hits.ends[hit] ? [hits.starts[hit], hits.ends[hit]] : [anchors[hit], anchors[hit] + 1];
    return { documentId: ids[document], position: start - starts[document], length: end - start };
  });
  return { lines };
});
