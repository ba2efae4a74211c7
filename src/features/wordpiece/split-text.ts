// One text's pieces, and the changes that normalisation made to it.
import type { SplitText } from "./api";
import { createNormaliser } from "../../core/text/pieces/normalise";
import type { PieceSplitter } from "../../core/text/pieces/splitter";

export function splitText(splitter: PieceSplitter, text: string): SplitText {
  const { pieces, prefix, unknown, reserved, normalising } = splitter.vocabulary;
  const located = splitter.locate(text);
  const isReservedText = new Uint8Array(text.length);
  for (const { id, start, end } of located)
    if (reserved.includes(id) && text.slice(start, end) === pieces[id]) isReservedText.fill(1, start, end);
  const changes = [];
  for (const { start, end, normal } of createNormaliser(normalising)(text)) {
    const unspaced = normal.replaceAll(" ", "");
    if (normal !== " " && unspaced !== text.slice(start, end) && !isReservedText[start])
      changes.push({ start, end, normal: unspaced });
  }
  return {
    text,
    pieces: located.map(({ id, start, end }, i) => ({
      id,
      piece: pieces[id],
      start,
      end,
      goesOn: i > 0 && prefix !== "" && pieces[id].startsWith(prefix),
      unknown: id === unknown,
    })),
    changes,
  };
}
