import { defineFeature } from "../../engine/feature";
import { createAnalysisHandler } from "../../engine/job";
import { flattenRow } from "../../engine/table-layout";
import { entitiesRequests } from "./api";
import { editEntities, mergeEntities, unmergeEntities } from "./edit-entities";
import { listEntities } from "./list-entities";

export default defineFeature(entitiesRequests, {
  entities: {
    pieces: "attach",
    table: ({ rows }) =>
      rows.map(({ id, aliases, ...row }) =>
        flattenRow({ ...row, aliases: aliases.map(({ name }) => name).join(" | "), id }),
      ),
    run: createAnalysisHandler(listEntities),
  },
  mergeEntities,
  unmergeEntities,
  editEntities,
});
