// Reads and writes model files. docs/guides/annotator.md describes the format.
import { t } from "@lingui/core/macro";
import { gunzipSync, gzipSync } from "fflate";
import * as z from "zod";
import { CarrelError } from "../../api/errors";
import { MAX_FORM_LENGTH, measureCommonPrefix } from "./lexicon/spelling";
import { CLASSIFIER_SIZE, LIMITS, type Model } from "./model";
import { listMatrixShapes } from "./network/network";
import { TagSet } from "./network/tag-set";
import crc32 from "crc-32";

const FORMAT = "carrel-annotator";
const VERSION = 1;
/** The most bytes after decompression. */
const MAX_BYTE_COUNT = 128e6;
const MAX_STEP = 100;
/** The code of the character that stands for a common prefix of length 0 in a stored lemma. */
const PREFIX_CODE = 48;

const column = z.string().regex(/^[^\t\n\r]*$/);
const form = column.max(MAX_FORM_LENGTH + 1);
const percentage = z.number().min(0).max(100);
const optionalPercentage = percentage.optional();
/** Only a suffix rule's first word may be empty. */
const createExpansionsSchema = (minFirstLength: number) =>
  z.array(z.tuple([form.min(1), z.tuple([form.min(minFirstLength), form.min(1)], form.min(1))]));

const descriptionSchema = z.object({
  format: z.literal(FORMAT),
  version: z.number(),
  info: z.object({
    name: z.string(),
    language: z.string(),
    credit: z.string(),
    licence: z.string(),
    trainingWordCount: z.int().min(0),
    layers: z.object({ upos: z.boolean(), feats: z.boolean(), lemma: z.boolean(), dependencies: z.boolean() }),
    scores: z
      .object({
        sentences: percentage,
        tokens: percentage,
        words: percentage,
        upos: optionalPercentage,
        feats: optionalPercentage,
        lemma: optionalPercentage,
        uas: optionalPercentage,
        las: optionalPercentage,
      })
      .optional(),
  }),
});

const tablesSchema = z.object({
  architecture: z.object({
    width: z.int().min(16).max(256).multipleOf(16),
    taggerLayerCount: z.int().min(1).max(8),
    parserLayerCount: z.int().min(0).max(8),
  }),
  vocabulary: z.object({
    tags: z
      .array(z.tuple([column, column]))
      .min(1)
      .max(LIMITS.tags),
    relations: z.array(column.min(1)).min(1).max(LIMITS.relations),
    featureHashes: z.array(z.int()).min(1),
  }),
  lexicon: z.object({ forms: z.array(form), tagIds: z.array(z.int().min(0)), lemmas: z.array(form) }),
  particles: z.array(form),
  segmentation: z.object({
    tokenExpansions: createExpansionsSchema(1),
    suffixExpansions: createExpansionsSchema(0),
    hasUnmarkedSentences: z.boolean(),
  }),
});

function encodeLemma(lemma: string, inflected: string): string {
  const length = measureCommonPrefix(lemma, inflected);
  return String.fromCharCode(PREFIX_CODE + inflected.length - length) + lemma.slice(length);
}

const decodeLemma = (code: string, inflected: string) =>
  inflected.slice(0, inflected.length - (code.charCodeAt(0) - PREFIX_CODE)) + code.slice(1);

export function writeModel({ info, lexicon, classifiers, matrices, ...model }: Model): Uint8Array<ArrayBuffer> {
  const lemmas = lexicon.lemmas.map((lemma, entry) => encodeLemma(lemma, lexicon.forms[entry]));
  const lines = [
    { format: FORMAT, version: VERSION, info },
    { ...model, lexicon: { ...lexicon, lemmas } },
  ];
  const parts = [
    new TextEncoder().encode(lines.map((line) => `${JSON.stringify(line)}\n`).join("")),
    classifiers.token,
    classifiers.sentence,
    classifiers.expansion,
    ...matrices.flatMap(({ steps, values }) => [new Uint8Array(steps.slice().buffer), values]),
  ];
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((offset, part) => (bytes.set(part, offset), offset + part.length), 0);
  return gzipSync(bytes, { level: 9, mtime: 0 }) as Uint8Array<ArrayBuffer>;
}

function assert(condition: boolean, description: string): void {
  if (!condition) throw new Error(`Invalid ${description}.`);
}

function decompress(file: Uint8Array): Uint8Array {
  const trailer = new DataView(file.buffer, file.byteOffset + file.length - 8, 8);
  const [checksum, byteCount] = [trailer.getInt32(0, true), trailer.getUint32(4, true)];
  assert(byteCount <= MAX_BYTE_COUNT, "size");
  // fflate does not verify the checksum.
  const bytes = gunzipSync(file, { out: new Uint8Array(byteCount) });
  assert(crc32.buf(bytes) === checksum, "checksum");
  return bytes;
}

function decodeModel(bytes: Uint8Array): Model {
  let offset = 0;
  const readBytes = (length: number) => {
    assert(length > 0 && offset + length <= bytes.length, "length");
    return bytes.slice(offset, (offset += length)).buffer;
  };
  const readLine = (): unknown =>
    JSON.parse(new TextDecoder().decode(readBytes(bytes.indexOf(10, offset) + 1 - offset)));
  const description = readLine();
  const { version } = descriptionSchema.pick({ format: true, version: true }).parse(description);
  if (version > VERSION)
    throw new CarrelError(
      "INVALID_ANNOTATOR",
      t`The model was made by a later version of Carrel. Update Carrel to use it.`,
      { version },
    );
  const { info } = descriptionSchema.parse(description);
  const tables = tablesSchema.parse(readLine());
  const { vocabulary, lexicon } = tables;
  const tagSet = new TagSet(vocabulary.tags);
  assert(tagSet.uposCount <= LIMITS.upos && tagSet.outputCount - tagSet.uposCount <= LIMITS.featureValues, "tags");
  assert(
    [lexicon.tagIds, lexicon.lemmas].every(({ length }) => length === lexicon.forms.length),
    "lexicon columns",
  );
  assert(
    lexicon.tagIds.every((tagId) => tagId < vocabulary.tags.length),
    "tag id",
  );
  lexicon.lemmas = lexicon.lemmas.map((code, entry) => decodeLemma(code, lexicon.forms[entry]));
  const [token, sentence, expansion] = Array.from({ length: 3 }, () => new Int8Array(readBytes(CLASSIFIER_SIZE)));
  const matrices = listMatrixShapes(tables.architecture, vocabulary, tagSet).map(([rowCount, columnCount]) => {
    const steps = new Float32Array(readBytes(4 * rowCount));
    assert(
      steps.every((step) => step > 0 && step <= MAX_STEP),
      "quantization step",
    );
    return { steps, values: new Int8Array(readBytes(rowCount * columnCount)) };
  });
  assert(offset === bytes.length, "length");
  return { info, ...tables, classifiers: { token, sentence, expansion }, matrices };
}

/** Validates the whole file, since users exchange models. */
export function readModel(file: Uint8Array): Model {
  try {
    return decodeModel(decompress(file));
  } catch (cause) {
    if (cause instanceof CarrelError) throw cause;
    const message = t`The file is not an annotation model of Carrel’s, or it is damaged. Get a new copy of it.`;
    throw new CarrelError("INVALID_ANNOTATOR", message, {}, { cause });
  }
}
