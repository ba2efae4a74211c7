import type { FileReport, ReadOptions } from "../../api/read-options";
import { readDocuments } from "../formats/read";
import type { Sink } from "../formats/sink";
import type { Source } from "../formats/sources";

/** Reads a file into `sink` and returns its report, or undefined as soon as `shouldContinue` returns false. */
export async function readWhile(
  source: Source,
  sink: Sink,
  options: ReadOptions,
  shouldContinue: (bytes: number) => boolean | Promise<boolean>,
  onOpen?: (report: FileReport) => void,
): Promise<FileReport | undefined> {
  const reader: AsyncGenerator<number, FileReport | undefined> = readDocuments(source, sink, options, onOpen);
  try {
    for (;;) {
      const step = await reader.next();
      if (step.done) return step.value;
      if (!(await shouldContinue(step.value))) return undefined;
    }
  } finally {
    await reader.return(undefined);
  }
}
