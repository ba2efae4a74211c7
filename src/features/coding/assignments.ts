// Gives codes to passages and concordance lines, and removes them.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import { LABEL_SEPARATOR } from "../../api/coding";
import { CarrelError } from "../../api/errors";
import type { CodingEdit } from "../../core/corpus/coding/chunks";
import {
  getCoder,
  getCoding,
  getPassageOffsets,
  hasAnyLength,
  loadStoredPassages,
  locatePassages,
  type LocatedPassage,
} from "../../core/corpus/coding/passages";
import type { StoredPassage } from "../../core/corpus/coding/stored";
import type { Corpus } from "../../core/corpus/corpus";
import type { PassageAddress } from "./api";
import { findCode, findOrAddCode, getCode } from "./codebook";
import { assertCoderUnused } from "./subcorpus-filters";
import { expandPassages } from "./units";

/** All of a change's passages are in memory several times while it is stored. */
const MAX_PASSAGES_PER_CHANGE = 250_000;

export function assertPassageCount(passageCount: number): void {
  if (passageCount <= MAX_PASSAGES_PER_CHANGE) return;
  throw new CarrelError(
    "TOO_MANY_PASSAGES",
    t`Cannot code ${passageCount} passages at once: the limit is ${{ maxCount: MAX_PASSAGES_PER_CHANGE }}. Filter or sample them first, or use a dictionary.`,
    { count: passageCount, max: MAX_PASSAGES_PER_CHANGE },
  );
}

type LineAddress = ResolvedRequest<"setLabel">["lines"][number];

/** Returns a function that lists the stored passages that start where one of `addresses` does. */
async function createStartLookup(corpus: Corpus, addresses: LineAddress[]) {
  const documents = addresses.map(({ documentId }) => corpus.getDocumentIndex(documentId));
  const getStart = ({ documentId, position }: LineAddress) =>
    corpus.documents.starts[corpus.getDocumentIndex(documentId)] + position;
  const starts = new Set(addresses.map(getStart));
  const passages = (await locatePassages(corpus, documents)).filter(
    ({ start, end }) => start < end && starts.has(start),
  );
  const byStart = Map.groupBy(passages, ({ start }) => start);
  return (address: LineAddress) => byStart.get(getStart(address)) ?? [];
}

const hasLength = ({ start, end }: LocatedPassage, length: number) => end - start === length;

/** Returns a function that lists the passages with an address's words, `codeId` and `coder`. */
async function createAssignmentLookup(corpus: Corpus, addresses: PassageAddress[], codeId: string, coder: string) {
  const findByStart = await createStartLookup(corpus, addresses);
  return (address: PassageAddress) =>
    findByStart(address)
      .filter((passage) => hasLength(passage, address.length))
      .map(({ stored }) => stored)
      .filter((stored) => stored[2] === codeId && getCoder(stored) === coder);
}

export async function planCoding(
  corpus: Corpus,
  { unit, coder, memo, ...request }: ResolvedRequest<"codePassages">,
): Promise<CodingEdit> {
  assertPassageCount(request.passages.length);
  const passages = unit === "node" ? request.passages : await expandPassages(corpus, request.passages, unit);
  const { code, codes } = findOrAddCode(getCoding(corpus).codes, request.code);
  const findExisting = await createAssignmentLookup(corpus, passages, code.id, coder);
  const [added, removed]: StoredPassage[][] = [[], []];
  for (const address of passages) {
    const existing = findExisting(address).at(0);
    if (existing && memo === undefined) continue;
    if (existing) removed.push(existing);
    const [offset, lastOffset] = existing ? [existing[1], existing[3]] : await getPassageOffsets(corpus, address);
    added.push([address.documentId, offset, code.id, lastOffset, coder, memo]);
  }
  return { codes, added, removed };
}

export async function planUncoding(
  corpus: Corpus,
  { passages, coder, code }: ResolvedRequest<"uncodePassages">,
): Promise<CodingEdit> {
  const { id } = getCode(getCoding(corpus).codes, code);
  return { removed: passages.flatMap(await createAssignmentLookup(corpus, passages, id, coder)) };
}

export async function planCoderRename(
  corpus: Corpus,
  { coder, to }: ResolvedRequest<"renameCoder">,
): Promise<CodingEdit> {
  await assertCoderUnused(corpus, coder);
  const removed = (await loadStoredPassages(corpus)).filter((passage) => getCoder(passage) === coder);
  return {
    removed,
    added: removed.map(([id, offset, codeId, lastOffset, , ...rest]) => [id, offset, codeId, lastOffset, to, ...rest]),
  };
}

/** Returns the codes that `label` names, and a codebook that has them. */
function resolveLabel(corpus: Corpus, label: string) {
  const { codes } = getCoding(corpus);
  if (label === "") return { labelCodes: [], codes };
  const parts = label.split(LABEL_SEPARATOR).map((name) => findCode(codes, name));
  if (!findCode(codes, label) && parts.every((part) => part !== undefined)) return { labelCodes: parts, codes };
  const found = findOrAddCode(codes, label, { isLabel: true });
  return { labelCodes: [found.code], codes: found.codes };
}

/** A label replaces the codes of exactly its node. A passage that keeps its code keeps its memo. */
export async function planLabelling(
  corpus: Corpus,
  { lines, label, coder }: ResolvedRequest<"setLabel">,
): Promise<CodingEdit> {
  assertPassageCount(lines.length);
  const { labelCodes, codes } = resolveLabel(corpus, label);
  const findByStart = await createStartLookup(corpus, lines);
  const [added, removed]: StoredPassage[][] = [[], []];
  for (const line of lines) {
    const { documentId, length } = line;
    const [offset, lastOffset] = await getPassageOffsets(corpus, { ...line, length: length ?? 1 });
    const coderPassages = findByStart(line).filter(
      ({ stored }) => coder === undefined || [coder, ""].includes(getCoder(stored)),
    );
    const exact = coderPassages.filter(
      (passage) => length === undefined || (!hasAnyLength(passage.stored) && hasLength(passage, length)),
    );
    // Clearing a line that has no code of its exact length clears the one of any length that it displays.
    const replaced =
      label === "" && exact.length === 0 ? coderPassages.filter(({ stored }) => hasAnyLength(stored)) : exact;
    for (const { stored } of replaced) removed.push(stored);
    for (const { id } of labelCodes) {
      const retained = replaced.filter(
        ({ stored }) => stored[2] === id && hasAnyLength(stored) === (length === undefined),
      );
      if (retained.length > 0) added.push(...retained.map(({ stored }) => stored));
      else added.push([documentId, offset, id, length === undefined ? null : lastOffset, coder]);
    }
  }
  return { codes, added, removed };
}
