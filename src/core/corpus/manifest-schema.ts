// Validates a manifest from a project file: its shape, and that its totals and extent sizes are consistent.
import * as z from "zod";
import { name, nonNegativeInteger } from "../../api/common";
import { wordRules } from "../../api/word-rules";
import type { AnnotatorInfo } from "../../api/annotators";
import { createCodingSchema } from "./coding/schema";
import { MAX_CODES, type Extent, type Manifest, type StoredVocabulary } from "./manifest";
import { isValidCodesSize } from "./stored-codes";

export const extent = z.object({
  record: z.string(),
  start: nonNegativeInteger,
  end: nonNegativeInteger,
  checksum: nonNegativeInteger,
});
const createExtentsSchema = <const Names extends string[]>(...names: Names) => z.record(z.enum(names), extent);
const createColumnsSchema = <Value extends z.ZodType>(value: Value) => z.record(name, value);
const fieldFormats = z.array(z.tuple([z.string(), z.int()]));
const profile = z.object({
  numericCount: nonNegativeInteger,
  otherCount: nonNegativeInteger,
  other: z.string().optional(),
  minDecimals: nonNegativeInteger.optional(),
  maxPaddedDecimals: nonNegativeInteger.optional(),
});
const tableMapping = z.object({
  columns: z.array(z.string()),
  textColumn: z.string(),
  idColumn: z.string(),
  headerRow: nonNegativeInteger.optional(),
  firstDataRow: nonNegativeInteger.optional(),
  keepAllRows: z.boolean().optional(),
  subheaders: z.array(z.string()).optional(),
});

const getByteLength = (part: Extent | undefined) => (part ? part.end - part.start : NaN);
const sumValues = (values: number[]) => values.reduce((a, b) => a + b, 0);

const shard = z
  .object({
    words: nonNegativeInteger,
    documents: nonNegativeInteger,
    names: z.tuple([z.string(), z.string()]),
    runsOn: z.boolean(),
    codes: createColumnsSchema(extent),
    dictionaries: createColumnsSchema(createExtentsSchema("bytes", "offsets", "counts")),
    forms: createColumnsSchema(extent),
    postings: createColumnsSchema(extent).optional(),
    outline: createExtentsSchema("lengths", "hashes", "flags"),
    table: extent,
    spans: extent.optional(),
    cleaning: extent.optional(),
    spanKinds: z.array(z.string()),
    divisionTypes: z.array(z.string()).optional(),
    readings: fieldFormats,
    profiles: z.array(z.tuple([z.string(), profile])).optional(),
  })
  .refine(
    ({ words, documents, codes, dictionaries, forms, outline }) =>
      Object.keys(codes).every((column) => Object.hasOwn(dictionaries, column) && Object.hasOwn(forms, column)) &&
      [codes.word, codes.gap, ...Object.values(codes)].every((part) => isValidCodesSize(getByteLength(part), words)) &&
      Object.values(forms).every((part) => getByteLength(part) <= 4 * MAX_CODES) &&
      Object.values(outline).every((part) => getByteLength(part) === 4 * documents),
  );

export const vocabularySchema: z.ZodType<StoredVocabulary> = z.object({
  name,
  size: nonNegativeInteger,
  lowercase: z.boolean(),
  source: z.object({ id: z.string(), name, nextId: nonNegativeInteger, documents: nonNegativeInteger }).optional(),
  extent,
});

const score = z.number();

export const annotatorInfoSchema: z.ZodType<AnnotatorInfo> = z.object({
  name: z.string(),
  language: z.string(),
  credit: z.string(),
  licence: z.string(),
  trainingWordCount: nonNegativeInteger,
  layers: z.record(z.enum(["upos", "feats", "lemma", "dependencies"]), z.boolean()),
  scores: z.object({ sentences: score, tokens: score, words: score }).catchall(score.optional()).optional(),
});

export const manifestSchema: z.ZodType<Manifest> = z
  .object({
    id: z.string().min(1),
    name,
    revision: nonNegativeInteger,
    rules: wordRules,
    lists: z.object({ extent, spellings: nonNegativeInteger, lemmas: nonNegativeInteger }).optional(),
    annotation: z.object({ model: annotatorInfoSchema, wordParts: z.array(nonNegativeInteger) }).optional(),
    stopWords: z.array(z.string()).optional(),
    previousStopWords: z.array(z.string()).optional(),
    documents: nonNegativeInteger,
    tokens: nonNegativeInteger,
    types: nonNegativeInteger,
    fingerprint: z.string(),
    nextId: nonNegativeInteger,
    outline: createExtentsSchema("ids", "lengths", "hashes", "flags"),
    lexicons: createColumnsSchema(
      createExtentsSchema("formBytes", "formOffsets", "typeBytes", "typeOffsets", "typeOf", "counts"),
    ),
    shards: z.array(shard),
    chosenReadings: fieldFormats,
    tableMappings: z.array(tableMapping).optional(),
    joinColumn: z.string().optional(),
    subcorpora: z.array(z.object({ name, documents: nonNegativeInteger, ids: extent, filter: extent.optional() })),
    coding: createCodingSchema(extent).optional(),
    dictionaries: z
      .array(
        z.object({
          name,
          fingerprint: z.string(),
          categoryCount: nonNegativeInteger,
          entryCount: nonNegativeInteger,
          extent,
        }),
      )
      .optional(),
    entityEdits: extent.optional(),
    pageImages: z
      .array(z.object({ documentId: nonNegativeInteger, layout: extent, images: z.array(extent.nullable()) }))
      .optional(),
    vocabulary: vocabularySchema.optional(),
  })
  .refine(
    ({ documents, tokens, outline, lexicons, shards }) =>
      lexicons.word &&
      lexicons.gap &&
      !shards.at(-1)?.runsOn &&
      shards.every(({ codes }) => Object.keys(codes).every((column) => Object.hasOwn(lexicons, column))) &&
      tokens === sumValues(shards.map((entry) => entry.words)) &&
      documents === sumValues(shards.map((entry) => entry.documents)) &&
      Object.values(outline).every((part) => getByteLength(part) === 4 * documents),
  );
