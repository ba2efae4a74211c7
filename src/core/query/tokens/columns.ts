// Converts a shard's columns, which have a value per word, to columns with a value per token of a layout.
import { concatArrays } from "../../corpus/arrays";
import type { Column } from "../../corpus/corpus";
import type { TextRanges } from "../../corpus/ranges/text-ranges";
import { SPAN_FORM_COUNT, SpanFlag } from "../planning/plan";
import type { TokenColumn } from "../program";
import type { GapColumnValues, TokenLayout } from "./layout";

export type ColumnSource =
  /** `formOfMark` is as `MarkForms` describes. */
  | { kind: "attribute"; column: Column; formOfMark?: Uint32Array }
  | { kind: "gap"; column: GapColumnValues }
  | { kind: "spans"; ranges: TextRanges; mayOverlap: boolean };

const SPAN_FORMS = new Uint32Array(SPAN_FORM_COUNT).map((_, form) => form);

// Reused between calls, because the first access to new memory is slow.
let buffer = new Uint32Array(0);

function fillAttribute(codes: Uint32Array, layout: TokenLayout, source: ColumnSource & { kind: "attribute" }) {
  const { wordIndexes, markNumbers, markIds } = layout;
  const { codes: wordCodes, forms } = source.column;
  const separatorCode = forms.length;
  for (let token = 0; token < codes.length; token++) {
    const markNumber = markNumbers[token];
    codes[token] =
      markNumber === 0 ? wordCodes[wordIndexes[token]] : separatorCode + (markNumber > 0 ? 1 + markIds[token] : 0);
  }
  return concatArrays([forms, [0], source.formOfMark ?? []]);
}

/** A token has the gap before it, and the separator at the end of a document has its tail. */
function fillGaps(codes: Uint32Array, { wordIndexes, segments }: TokenLayout, column: GapColumnValues) {
  for (let token = 0; token < codes.length; token++) codes[token] = column.codes[wordIndexes[token]] ?? 0;
  for (const { row, endToken, hasTail } of segments) if (hasTail) codes[endToken] = column.forms.length + row;
  return concatArrays([column.forms, column.tailForms]);
}

function fillSpans(codes: Uint32Array, ranges: Uint32Array) {
  codes.fill(0);
  for (let edge = 0; edge < ranges.length; edge += 2) {
    const [start, end] = [ranges[edge], ranges[edge + 1]];
    for (let token = start; token < end; token++) codes[token] |= SpanFlag.IS_INSIDE;
    codes[start] |= SpanFlag.IS_FIRST;
    codes[end - 1] |= SpanFlag.IS_LAST;
    codes[end] |= SpanFlag.FOLLOWS_LAST;
  }
  return SPAN_FORMS;
}

/** The columns are valid until the next call on this thread. */
export function createTokenColumns(layout: TokenLayout, sources: Map<string, ColumnSource>): Map<string, TokenColumn> {
  const { length } = layout;
  if (buffer.length < sources.size * length) buffer = new Uint32Array(sources.size * length);
  const fillColumn = (codes: Uint32Array, source: ColumnSource) => {
    if (source.kind === "attribute") return fillAttribute(codes, layout, source);
    if (source.kind === "gap") return fillGaps(codes, layout, source.column);
    return fillSpans(codes, layout.locateRanges(source.ranges, source.mayOverlap));
  };
  return new Map(
    Array.from(sources, ([name, source], i) => {
      const codes = buffer.subarray(i * length, (i + 1) * length);
      return [name, { codes, forms: fillColumn(codes, source) }];
    }),
  );
}
