import type { Recognition } from "../scans/recognition.ts";

/** One file to read: a user's file or an archive member. It can be sent to a worker. */
export interface Source {
  path: string;
  /** The uncompressed size in bytes. For a gzip file it is an estimate. */
  size: number;
  /** The file, or a blob that contains it among others. */
  data: Blob;
  /** For a tar member or a packed file, its byte offset in `data`. */
  start?: number;
  /** For a zip member, its index in the central directory, its header's offset in `data` and its compressed size. */
  zip?: { page: ZipPage; index: number; offset: number; length: number; isDeflated: boolean; crc32: number };
  gzip?: true;
  /** For a scan, the results of OCR. */
  recognition?: Recognition;
  /** For a text in several files, those files. The first decides the format, and its reader opens the others. */
  related?: Source[];
}

/** Returns one source for a text in several files. */
export function joinSources(path: string, related: Source[]): Source {
  return { path, size: related.reduce((sum, { size }) => sum + size, 0), data: new Blob(), related };
}

/** The members of a zip file whose directory entries a thread keeps in memory together. */
export interface ZipPage {
  id: string;
  indexes: Uint32Array;
}

/** Returns the extension in lower case and without the dot, ignoring a final ".gz". */
export function getExtension(path: string): string {
  return /\.([^./]+?)(?:\.gz)?$/i.exec(path)?.[1].toLowerCase() ?? "";
}
