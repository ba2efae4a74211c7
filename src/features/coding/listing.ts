// Lists and counts coded passages.
import { plural, t } from "@lingui/core/macro";
import type { CallResults, ResolvedRequest } from "../../api";
import type { AnalysisOutput } from "../../api/analysis-output";
import { getCodePaths } from "../../core/corpus/coding/codebook";
import {
  getCoder,
  getCoding,
  loadStoredPassages,
  locatePassages,
  type LocatedPassage,
} from "../../core/corpus/coding/passages";
import { DETACHED, type StoredPassage } from "../../core/corpus/coding/stored";
import type { Corpus } from "../../core/corpus/corpus";
import { readDocumentRows } from "../../core/corpus/metadata/documents";
import { createWordCounter } from "../../core/corpus/metadata/value-sizes";
import { reconstructText } from "../../core/corpus/reconstruct-text";
import type { Selection } from "../../core/corpus/selection";
import { getEndOffset, loadOriginalText } from "../../core/indexing/coding/anchors";
import type { Job } from "../../engine/feature";
import type { CodedRange, PassageText } from "./api-results";
import { describeCodes, getSubtreeIds } from "./codebook";

type WordRange = Pick<LocatedPassage, "document" | "start" | "end">;

/** Returns a predicate: whether a passage's first word is selected or, if it has no words, its whole document. */
export function createStartTest(selection: Selection) {
  const countWordsBefore = createWordCounter(selection);
  return ({ start, end }: WordRange) =>
    start < end ? countWordsBefore(start + 1) > countWordsBefore(start) : !selection.ranges;
}

export const getAddress = (corpus: Corpus, { document, start, end }: WordRange) => ({
  position: start - corpus.documents.starts[document],
  length: end - start,
});

export async function readPassageTexts(corpus: Corpus, ranges: WordRange[]): Promise<PassageText[]> {
  const rows = await readDocumentRows(
    corpus,
    ranges.map(({ document }) => document),
  );
  const passages: PassageText[] = [];
  for (const [index, range] of ranges.entries()) {
    const { position, length } = getAddress(corpus, range);
    const { text, offsets } = await reconstructText(corpus, range.document, position, position + length);
    const { id, name, title, metadata } = rows[index];
    passages.push({ documentId: id, document: name, title, metadata, text: text.slice(offsets[0]) });
  }
  return passages;
}

function createRowFormatter(corpus: Corpus) {
  const codes = new Map(getCoding(corpus).codes.map((code) => [code.id, code]));
  return ([, , codeId, , coder = "", memo = ""]: StoredPassage) => {
    const { name, colour } = codes.get(codeId)!;
    return { code: name, colour, coder, memo };
  };
}

export async function listDocumentCoding(
  corpus: Corpus,
  { document: id, from, words = Infinity }: ResolvedRequest<"documentCoding">,
): Promise<CodedRange[]> {
  if (!corpus.hasDocumentId(id)) return [];
  const document = corpus.getDocumentIndex(id);
  const [first, formatRow] = [corpus.documents.starts[document] + from, createRowFormatter(corpus)];
  return (await locatePassages(corpus, [document]))
    .filter(({ start, end }) => start < end && end > first && start < first + words)
    .map((passage) => ({ ...getAddress(corpus, passage), ...formatRow(passage.stored) }));
}

export async function listCodedPassages(
  selection: Selection,
  { code, coder, offset, limit }: ResolvedRequest<"codedPassages">,
): Promise<AnalysisOutput<CallResults["codedPassages"]>> {
  const { corpus } = selection;
  const { codes, version } = getCoding(corpus);
  const codeIds = code === undefined ? undefined : getSubtreeIds(codes, code);
  const passages = await selection.memoize(["coded passages", version, code, coder], async () =>
    (await locatePassages(corpus, selection.documents))
      .filter(({ stored }) => (codeIds?.has(stored[2]) ?? true) && (coder === undefined || getCoder(stored) === coder))
      .filter(createStartTest(selection)),
  );
  const page = passages.slice(offset, offset + limit);
  const [texts, formatRow] = [await readPassageTexts(corpus, page), createRowFormatter(corpus)];
  const emptyPassages = [...page.entries()].filter(([, { start, end }]) => start === end);
  for (const [document, group] of Map.groupBy(emptyPassages, ([, passage]) => passage.document)) {
    const text = await loadOriginalText(corpus, document);
    for (const [index, { stored }] of group)
      texts[index].text = text.slice(stored[1], await getEndOffset(corpus, document, stored));
  }
  const rows = page.map((passage, index) => ({
    ...texts[index],
    ...getAddress(corpus, passage),
    ...formatRow(passage.stored),
  }));
  return { total: passages.length, rows };
}

export async function listDetachedPassages(corpus: Corpus, { offset, limit }: ResolvedRequest<"detachedPassages">) {
  const passages = (await loadStoredPassages(corpus)).filter(([id]) => id === DETACHED);
  const formatRow = createRowFormatter(corpus);
  const byDocument = [...Map.groupBy(passages, ({ 6: anchor }) => anchor!.document).values()].flat();
  const rows = byDocument.slice(offset, offset + limit).map((passage) => {
    const { code, coder, memo } = formatRow(passage);
    return { document: passage[6]!.document, code, coder, text: passage[6]!.quote, memo };
  });
  return { total: passages.length, rows };
}

export async function countCodes(
  selection: Selection,
  _request: unknown,
  job: Job,
): Promise<AnalysisOutput<CallResults["codeCounts"]>> {
  const { corpus } = selection;
  const { codes } = getCoding(corpus);
  const [paths, countWordsBefore, startsInScope] = [
    getCodePaths(codes),
    createWordCounter(selection),
    createStartTest(selection),
  ];
  const counters = new Map(
    codes.map(({ id }) => [
      id,
      { passages: 0, words: 0, documents: 0, maxEnd: 0, last: undefined as WordRange | undefined },
    ]),
  );
  const located = await locatePassages(corpus, selection.documents);
  const passages = located.filter(({ start, end }) => start < end).sort((a, b) => a.start - b.start || a.end - b.end);
  for (const passage of passages) {
    const { document, start, end, stored } = passage;
    const isInScope = startsInScope(passage);
    for (const { id } of paths.get(stored[2])!) {
      const counter = counters.get(id)!;
      counter.words += Math.max(0, countWordsBefore(end) - countWordsBefore(Math.max(start, counter.maxEnd)));
      counter.maxEnd = Math.max(counter.maxEnd, end);
      if (!isInScope || (counter.last?.start === start && counter.last.end === end)) continue;
      counter.passages++;
      counter.documents += Number(counter.last?.document !== document);
      counter.last = passage;
    }
  }
  const emptyCount = located.length - passages.length;
  if (emptyCount > 0)
    job.notices.add(
      t`The current word and cleaning rules leave no word in ${plural(emptyCount, { one: "# coded passage", other: "# coded passages" })}. Such a passage is stored and listed, but not counted.`,
    );
  const rows = Array.from(describeCodes(codes), ([id, code]) => {
    const { passages: passageCount, words, documents } = counters.get(id)!;
    return { ...code, passages: passageCount, words, documents };
  });
  return {
    rows,
    total: rows.length,
    formulas: {
      passages: t`The different passages that have the code or a subcode, from any coder, and that start in the scope`,
      words: t`The words of the scope that are in any passage of the code, each counted once`,
    },
  };
}
