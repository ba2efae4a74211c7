// Opens a source: detects its format and builds the input for that format's reader.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors.ts";
import { SIGNED_FORMATS } from "../../api/formats.ts";
import type { FileReport, ReadOptions } from "../../api/read-options.ts";
import type { ZipPackage } from "./archives/package.ts";
import { extractBlob, readChunks, peekFirst, type Bytes } from "./bytes/chunks.ts";
import { decodeText } from "./bytes/decode.ts";
import { DecodedChunk } from "./bytes/decoded-chunk.ts";
import { detectSignature, type FileSignature } from "./bytes/signature.ts";
import type { Source } from "./bytes/source.ts";
import { detectFormat } from "./detect-format.ts";
import { detectMail } from "./mail/detect-mail.ts";
import { isImageSource } from "./scans/recognition.ts";
import type { Sink } from "./sink.ts";

export interface ReaderInput {
  source: Source;
  options: ReadOptions;
  /** Readers fill it in as they read. */
  report: FileReport;
  /** For a text file, the first chunk. `textChunks` yields every chunk, including this one. */
  head: string;
  textChunks: AsyncGenerator<string>;
  lastChunk: DecodedChunk;
  /** The zip container of a DOCX, ODT, EPUB or XLSX file. */
  zipPackage?: ZipPackage;
  /** Source bytes read so far. */
  consumedBytes: number;
  close(): Promise<unknown>;
}

/** Yields its progress periodically: a proportion from 0 to 1, or undefined if `input.consumedBytes` measures it. */
export type FormatReader = (input: ReaderInput, sink: Sink) => AsyncGenerator<number | void, void>;

const UNSUPPORTED_FORMAT_MESSAGES = {
  project: t`The file is a Carrel project file, not a text. Open it as a project.`,
  "other archive": t`The file is a 7z, RAR, xz, bzip2 or Zstandard archive, which Carrel cannot read. Unpack it first.`,
};

/** Creates the error for a file whose signature no reader handles. */
function createSignatureError(signature: Exclude<FileSignature, "rtf" | "office" | "pdf">): CarrelError {
  if (signature === "zip" || signature === "gzip" || signature === "tar") {
    const extension = signature === "gzip" ? ".gz" : `.${signature}`;
    return new CarrelError(
      "ARCHIVE_EXTENSION_MISSING",
      t`The file is a ${signature} archive, not a document in a supported format. Give it the extension ${extension}.`,
      { format: signature, extension },
    );
  }
  return new CarrelError("FORMAT_UNSUPPORTED", UNSUPPORTED_FORMAT_MESSAGES[signature], { format: signature });
}

/** Bytes decoded at a time. The first chunk is large, for format detection; later ones fit in the CPU cache. */
export const CHUNK_BYTES = { first: 2 ** 17, later: 2 ** 15 };
/** Uncompressed bytes. A package's XML is streamed, so this limit only stops decompression bombs. */
const MAX_PACKAGE_BYTES = 2 ** 32;

export async function openInput(source: Source, options: ReadOptions): Promise<ReaderInput> {
  const rawChunks = readChunks(source);
  const [firstChunk, chunks] = await peekFirst(rawChunks);
  async function* splitAndCountChunks(): AsyncGenerator<Bytes> {
    for await (const chunk of chunks) {
      for (let start = 0, end = 0; start < chunk.length;) {
        const isFirst = input.consumedBytes === 0;
        let slice = chunk.subarray(start, (end += isFirst ? CHUNK_BYTES.first : CHUNK_BYTES.later));
        // A chunk of whole lines reaches the sink without being copied or encoded again.
        if (!isFirst && end < chunk.length && report.encoding === "utf-8")
          slice = slice.subarray(0, slice.lastIndexOf(0x0a) + 1 || slice.length);
        start += slice.length;
        input.consumedBytes += slice.length;
        yield slice;
      }
    }
  }
  const report: FileReport = { path: source.path, format: "text", notes: [] };
  const lastChunk = new DecodedChunk();
  const textChunks = decodeText(splitAndCountChunks(), options.encoding, report, lastChunk);
  const input: ReaderInput = {
    source,
    options,
    report,
    head: "",
    textChunks,
    lastChunk,
    consumedBytes: 0,
    close: () => rawChunks.return(undefined),
  };
  try {
    const signature = firstChunk && detectSignature(firstChunk);
    const mailFormat = firstChunk && !signature ? detectMail(source.path, firstChunk, options) : undefined;
    if (signature === "pdf" || signature === "rtf") {
      report.format = signature;
    } else if (isImageSource(source)) {
      report.format = "image";
    } else if (mailFormat) {
      report.format = mailFormat;
    } else if (signature === "office") {
      report.format = await (await import("./office/compound-file.ts")).detectCompoundFormat(input);
    } else if (signature === "zip") {
      const { ZipPackage } = await import("./archives/package.ts");
      input.zipPackage = await ZipPackage.open(await extractBlob(source));
      const format = ZipPackage.detectFormat(input.zipPackage.paths);
      if (!format) throw createSignatureError(signature);
      if (input.zipPackage.size > MAX_PACKAGE_BYTES) {
        throw new CarrelError(
          "LIMIT_EXCEEDED",
          t`The document unpacks to more than the limit of 4 GB. Split it into smaller files.`,
          { limit: "packageBytes", max: MAX_PACKAGE_BYTES },
        );
      }
      report.format = format === "odt" && (await input.zipPackage.isSpreadsheet()) ? "ods" : format;
    } else if (signature) {
      throw createSignatureError(signature);
    } else {
      [input.head = "", input.textChunks] = await peekFirst(textChunks);
      report.format = input.head ? detectFormat((source.related?.[0] ?? source).path, input.head, options) : "text";
      if (SIGNED_FORMATS.has(report.format)) {
        report.notes.push(t`It is not ${{ format: report.format.toUpperCase() }}, so it was read as what it holds.`);
        report.format = detectFormat("", input.head, { ...options, format: undefined });
      }
    }
    return input;
  } catch (error) {
    await input.close();
    throw error;
  }
}
