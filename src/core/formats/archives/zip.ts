// Lists a zip file's members. They are extracted later, by the worker that receives them.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors.ts";
import { TimeSlicer } from "../../common/time-slicing.ts";
import { compareCodePoints } from "../../text/comparators.ts";
import { concatBytes, type Bytes } from "../bytes/chunks.ts";
import type { Source, ZipPage } from "../bytes/source.ts";
import { listZipEntries } from "../bytes/unzip.ts";

const STORED = 0;
const DEFLATED = 8;

/** A zip.js entry takes about 2 kB, so a thread holds at most 100 MB of them for a page. */
const MEMBERS_PER_PAGE = 50_000;

/** Windows writes names in the system's OEM code page, without recording which one. */
const OEM_CODE_PAGES = "cp437 cp737 cp850 cp852 cp857 cp866 cp932 cp949 big5 gb18030".split(" ");

export type ArchiveMember = Source | { path: string; reason: string };

/** All legacy names of an archive have one encoding, which is detected from them together. */
async function decodeLegacyNames(names: Bytes[]): Promise<string[]> {
  const { createDecoder, detectEncoding } = await import("../bytes/encoding.ts");
  const lines = concatBytes(names.flatMap((name) => [name, Uint8Array.of(0x0a)]));
  const { encoding = "cp437" } = detectEncoding(lines, OEM_CODE_PAGES);
  return names.map((name) => createDecoder(encoding, { fatal: false }).write(name));
}

async function listFiles(data: Blob, checkSize?: (byteCount: number) => void) {
  const files = [];
  const entries = listZipEntries(data);
  const slicer = new TimeSlicer();
  for (;;) {
    if (slicer.isExpired) await slicer.yield();
    const { done, value } = await entries.next().catch((cause: unknown) => {
      throw new CarrelError(
        "FILE_CORRUPT",
        t`The file is damaged or incomplete: its zip directory cannot be read. Download or save it again.`,
        {},
        { cause },
      );
    });
    if (done) return files;
    const [index, { filename, rawFilename, filenameUTF8, encrypted, compressionMethod, ...entry }] = value;
    const isLegacy = !filenameUTF8 && !entry.extraFieldUnicodePath?.valid && rawFilename.some((byte) => byte >= 0x80);
    checkSize?.(entry.uncompressedSize);
    files.push({
      path: filename,
      legacyName: isLegacy ? (rawFilename as Bytes) : undefined,
      size: entry.uncompressedSize,
      location: {
        index,
        offset: entry.offset,
        length: entry.compressedSize,
        isDeflated: compressionMethod === DEFLATED,
        crc32: entry.crc32!,
      },
      encrypted,
      compressionMethod,
    });
  }
}

/** Returns files only, with paths relative to the archive. `checkSize` gets each uncompressed size and may throw. */
export async function listZipMembers(data: Blob, checkSize?: (byteCount: number) => void): Promise<ArchiveMember[]> {
  const files = await listFiles(data, checkSize);
  const legacyFiles = files.filter(({ legacyName }) => legacyName);
  if (legacyFiles.length > 0) {
    (await decodeLegacyNames(legacyFiles.map(({ legacyName }) => legacyName!))).forEach(
      (name, i) => (legacyFiles[i].path = name),
    );
  }
  for (const file of files) file.path = file.path.replaceAll("\\", "/");
  // Files are imported in the order of their paths, so consecutive ones share a page.
  files.sort((a, b) => compareCodePoints(a.path, b.path));

  let page: ZipPage;
  return files.map(({ path, size, location, encrypted, compressionMethod }, rank) => {
    if (rank % MEMBERS_PER_PAGE === 0) {
      const indexes = Uint32Array.from(files.slice(rank, rank + MEMBERS_PER_PAGE), (file) => file.location.index);
      page = { id: crypto.getRandomValues(new Uint32Array(4)).join(), indexes };
    }
    if (encrypted) return { path, reason: t`The file is password-protected in its archive. Unpack the archive first.` };
    if (compressionMethod !== STORED && compressionMethod !== DEFLATED) {
      return { path, reason: t`The file is compressed by a method other than Deflate. Unpack the archive first.` };
    }
    return { path, size, data, zip: { page, ...location } };
  });
}
