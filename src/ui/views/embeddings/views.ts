import { t } from "@lingui/core/macro";
import { createLazyComponent } from "../../shell/lazy-component";
import type { ViewEntry } from "../view-entry";
import type { SearchAdapter } from "../search-adapters";

const under = "vectors";

const isWord = (query: unknown): query is string => typeof query === "string" && /^[\p{L}\p{M}\p{N}]+$/u.test(query);

/** Only a single word is both a search and a vector expression. Any other expression is never replaced. */
const wordSearchAdapter: SearchAdapter = {
  read: ({ query }) => (isWord(query) ? [{ query }] : []),
  write: ({ query, syntax = "simple" }, request) =>
    syntax === "simple" && isWord(query) && (!request.query || isWord(request.query))
      ? { query, beside: undefined }
      : {},
};

export const vectorsViews: Record<string, ViewEntry> = {
  vectors: {
    title: t`Word vectors`,
    group: "association",
    search: wordSearchAdapter,
    component: createLazyComponent(() => import("./VectorsView")),
  },
  "new-vectors": {
    title: t`New word vectors`,
    parentView: under,
    component: createLazyComponent(() => import("./training/NewVectorModelView")),
  },
};
