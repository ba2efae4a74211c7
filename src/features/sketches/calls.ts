import { defineFeature, type TableLayouts } from "../../engine/feature";
import { createAnalysisHandler } from "../../engine/job";
import { flattenRow } from "../../engine/table-layout";
import { sketchesRequests, type Lexeme, type RelationRole } from "./api";
import { buildWordSketch } from "./sketch";
import { buildThesaurus } from "./thesaurus";
import { buildSketchDifference } from "./difference";

/** A table has one row for each collocate of each relation. */
const flattenRelations = (headwords: object, relations: (RelationRole & { rows: Lexeme[] })[]) =>
  relations.flatMap(({ relation, label, role, rows }) =>
    rows.map((row) => flattenRow({ ...headwords, relation, label, role, ...row })),
  );

const tables = {
  wordSketch: ({ headword, relations }) => flattenRelations({ headword: headword?.lemma }, relations),
  sketchDifference: ({ headword, otherHeadword, relations }) =>
    flattenRelations({ headword: headword?.lemma, otherHeadword: otherHeadword?.lemma }, relations),
  thesaurus: ({ headword, rows }) => rows.map((row) => flattenRow({ headword: headword?.lemma, ...row })),
} satisfies TableLayouts;

export default defineFeature(sketchesRequests, {
  wordSketch: { pieces: "reject", table: tables.wordSketch, run: createAnalysisHandler(buildWordSketch) },
  sketchDifference: {
    pieces: "reject",
    table: tables.sketchDifference,
    run: createAnalysisHandler(buildSketchDifference),
  },
  thesaurus: { pieces: "reject", table: tables.thesaurus, run: createAnalysisHandler(buildThesaurus) },
});
