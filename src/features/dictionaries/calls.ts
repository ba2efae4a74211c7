import { defineFeature } from "../../engine/feature";
import { createAnalysisHandler } from "../../engine/job";
import { dictionariesRequests } from "./api";
import { categoryTableRequests } from "./api-tables";
import { countDictionary } from "./entry-counts";
import * as store from "./store";
import { suggestEntries } from "./suggestions";
import { exportDictionary, importDictionary } from "./transfer";
import { categoryTables } from "./table-layouts";
import { computeCategoryTable, listCategoryDocuments } from "./tables/groups";
import { listCategoryPairs } from "./tables/passages";

export default defineFeature(
  { ...dictionariesRequests, ...categoryTableRequests },
  {
    listDictionaries: store.listDictionaries,
    getDictionary: store.getDictionary,
    createDictionary: store.createDictionary,
    editDictionary: store.editDictionary,
    renameDictionary: store.renameDictionary,
    deleteDictionary: store.deleteDictionary,
    importDictionary,
    exportDictionary,
    countDictionary: {
      pieces: "attach",
      table: categoryTables.countDictionary,
      run: createAnalysisHandler(countDictionary),
    },
    suggestEntries: { pieces: "reject", run: createAnalysisHandler(suggestEntries) },
    categoryDocuments: {
      pieces: "attach",
      table: categoryTables.categoryDocuments,
      tablePageSize: 1000,
      run: createAnalysisHandler(listCategoryDocuments),
    },
    categoryTable: {
      pieces: "attach",
      table: categoryTables.categoryTable,
      run: createAnalysisHandler(computeCategoryTable),
    },
    categoryCooccurrence: {
      pieces: "attach",
      table: categoryTables.categoryCooccurrence,
      run: createAnalysisHandler(listCategoryPairs),
    },
  },
);
