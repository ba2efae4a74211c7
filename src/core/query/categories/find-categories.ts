// Finds the hits of any number of a dictionary's categories and entries in one pass. docs/guides/dictionaries.md
// states the rules.
import { t } from "@lingui/core/macro";
import type { Search } from "../../../api/common";
import { QueryError } from "../../../api/errors";
import { Corpus } from "../../corpus/corpus";
import { concatHits, getAnchors, selectHitsWithContext, type Hits } from "../../corpus/hits";
import { getSentenceConstraint, Selection, type ExecutionContext } from "../../corpus/selection";
import { createSharedCopy } from "../../parallel/memory";
import { formatCategoryName } from "../../syntax/category-names";
import type { QueryTasks } from "../tasks";
import { compileDictionary, type CompiledDictionary } from "./compile";
import { resolveCategoryName, type CategoryTarget, type OpenDictionary } from "./lookup";
import type { EntryMatches } from "./match-block";
import type { CategoryMatches } from "./program";

export interface CategoryContext extends ExecutionContext<QueryTasks> {
  /** Finds the hits of an entry that needs a pass of its own. */
  findHits: (selection: Selection, search: Search) => Promise<Hits & { notices: string[] }>;
  notices?: Set<string>;
}

type CompiledEntry = CompiledDictionary["entries"][number];

interface CategoryPass {
  dictionary: OpenDictionary;
  targets: CategoryTarget[];
  withinSentence?: boolean;
  /** Receives each entry that cannot be matched. Without it, the first such entry fails the pass. */
  onError?: (entry: CompiledEntry, error: QueryError) => void;
}

/** A category counts words, so a hit of punctuation alone becomes the word that it belongs to. */
function convertToWords(allHits: Hits): Hits {
  if (!allHits.details) return allHits;
  const hits = selectHitsWithContext(allHits);
  const starts = createSharedCopy(Uint32Array, getAnchors(hits));
  return {
    starts,
    ends: createSharedCopy(
      Uint32Array,
      hits.ends.map((end, hit) => Math.max(end, starts[hit] + 1)),
    ),
  };
}

function createEntryError(
  { stored, categories }: OpenDictionary,
  { text, category }: CompiledEntry,
  cause: QueryError,
) {
  const name = formatCategoryName(stored.name, categories[category].path);
  return new QueryError(
    "DICTIONARY_ENTRY_INVALID",
    t`The entry “${text}” of the category “${name}” cannot be searched. ${{ reason: cause.message }}`,
    { start: 0, end: 0 },
    { category: name, entry: text, cause: cause.code },
  );
}

/** Without dictionaries, no category can depend on itself, and an entry's cached hits outlive edits of the others. */
async function hideDictionaries({ corpus, attribute, documents, ranges }: Selection): Promise<Selection> {
  const { manifest, read, cache, findHits } = corpus;
  const opened = await Corpus.open({ ...manifest, dictionaries: undefined }, read, cache, findHits);
  return new Selection(opened, attribute, documents, ranges);
}

const explainError = (error: QueryError) =>
  error.code === "DICTIONARY_NOT_FOUND"
    ? new QueryError("QUERY_FEATURE_UNSUPPORTED", t`An entry cannot name a category.`, error)
    : error;

async function searchEntries(scope: Selection, entries: CompiledEntry[], pass: CategoryPass, context: CategoryContext) {
  const { dictionary, withinSentence = false, onError } = pass;
  const searched: EntryMatches[] = [];
  let selection: Selection | undefined;
  for (const [entry, { search, error: planningError }] of entries.entries()) {
    try {
      if (planningError) throw planningError;
      if (!search) continue;
      const hits = await context.findHits((selection ??= await hideDictionaries(scope)), { ...search, withinSentence });
      for (const notice of hits.notices) context.notices?.add(notice);
      searched.push({ entry, ...convertToWords(hits) });
    } catch (error) {
      if (!(error instanceof QueryError)) throw error;
      if (!onError) throw createEntryError(dictionary, entries[entry], explainError(error));
      onError(entries[entry], explainError(error));
    }
  }
  return searched;
}

/** Returns the result of `consume` for each block's matches, in corpus order, so that they need not all be in memory. */
export async function mapCategoryMatches<Result>(
  scope: Selection,
  pass: CategoryPass,
  context: CategoryContext,
  consume: (matches: CategoryMatches, entries: CompiledEntry[]) => Result,
): Promise<Result[]> {
  const { dictionary, targets, withinSentence = false } = pass;
  const selection = scope.withAttribute(dictionary.attribute);
  const { corpus } = selection;
  await selection.getLexicon();
  const { program, entries } = await corpus.memoize(
    ["compiled dictionary", dictionary.stored.fingerprint, targets],
    () => compileDictionary(selection, dictionary, targets, context.signal),
  );
  const searched = await searchEntries(selection, entries, pass, context);
  return selection.mapBlocks(
    context,
    async (thread, block) => {
      const columns = await Promise.all(program.columns.map((column) => corpus.getColumn(block.shard, column)));
      return consume(await thread.matchCategories(program, block, columns, searched), entries);
    },
    getSentenceConstraint(withinSentence),
  );
}

/** Returns a view of the hits of one target. */
const getTargetHits = ({ firstHits, starts, ends }: CategoryMatches, target: number): Hits => ({
  starts: starts.subarray(firstHits[target], firstHits[target + 1]),
  ends: ends.subarray(firstHits[target], firstHits[target + 1]),
});

export async function findCategoryHits(
  selection: Selection,
  { query, withinSentence }: Search,
  context: CategoryContext,
) {
  const { dictionary, target } = await resolveCategoryName(selection.corpus, query);
  const notices = new Set<string>();
  const pass = { dictionary, targets: [target], withinSentence };
  const parts = await mapCategoryMatches(selection, pass, { ...context, notices }, (matches) =>
    getTargetHits(matches, 0),
  );
  return { ...concatHits(parts), notices: [...notices] };
}
