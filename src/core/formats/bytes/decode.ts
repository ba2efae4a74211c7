// Decodes bytes to text. A file is UTF-8 if it decodes as UTF-8. Otherwise its encoding is detected.
import { t } from "@lingui/core/macro";
import type { Encoding } from "../../../api/encodings.ts";
import { CarrelError } from "../../../api/errors.ts";
import { concatBytes, type Bytes } from "./chunks.ts";
import type { DecodedChunk } from "./decoded-chunk.ts";

interface Decoder {
  write(bytes: Bytes): string;
  end(): string | undefined;
}

interface DecodingReport {
  encoding?: string;
  notes?: string[];
}

function createUtf8Decoder(lastChunk?: DecodedChunk): Decoder {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
  let [hasText, isBetweenCharacters] = [false, true];
  return {
    write(bytes) {
      // Chromium decodes faster without `stream`, which is not needed after an ASCII character.
      const endsWithAscii = bytes.at(-1)! < 0x80;
      const text = decoder.decode(bytes, { stream: !endsWithAscii });
      if (isBetweenCharacters) lastChunk?.set(text, bytes);
      const hasByteOrderMark = !hasText && text.startsWith("\ufeff");
      [hasText, isBetweenCharacters] = [hasText || text !== "", endsWithAscii];
      return hasByteOrderMark ? text.slice(1) : text;
    },
    end: () => decoder.decode(),
  };
}

/** The user's `selected` encoding overrides the detected one, unless that is Unicode. */
async function createDetectedDecoder(bytes: Bytes, selected: Encoding | undefined, report: DecodingReport) {
  const { createDecoder, detectEncoding } = await import("./encoding.ts");
  const { encoding, isCertain } = detectEncoding(bytes);
  if (!encoding && !selected?.startsWith("utf-16")) {
    throw new CarrelError(
      "FILE_NOT_TEXT",
      t`The file is not text. It may be an image, a recording or a program. Export or transcribe its text first.`,
    );
  }
  report.encoding = encoding?.startsWith("utf-") ? encoding : (selected ?? encoding!);
  if (!selected && !isCertain) {
    report.notes?.push(t`The encoding is uncertain. If accented letters look wrong, choose the encoding.`);
  }
  return createDecoder(report.encoding, { fatal: true });
}

/** UTF-16, UTF-32, ISO-2022 and binary data can be valid UTF-8, but have a NUL or "ESC $" near their start. */
function hasControlBytes(bytes: Bytes): boolean {
  const head = bytes.subarray(0, 1024);
  return head.includes(0) || (head.includes(0x1b) && head.some((byte, i) => byte === 0x1b && bytes[i + 1] === 0x24));
}

/** Whether over three quarters of the non-ASCII characters are valid UTF-8, which a legacy encoding would garble. */
function isDamagedUtf8(bytes: Bytes): boolean {
  const characters = new TextDecoder().decode(bytes).replace(/\p{ASCII}/gu, "");
  return 4 * characters.replaceAll("\ufffd", "").length > 3 * characters.length;
}

/** Decodes `bytes`, or without them flushes the decoder. Returns undefined if they are invalid. */
function tryDecode(decoder: Decoder, bytes?: Bytes): string | undefined {
  try {
    return bytes ? decoder.write(bytes) : (decoder.end() ?? "");
  } catch {
    return undefined;
  }
}

async function* decodeStrictly(
  chunks: AsyncIterable<Bytes>,
  selected: Encoding | undefined,
  report: DecodingReport,
  lastChunk?: DecodedChunk,
): AsyncGenerator<string> {
  report.encoding = "utf-8";
  let decoder = createUtf8Decoder(lastChunk);
  // ASCII is the same in UTF-8 and the legacy encodings, so the decoder can be replaced until it returns a non-ASCII
  // character or reads a byte order mark.
  let isFinal = false;
  /** Until `isFinal`: the previous chunk, and the incomplete character at its end that the decoder has buffered. */
  let previous: Bytes = new Uint8Array(0);
  let buffered = previous;

  const decodeChunk = async (chunk?: Bytes): Promise<string> => {
    if (previous.length === 0 && chunk?.[0] === 0xef && chunk[1] === 0xbb && chunk[2] === 0xbf) isFinal = true;
    let text = tryDecode(decoder, chunk);
    isFinal ||= text === undefined && !selected && isDamagedUtf8(chunk ?? buffered);
    if (!isFinal && (text === undefined || (chunk && previous.length === 0 && hasControlBytes(chunk)))) {
      const rest = chunk ? [chunk] : [];
      [decoder, isFinal] = [await createDetectedDecoder(concatBytes([previous, ...rest]), selected, report), true];
      text = tryDecode(decoder, concatBytes([buffered, ...rest]));
    }
    if (text === undefined) {
      const encoding = report.encoding!;
      const advice = t`It may be damaged or mix encodings. Choose another encoding, or save it again as UTF-8.`;
      throw new CarrelError(
        "ENCODING_INVALID",
        t`The file has bytes that are not valid ${{ encoding: encoding.toUpperCase() }}. ${advice}`,
        { encoding },
      );
    }
    if (!isFinal && chunk) {
      previous = buffered.length > 0 ? concatBytes([buffered, chunk]) : chunk;
      buffered = previous.subarray(previous.findLastIndex((byte) => byte < 0x80) + 1);
      isFinal = text.length + buffered.length !== previous.length;
    }
    return text;
  };
  for await (const chunk of chunks) yield await decodeChunk(chunk);
  // The first flush may replace the decoder, and the second then flushes the new one.
  yield (await decodeChunk()) + (await decodeChunk());
}

export function normalizeNewlines(text: string): string {
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** Returns a function that decodes whole lines from anywhere in a file. It throws if they are not valid `encoding`. */
export async function createLinesDecoder(encoding: string): Promise<(lines: Bytes) => string> {
  const createDecoder = encoding === "utf-8" ? undefined : (await import("./encoding.ts")).createDecoder;
  return (lines) => {
    const decoder = createDecoder?.(encoding, { fatal: true }) ?? createUtf8Decoder();
    return normalizeNewlines(decoder.write(lines) + (decoder.end() ?? ""));
  };
}

/** Yields non-empty chunks of text, with every line ending as "\n". Sets `report.encoding`, and updates `lastChunk`. */
export async function* decodeText(
  chunks: AsyncIterable<Bytes>,
  selected: Encoding | undefined,
  report: DecodingReport,
  lastChunk?: DecodedChunk,
): AsyncGenerator<string> {
  let isAfterCarriageReturn = false;
  for await (const chunk of decodeStrictly(chunks, selected, report, lastChunk)) {
    if (!chunk) continue;
    const text = normalizeNewlines(isAfterCarriageReturn && chunk[0] === "\n" ? chunk.slice(1) : chunk);
    isAfterCarriageReturn = chunk.endsWith("\r");
    if (text) yield text;
  }
}
