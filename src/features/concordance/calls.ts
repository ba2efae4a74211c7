import { buildConcordance } from "./concordance";
import { computeBreakdown, computePlot, buildWordTree } from "./summaries";
import { suggestWords } from "../counts/word-list";
import { concordanceRequests } from "./api";
import { planLabelling } from "../coding/assignments";
import { changeCoding } from "../coding/history";
import { createAnalysisHandler } from "../../engine/job";
import { createHitHandler } from "./hit-analysis";
import { defineFeature } from "../../engine/feature";
import { flattenRows } from "../../engine/table-layout";
import { concordanceTables } from "./table-layouts";

export default defineFeature(concordanceRequests, {
  concordance: { pieces: "attach", table: concordanceTables.concordance, run: createHitHandler(buildConcordance) },
  breakdown: { pieces: "attach", table: flattenRows, run: createHitHandler(computeBreakdown) },
  plot: { pieces: "attach", table: flattenRows, run: createHitHandler(computePlot) },
  wordTree: { pieces: "attach", table: concordanceTables.wordTree, run: createHitHandler(buildWordTree) },
  suggest: { pieces: "attach", run: createAnalysisHandler(suggestWords) },

  async setLabel(request, job) {
    await changeCoding(request.corpus, job, (corpus) => planLabelling(corpus, request));
  },
});
