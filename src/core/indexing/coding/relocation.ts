// Attaches detached passages to the documents that have their text.
import type { PassageAnchor, StoredPassage } from "../../corpus/coding/stored";
import type { Corpus } from "../../corpus/corpus";
import { computeTextHash, createQuoteFinder, loadOriginalText, readDocumentName } from "./anchors";

export interface Relocation {
  /** Pairs of a detached passage and the same passage in its document. */
  attached: [StoredPassage, StoredPassage][];
  /** How many of those are in a document whose text has changed. */
  searchedCount: number;
  /** The passages that were not found. */
  remaining: StoredPassage[];
}

/** Two people may import the same files from different directories. */
const getBaseName = (name: string) => name.normalize().replace(/^[^#]*\//, "");

const getOnlyItem = (items: number[]) => (items.length === 1 ? items[0] : undefined);

/** Returns a function that finds an anchor's document among `documents`: the one with its text, or else with its name. */
async function createDocumentFinder(corpus: Corpus, documents: number[]) {
  const names = new Map<number, string>();
  for (const document of documents) names.set(document, await readDocumentName(corpus, document));
  const byName = Map.groupBy(documents, (document) => names.get(document)!);
  const byBaseName = Map.groupBy(documents, (document) => getBaseName(names.get(document)!));
  const byLength = Map.groupBy(documents, (document) => corpus.documents.lengths[document]);
  const byHash = Map.groupBy(documents, (document) => corpus.documents.hashes[document]);
  const textHashes = new Map<number, string>();

  return async ({ document: name, wordCount, textHash, documentHash }: PassageAnchor) => {
    if (documentHash !== undefined) return { document: getOnlyItem(byHash.get(documentHash) ?? []), isSameText: true };
    const [named, similarlyNamed] = [byName.get(name) ?? [], byBaseName.get(getBaseName(name)) ?? []];
    for (const candidates of [named, similarlyNamed, byLength.get(wordCount) ?? []]) {
      for (const candidate of candidates)
        if (!textHashes.has(candidate))
          textHashes.set(candidate, computeTextHash(await loadOriginalText(corpus, candidate)));
      const document = getOnlyItem(candidates.filter((candidate) => textHashes.get(candidate) === textHash));
      if (document !== undefined) return { document, isSameText: true };
    }
    return { document: getOnlyItem(named) ?? getOnlyItem(similarlyNamed), isSameText: false };
  };
}

/** Looks for the detached `passages` in `documents`, which are indexes. */
export async function relocatePassages(
  corpus: Corpus,
  documents: number[],
  passages: StoredPassage[],
  signal?: AbortSignal,
): Promise<Relocation> {
  const findDocument = await createDocumentFinder(corpus, documents);
  const relocation: Relocation = { attached: [], searchedCount: 0, remaining: [] };
  const groups = Map.groupBy(
    passages,
    ({ 6: anchor }) => `${anchor!.documentHash} ${anchor!.textHash} ${anchor!.document}`,
  );
  for (const group of groups.values()) {
    signal?.throwIfAborted();
    const { document, isSameText } = await findDocument(group[0][6]!);
    const findQuote =
      document === undefined || isSameText ? undefined : createQuoteFinder(await loadOriginalText(corpus, document));
    for (const passage of group) {
      const [, offset, codeId, lastOffset, coder, memo, anchor] = passage;
      const found = isSameText ? ([offset, lastOffset] as const) : findQuote?.(anchor!);
      if (document === undefined || !found) {
        relocation.remaining.push(passage);
        continue;
      }
      const foundLastOffset = typeof lastOffset === "number" ? found[1] : null;
      relocation.attached.push([
        passage,
        [corpus.documents.ids[document], found[0], codeId, foundLastOffset, coder, memo],
      ]);
      relocation.searchedCount += Number(!isSameText);
    }
  }
  return relocation;
}
