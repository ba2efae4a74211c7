// The file in which one coder gives their codebook and passages to another. docs/stored-format.md describes it.
import { t } from "@lingui/core/macro";
import * as z from "zod";
import type { ResolvedRequest } from "../../../api";
import { nonNegativeInteger } from "../../../api/common";
import { CarrelError } from "../../../api/errors";
import { joinNotes, type CodingEdit } from "../../../core/corpus/coding/chunks";
import { getCoder, getCoding, loadStoredPassages } from "../../../core/corpus/coding/passages";
import { DETACHED, type StoredCode, type StoredPassage } from "../../../core/corpus/coding/stored";
import type { Corpus } from "../../../core/corpus/corpus";
import { anchorPassages } from "../../../core/indexing/coding/anchors";
import { relocatePassages } from "../../../core/indexing/coding/relocation";
import { codeName, coderName, colour } from "../api";
import type { MergeReport } from "../api-results";
import { assertValidNesting, createCode, describeCodes, findCode } from "../codebook";

const FORMAT = "carrel-coding";
const VERSION = 1;

const passageSchema = z
  .object({
    code: z.string(),
    offset: nonNegativeInteger,
    lastOffset: nonNegativeInteger.nullable(),
    memo: z.string(),
    before: z.string(),
    quote: z.string(),
    after: z.string(),
  })
  .refine(
    ({ offset, lastOffset, quote }) =>
      lastOffset === null || (offset <= lastOffset && lastOffset - offset + 1 === quote.length),
  );

const fileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  coder: coderName,
  codes: z.array(z.object({ name: codeName, parent: z.string(), colour, definition: z.string(), memo: z.string() })),
  documents: z.array(
    z.object({
      name: z.string(),
      wordCount: nonNegativeInteger,
      textHash: z.string(),
      passages: z.array(passageSchema),
    }),
  ),
});
type CodingFile = z.output<typeof fileSchema>;

/** The file has no detached passages, since it must not pass on text that was removed from the corpus. */
export async function writeCodingFile(corpus: Corpus, coder: string, signal: AbortSignal): Promise<Blob> {
  const codes = describeCodes(getCoding(corpus).codes);
  const coderPassages = (await loadStoredPassages(corpus)).filter(
    (passage) => passage[0] !== DETACHED && getCoder(passage) === coder,
  );
  const documents: CodingFile["documents"] = [];
  for (const group of Map.groupBy(coderPassages, ([id]) => id).values()) {
    const anchored = await anchorPassages(corpus, group, signal);
    const { document: name, wordCount, textHash } = anchored[0][6]!;
    const passages = anchored.map(([, offset, codeId, lastOffset = null, , memo = "", anchor]) => {
      const { before, quote, after } = anchor!;
      return { code: codes.get(codeId)!.name, offset, lastOffset, memo, before, quote, after };
    });
    documents.push({ name, wordCount, textHash, passages });
  }
  const file: CodingFile = {
    format: FORMAT,
    version: VERSION,
    coder,
    codes: Array.from(codes.values(), ({ depth: _depth, ...code }) => code),
    documents,
  };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

const createInvalidFileError = (cause?: unknown) =>
  new CarrelError(
    "CODING_FILE_INVALID",
    t`This is not a coding file from this version of Carrel, or it is damaged. Nothing was changed. Ask for the file that “Exchange” under Coding saves.`,
    {},
    { cause },
  );

async function readCodingFile(file: Blob): Promise<CodingFile> {
  try {
    return fileSchema.parse(JSON.parse(await file.text()));
  } catch (cause) {
    throw createInvalidFileError(cause);
  }
}

/** A code that both have keeps its colour and parent, and gains the file's notes. A parent precedes its subcodes. */
function mergeCodebooks(existing: StoredCode[], fileCodes: CodingFile["codes"]) {
  const codes = [...existing];
  const idByName = new Map<string, string>();
  for (const { name, parent, definition, memo, ...properties } of fileCodes) {
    if (parent !== "" && !idByName.has(parent)) throw createInvalidFileError();
    const found = findCode(codes, name);
    const code = found ?? { ...createCode(codes, name), parent: idByName.get(parent), colour: properties.colour };
    codes[found ? codes.indexOf(found) : codes.length] = {
      ...code,
      definition: joinNotes(code.definition, definition) || undefined,
      memo: joinNotes(code.memo, memo) || undefined,
      isLabel: undefined,
    };
    idByName.set(name, code.id);
  }
  return { codes: assertValidNesting(codes), idByName };
}

export async function planFileMerge(
  corpus: Corpus,
  request: ResolvedRequest<"mergeCoding">,
  signal: AbortSignal,
): Promise<{ edit: CodingEdit; report: MergeReport }> {
  const file = await readCodingFile(request.file);
  const coder = request.coder ?? file.coder;
  const existingCodes = getCoding(corpus).codes;
  const { codes, idByName } = mergeCodebooks(existingCodes, file.codes);
  const incoming = file.documents.flatMap(({ name, passages, ...source }) =>
    passages.map(({ code, offset, lastOffset, memo, ...context }): StoredPassage => {
      if (!idByName.has(code)) throw createInvalidFileError();
      return [
        DETACHED,
        offset,
        idByName.get(code)!,
        lastOffset,
        coder,
        memo,
        { document: name, ...source, ...context },
      ];
    }),
  );
  const earlier = (await loadStoredPassages(corpus)).filter((passage) => getCoder(passage) === coder);
  if (earlier.length > 0 && incoming.length > 0 && request.onConflict === "reject")
    throw new CarrelError(
      "CODER_ALREADY_EXISTS",
      t`The corpus already has passages from the coder of this file. Choose whether to replace them, to add to them, or to use another name.`,
      { coder, passageCount: earlier.length },
    );
  const { attached, searchedCount, remaining } = await relocatePassages(
    corpus,
    [...corpus.documents.ids.keys()],
    incoming,
    signal,
  );
  const removed = request.onConflict === "replace" ? earlier : [];
  return {
    edit: { codes, removed, added: [...attached.map(([, passage]) => passage), ...remaining] },
    report: {
      coder,
      addedCodes: codes.slice(existingCodes.length).map(({ name }) => name),
      attachedCount: attached.length,
      searchedCount,
      detachedCount: remaining.length,
      replacedCount: removed.length,
    },
  };
}
