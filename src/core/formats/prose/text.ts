import { alignChunksToLines } from "../bytes/lines.ts";
import type { FormatReader } from "../input.ts";
import { rejoinHyphenatedChunks } from "./hyphens.ts";

export const readText: FormatReader = async function* ({ textChunks, options, lastChunk }, sink) {
  sink.startDocument();
  const lines = alignChunksToLines(textChunks, "split");
  for await (const text of options.rejoinHyphens ? rejoinHyphenatedChunks(lines) : lines) {
    sink.addText(text, lastChunk.findUtf8(text));
    yield;
  }
};
