import { t } from "@lingui/core/macro";
import type { AnalysisOutput } from "../../api/analysis-output";
import type { AnalysisResult } from "../../api/common";
import { CarrelError } from "../../api/errors";
import type { Selection } from "../../core/corpus/selection";
import { defineFeature, type Job } from "../../engine/feature";
import { createAnalysisHandler, openScope } from "../../engine/job";
import { appendFieldCells, collapseWhitespace, flattenRow } from "../../engine/table-layout";
import { networksRequests } from "./api";
import { getDefaultPassage, MAX_EDGES } from "./api-defaults";
import { writeGexf } from "./gexf";
import { layOutNetwork, listEdges, listNodes } from "./list-network";
import { listPassages } from "./list-passages";
import type { NetworkRequest } from "./network";
import type { PassageKind } from "./passage-index";

type CommonRequest = Pick<NetworkRequest, "corpus" | "scope" | "source" | "series"> & { passage?: PassageKind };

function resolvePassage<Request extends CommonRequest>(request: Request): Request & { passage: PassageKind } {
  if (!request.source && request.series.length === 0)
    throw new CarrelError(
      "NETWORK_WITHOUT_NODES",
      t`A network needs nodes. Choose speakers, names, or a dictionary that has categories.`,
    );
  return { ...request, passage: request.passage ?? getDefaultPassage(request.source) };
}

/** Creates the handler of an analysis whose method records the passages that it used. */
const createNetworkHandler =
  <Request extends CommonRequest, Result extends AnalysisResult>(
    analyse: (
      selection: Selection,
      request: Request & { passage: PassageKind },
      job: Job,
    ) => Promise<AnalysisOutput<NoInfer<Result>>>,
  ) =>
  (request: Request, job: Job) =>
    createAnalysisHandler<Request & { passage: PassageKind }, Result>(analyse)(resolvePassage(request), job);

// Gephi's importer recognises the capitalised headings.
export default defineFeature(networksRequests, {
  networkNodes: {
    pieces: "attach",
    table: ({ rows }) => rows.map(({ id, name, ...measures }) => flattenRow({ Id: id, Label: name, ...measures })),
    run: createNetworkHandler(listNodes),
  },
  networkEdges: {
    pieces: "attach",
    table: ({ rows }) =>
      rows.map(({ source, target, weight, ...names }) =>
        flattenRow({ Source: source, Target: target, Type: "Undirected", Weight: weight, ...names }),
      ),
    run: createNetworkHandler(listEdges),
  },
  networkLayout: { pieces: "attach", run: createNetworkHandler(layOutNetwork) },
  networkPassages: {
    pieces: "attach",
    table: ({ rows }, fieldNames) =>
      rows.map(({ document, citation, position, length, excerpt, metadata }) =>
        appendFieldCells(
          flattenRow({ document, citation, position, length, excerpt: collapseWhitespace(excerpt) }),
          metadata,
          fieldNames,
        ),
      ),
    run: createNetworkHandler(listPassages),
  },
  exportNetwork: {
    pieces: "attach",
    async run(request, job) {
      const resolved = resolvePassage(request);
      const layout = await layOutNetwork(await openScope(request, job), { ...resolved, edgeLimit: MAX_EDGES }, job);
      return writeGexf(layout, JSON.stringify(resolved));
    },
  },
});
