// The page's part of `importFiles`.
import type { CallOptions } from "../../api/common";
import type { ImportFile } from "./api";

/** Fewer files take no noticeable time to send. */
const MIN_PACKED_FILES = 200;

const isPickedFile = (file?: Partial<ImportFile>) => file?.data instanceof File && file.range === undefined;

export async function sendWithPackedFiles(
  request: unknown,
  send: (request: unknown) => Promise<unknown>,
  options: CallOptions = {},
): Promise<unknown> {
  const { files } = (request ?? {}) as { files?: ImportFile[] };
  if (!Array.isArray(files) || files.length < MIN_PACKED_FILES || !files.every(isPickedFile)) return send(request);
  // The caller may change its request while the files are read.
  const [rest, picked] = [{ ...(request as object) }, files.slice()];
  const { packSmallFiles } = await import("./pack-files");
  return send({ ...rest, files: await packSmallFiles(picked, options) });
}
