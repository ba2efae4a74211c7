// Lists the sources in the user's files: expands archives and omits system files.
import { plural, t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors.ts";
import type { ReadOptions } from "../../api/read-options.ts";
import type { ArchiveMember } from "./archives/zip.ts";
import { extractBlob, readBlobBytes, readChunks } from "./bytes/chunks.ts";
import { detectSignature } from "./bytes/signature.ts";
import { getExtension, type Source } from "./bytes/source.ts";
import { FORMAT_BY_EXTENSION } from "./detect-format.ts";

export { prefetchSources } from "./bytes/prefetch.ts";
export type { Source };

export interface SourceListing {
  sources: Source[];
  skipped: { path: string; reason: string }[];
}

/** Limits for one top-level archive, including nested ones. `ratio` applies only beyond 1 GB uncompressed. */
const ARCHIVE_LIMITS = { depth: 4, gigabytes: 32, ratio: 500, members: 2_000_000 };

const ARCHIVE_EXTENSION = /\.(zip|tar|tgz|gz|gzip)$/i;
const SYSTEM_FILE = new RegExp(
  String.raw`(^|/)((__MACOSX|\.git|\.svn|\.hg|\.Trash(es|-\d+)?|\.Spotlight-V100|\.fseventsd|\.AppleDouble|` +
    String.raw`\.ipynb_checkpoints|\$RECYCLE\.BIN|System Volume Information)/|` +
    String.raw`(\.DS_Store|\.localized|\.directory|\.git(ignore|keep|attributes)|(eh)?Thumbs\.db|desktop\.ini|Icon\r|` +
    String.raw`(\._|~\$|\.~lock\.)[^/]*)$)`,
  "i",
);
/** The number of files without a known extension whose signatures are read concurrently. */
const PROBE_CONCURRENCY = 64;

/** Adds `byteCount` uncompressed bytes to an archive's total, and throws if that exceeds a limit. */
type SizeCheck = (byteCount: number) => void;

function createSizeError(limit: string, max: number, message: string): CarrelError {
  return new CarrelError("LIMIT_EXCEEDED", `${message} ${t`Unpack only the part you need.`}`, { limit, max });
}

function createSizeCheck(compressedBytes: number, signal?: AbortSignal): SizeCheck {
  const { gigabytes, ratio, members } = ARCHIVE_LIMITS;
  let [totalBytes, callCount] = [0, 0];
  return (byteCount) => {
    signal?.throwIfAborted();
    totalBytes += byteCount;
    if (totalBytes > gigabytes * 2 ** 30)
      throw createSizeError(
        "archiveBytes",
        gigabytes * 2 ** 30,
        t`The archive unpacks to more than the limit of ${gigabytes} GB.`,
      );
    if (totalBytes > 2 ** 30 && totalBytes > ratio * compressedBytes)
      throw createSizeError(
        "archiveRatio",
        ratio,
        t`The archive unpacks to more than the limit of ${ratio} times its size.`,
      );
    if (++callCount > members)
      throw createSizeError(
        "archiveMembers",
        members,
        t`The archive unpacks to more than the limit of ${plural(members, { one: "# file", other: "# files" })}.`,
      );
  };
}

async function createGzipSource(path: string, data: Blob): Promise<Source> {
  const trailer = await data.slice(-4).arrayBuffer();
  let size = trailer.byteLength === 4 ? new DataView(trailer).getUint32(0, true) : 0;
  // The trailer holds the size modulo 4 GB. A file large enough to overflow it is assumed to compress at least 2:1.
  while (data.size > 2 ** 26 && size < 2 * data.size && size + 2 ** 32 < 40 * data.size) size += 2 ** 32;
  // Zero padding, or a short last member of several, makes the trailer's size too small.
  return { path, size: Math.max(size, data.size), data, gzip: true };
}

async function readSignature(source: Source) {
  for await (const chunk of readChunks(source)) return detectSignature(chunk);
  return undefined;
}

/** Adds `file` to `listing` or, if it is an archive, its members. `depth` is the number of enclosing archives. */
async function addFile(file: Source, listing: SourceListing, checkSize: SizeCheck, depth: number): Promise<void> {
  const { path } = file;
  const data = await extractBlob(file, checkSize);
  let source: Source = { path, size: data.size, data };
  let signature = detectSignature(await readBlobBytes(data.slice(0, 512)));
  if (signature === "gzip") signature = await readSignature((source = await createGzipSource(path, data)));
  if (/\.(tar|tgz|tar\.gz)$/i.test(path)) signature ??= "tar";
  if (signature !== "zip" && signature !== "tar") {
    if (source.gzip) checkSize(source.size);
    return void listing.sources.push(source);
  }
  if (depth === ARCHIVE_LIMITS.depth) {
    throw new CarrelError(
      "LIMIT_EXCEEDED",
      t`The archive is nested inside ${depth} archives, which is the limit. Unpack the outer ones first.`,
      { limit: "archiveDepth", max: depth },
    );
  }

  let members: ArchiveMember[] = [];
  if (signature === "tar") {
    for await (const member of (await import("./archives/tar.ts")).listTarMembers(source, checkSize))
      members.push(member);
  } else {
    members = await (await import("./archives/zip.ts")).listZipMembers(await extractBlob(source, checkSize), checkSize);
    const { ZipPackage } = await import("./archives/package.ts");
    if (ZipPackage.detectFormat(members.map((member) => member.path))) return void listing.sources.push(source);
  }
  if (members.length === 0) throw new CarrelError("ARCHIVE_EMPTY", t`The archive is empty.`);
  for (const member of members) {
    member.path = `${path}/${member.path.replace(/^(\.{0,2}\/)+/, "")}`;
    if (SYSTEM_FILE.test(member.path)) continue;
    if ("reason" in member) listing.skipped.push(member);
    else if (ARCHIVE_EXTENSION.test(member.path)) await addOrSkipFile(member, listing, checkSize, depth + 1);
    else listing.sources.push(member);
  }
}

async function addOrSkipFile(file: Source, listing: SourceListing, checkSize: SizeCheck, depth: number): Promise<void> {
  try {
    await addFile(file, listing, checkSize, depth);
  } catch (error) {
    listing.skipped.push({ path: file.path, reason: (error as Error).message });
    // Rethrows if a size limit was exceeded, which fails the whole archive and not only this member.
    if (depth > 0) checkSize(0);
  }
}

/** Joins the XML files that make up one text, such as a book's pages. Keeps the order of `sources`. */
export async function groupXmlSources(
  sources: Source[],
  options: ReadOptions,
  signal?: AbortSignal,
): Promise<SourceListing> {
  const xmlSources = sources.filter(({ path }) =>
    /^(xml|tei|alto|page)$/.test(FORMAT_BY_EXTENSION.get(getExtension(path)) ?? ""),
  );
  if (xmlSources.length === 0 || sources.length === 1) return { sources, skipped: [] };
  return (await import("./linked/group-sources.ts")).groupSources(sources, xmlSources, options, signal);
}

/** Returns one source for each plain file and each archive member, in no particular order. */
export async function listSources(
  files: { path: string; data: Blob; range?: [number, number] }[],
  signal?: AbortSignal,
): Promise<SourceListing> {
  const listing: SourceListing = { sources: [], skipped: [] };
  const unidentified: Source[] = [];
  for (const { path, data, range } of files) {
    if (SYSTEM_FILE.test(path)) continue;
    const hasKnownExtension = FORMAT_BY_EXTENSION.has(getExtension(path)) && !ARCHIVE_EXTENSION.test(path);
    const source = range ? { path, size: range[1] - range[0], data, start: range[0] } : { path, size: data.size, data };
    (hasKnownExtension ? listing.sources : unidentified).push(source);
  }
  const probeFile = async (file: Source): Promise<SourceListing> => {
    const result: SourceListing = { sources: [], skipped: [] };
    await addOrSkipFile(file, result, createSizeCheck(file.size, signal), 0);
    const failure = result.skipped.find(({ path }) => path === file.path);
    return failure ? { sources: [], skipped: [failure] } : result;
  };
  for (let start = 0; start < unidentified.length; start += PROBE_CONCURRENCY) {
    for (const { sources, skipped } of await Promise.all(
      unidentified.slice(start, start + PROBE_CONCURRENCY).map(probeFile),
    )) {
      for (const source of sources) listing.sources.push(source);
      for (const skip of skipped) listing.skipped.push(skip);
    }
    signal?.throwIfAborted();
  }
  return listing;
}
