import { projectRequests } from "./api";
import { discardStaged, listUnfinishedImports } from "../../core/indexing/staging";
import { withChangeLock } from "../../core/storage/locks";
import { checkCorpus, repairCorpus } from "../../engine/integrity";
import { getManifest, summarizeCorpus } from "../../engine/corpus-store";
import { defineFeature } from "../../engine/feature";

export default defineFeature(projectRequests, {
  exportProject: async (request, job) => (await import("./project")).exportProject(request, job),
  openProject: async ({ file }, job) => (await (await import("./project")).openProject(file, job)).map(summarizeCorpus),

  checkCorpus: async ({ corpus }, job) => checkCorpus(await getManifest(corpus), job.importContext),

  repairCorpus: async ({ corpus }, job) => summarizeCorpus(await repairCorpus(corpus, job.importContext)),

  unfinishedImports: listUnfinishedImports,
  discardUnfinishedImport: ({ corpus }, { signal }) => withChangeLock(corpus, signal, () => discardStaged(corpus)),
});
