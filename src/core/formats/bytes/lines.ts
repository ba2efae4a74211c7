import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors.ts";

/** The maximum length of a row, a line of data or a JSON file. V8 limits a string to 2^29 characters. */
export const MAX_STRING_LENGTH = 2 ** 28;

/**
 * Yields the text in chunks that end with a newline, except the last. With "throw", a line longer than
 * `MAX_STRING_LENGTH` is an error. With "split", which suits running text, a long line is yielded in parts.
 */
export async function* alignChunksToLines(
  textChunks: AsyncIterable<string>,
  onLongLine: "throw" | "split",
): AsyncGenerator<string> {
  let rest = "";
  for await (const text of textChunks) {
    const end = text.lastIndexOf("\n") + 1;
    if (end > 0) yield rest + text.slice(0, end);
    rest = end > 0 ? text.slice(end) : rest + text;
    if (onLongLine === "split" && rest.length > 2 ** 20) {
      yield rest;
      rest = "";
    }
    if (rest.length > MAX_STRING_LENGTH) {
      throw new CarrelError(
        "LIMIT_EXCEEDED",
        t`The file has a line longer than the limit of 256 MB. Check that it is read in the right format.`,
        { limit: "lineLength", max: MAX_STRING_LENGTH },
      );
    }
  }
  if (rest) yield rest;
}

/** Yields batches of lines, without their newlines. */
export async function* readLineBatches(textChunks: AsyncIterable<string>): AsyncGenerator<string[]> {
  for await (const text of alignChunksToLines(textChunks, "throw")) {
    const lines = text.split("\n");
    if (text.endsWith("\n")) lines.pop();
    yield lines;
  }
}

/** `line.split("\t")`, without the call into the runtime that makes it slow for short lines. */
export function splitAtTabs(line: string): string[] {
  const cells: string[] = [];
  let start = 0;
  for (let index = 0; index < line.length; index++) {
    if (line.charCodeAt(index) !== 9) continue;
    cells.push(line.slice(start, index));
    start = index + 1;
  }
  cells.push(line.slice(start));
  return cells;
}
