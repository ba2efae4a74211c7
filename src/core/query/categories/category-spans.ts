// The hits of a category as spans of CQL: <category name="Themes/War"/> and [category="Themes/War"].
import { t } from "@lingui/core/macro";
import { search as searchSchema } from "../../../api/common";
import { QueryError } from "../../../api/errors";
import type { Corpus } from "../../corpus/corpus";
import { getHitDocuments, type Hits } from "../../corpus/hits";
import { ALL_MARKS, type TextRanges } from "../../corpus/ranges/text-ranges";
import { getSearchKey } from "../../corpus/search-key";
import { Selection } from "../../corpus/selection";
import { listSpanKinds } from "../../corpus/spans";
import { CATEGORY_KIND, createCategorySearch, unescapeCategoryName } from "../../syntax/category-names";
import { createSyntaxError, type CqlSpan, type QueryText } from "../../syntax/syntax-tree";
import type { QuerySpans } from "../planning/plan";

export const isCategorySpan = ({ manifest }: Corpus, { text }: QueryText) =>
  text.toLowerCase() === CATEGORY_KIND && !listSpanKinds(manifest).some((kind) => kind.toLowerCase() === CATEGORY_KIND);

/** A span runs from its first word to its last, without the marks around them. */
function convertToRanges(corpus: Corpus, hits: Hits): TextRanges {
  const { starts, ends } = hits;
  const [edges, marks] = [0, 1].map(() => new Uint32Array(2 * starts.length));
  for (let hit = 0; hit < starts.length; hit++) {
    edges[2 * hit] = starts[hit];
    edges[2 * hit + 1] = ends[hit];
    marks[2 * hit] = ALL_MARKS;
  }
  return { documents: getHitDocuments(hits, corpus.documents.starts), edges, marks };
}

export async function planCategorySpans(corpus: Corpus, { name, tests }: CqlSpan): Promise<QuerySpans> {
  if (tests.length !== 1 || tests[0].negated || tests[0].comparison.attribute?.text !== "name")
    throw createSyntaxError(
      name,
      t`Name one category, as in <category name="Themes/War"/> or [category="Themes/War"].`,
    );
  const { regex } = tests[0].comparison;
  const search = searchSchema.parse(createCategorySearch(unescapeCategoryName(regex.text)));
  const hits = await corpus.findHits(Selection.selectAll(corpus), search).catch((error: unknown) => {
    throw error instanceof QueryError ? new QueryError(error.code, error.message, regex, error.parameters) : error;
  });
  return { kind: JSON.stringify(getSearchKey(corpus.manifest, search)), ranges: convertToRanges(corpus, hits) };
}
