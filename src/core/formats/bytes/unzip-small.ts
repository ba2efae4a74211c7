// Extracts a small member of a zip file in one call. The streams of zip.js take a millisecond for each member.
import CRC32 from "crc-32";
import { inflateSync } from "fflate";
import type { Bytes } from "./chunks.ts";
import type { Source } from "./source.ts";

type ReadRange = (source: Source, offset: number, length: number) => Promise<Bytes>;

/** A local header ends with the lengths of the name and the extra field that follow it, as two Uint16. */
const HEADER_BYTES = 30;

/** Throws if the member's CRC-32 or size is wrong. */
export async function* extractSmallMember(source: Source, readRange: ReadRange): AsyncGenerator<Bytes> {
  const { offset, length, isDeflated, crc32 } = source.zip!;
  const header = await readRange(source, offset, HEADER_BYTES);
  const start = offset + HEADER_BYTES + header[26] + 256 * header[27] + header[28] + 256 * header[29];
  const stored = await readRange(source, start, length);
  // The extra byte shows whether the content is longer than the directory says.
  const bytes = isDeflated && length > 0 ? inflateSync(stored, { out: new Uint8Array(source.size + 1) }) : stored;
  if (bytes.length !== source.size || CRC32.buf(bytes) !== (crc32 | 0)) throw new Error("The CRC-32 or size is wrong.");
  yield bytes;
}
