// The attributes of spans across a corpus's shards, typed and ordered as metadata fields are.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../../api/errors";
import type { Corpus } from "../corpus";
import type { StoredSpan } from "../manifest";
import { ALL_MARKS, UNKNOWN_MARKS, type TextRanges } from "../ranges/text-ranges";
import { getShardSpans, isCodingKind, listSpanKinds } from "../spans";
import { getFieldKey } from "./field-names";
import { getFields, rankValues, type TypedField } from "./fields";
import { findMatchingFormats, ValueFormat } from "./value-formats";
import { createProfile } from "./value-profiles";

/** An attribute of the spans of one kind. */
export interface SpanField {
  span: string;
  field: string;
}

/** Visits the stored spans of `kind` in corpus order. */
async function visitSpans(corpus: Corpus, kind: string, visit: (span: StoredSpan, document: number) => void) {
  for (const shard of corpus.manifest.shards.keys()) {
    for (const span of await getShardSpans(corpus, shard, kind))
      visit(span, corpus.shardDocumentStarts[shard] + span[0]);
  }
}

/** Returns all stored spans of `kind`, in order of opening. Unlike a selection's ranges, they may overlap. */
export function getSpanRanges(corpus: Corpus, kind: string): Promise<TextRanges> {
  return corpus.memoize(["span ranges", kind], async () => {
    const { starts, lengths } = corpus.documents;
    const [documents, edges, marks]: number[][] = [[], [], []];
    await visitSpans(corpus, kind, ([, start, end, , startMarks, endMarks], document) => {
      documents.push(document);
      edges.push(starts[document] + start, starts[document] + end);
      marks.push(
        startMarks ?? (start === 0 ? 0 : UNKNOWN_MARKS),
        endMarks ?? (end === lengths[document] && end > start ? ALL_MARKS : UNKNOWN_MARKS),
      );
    });
    return { documents: Uint32Array.from(documents), edges: Uint32Array.from(edges), marks: Uint32Array.from(marks) };
  });
}

/** Returns the names of the attributes that any span of `kind` has, in order of first appearance. */
export function listSpanAttributes(corpus: Corpus, kind: string): Promise<string[]> {
  return corpus.memoize(["span attribute names", kind], async () => {
    if (isCodingKind(corpus.manifest, kind)) return ["code", "coder"];
    const names = new Set<string>();
    await visitSpans(corpus, kind, ([, , , attributes]) => {
      for (const name in attributes) names.add(name);
    });
    return [...names];
  });
}

/** Span `i` of `getSpanRanges` has the value `rawValues[codes[i]]`, as written. Code 0 is "". */
export function getRawSpanColumn(corpus: Corpus, kind: string, name: string) {
  return corpus.memoize(["raw span column", kind, name], async () => {
    const codeByRawValue = new Map([["", 0]]);
    const codes: number[] = [];
    await visitSpans(corpus, kind, ([, , , attributes]) => {
      const rawValue = attributes && Object.hasOwn(attributes, name) ? attributes[name].trim() : "";
      if (!codeByRawValue.has(rawValue)) codeByRawValue.set(rawValue, codeByRawValue.size);
      codes.push(codeByRawValue.get(rawValue)!);
    });
    return { rawValues: [...codeByRawValue.keys()], codes: Uint32Array.from(codes) };
  });
}

/** Prefers the exact spelling, and otherwise ignores letter case. */
const findName = (names: string[], name: string) =>
  names.includes(name) ? name : names.find((other) => getFieldKey(other) === getFieldKey(name));

/** Returns the corpus's own spelling of a kind of span or type of division. Throws if it has none. */
export function resolveSpanName({ manifest }: Corpus, span: string): string {
  const kinds = listSpanKinds(manifest);
  const kind = findName(kinds, span);
  if (kind !== undefined) return kind;
  throw new CarrelError(
    "SPAN_NOT_FOUND",
    t`"${{ name: manifest.name }}" has no "${span}" spans. It has: ${{ kinds: kinds.join(", ") }}.`,
    {
      corpus: manifest.name,
      span,
      available: kinds,
    },
  );
}

/** Returns the corpus's own spelling of both names. Throws if it lacks either. */
async function resolveSpanField(corpus: Corpus, { span, field }: SpanField): Promise<SpanField> {
  const { name: corpusName } = corpus.manifest;
  const kind = resolveSpanName(corpus, span);
  const available = await listSpanAttributes(corpus, kind);
  const name = findName(available, field);
  if (name !== undefined) return { span: kind, field: name };
  const hint = available.length > 0 ? t`They have: ${{ available: available.join(", ") }}.` : t`They have none.`;
  throw new CarrelError(
    "FIELD_NOT_FOUND",
    t`The "${kind}" spans of "${corpusName}" have no attribute "${field}". ${{ advice: hint }}`,
    { corpus: corpusName, span: kind, field, available },
  );
}

/** An attribute for every span of `kind`: that of span `i` is `values[ranks[i]]`. Values ascend, and the first is "". */
export interface SpanColumn {
  kind: string;
  field: TypedField;
  values: (string | number)[];
  spans: TextRanges;
  ranks: Uint32Array;
  /** The rank of each code of `getRawSpanColumn`. */
  rankByCode: number[];
}

/** Infers the type of an attribute from all its values, by the rules for a metadata field. */
export function getSpanFieldType(corpus: Corpus, kind: string, name: string): Promise<TypedField> {
  return corpus.memoize(["span field", kind, name], async () => {
    if (isCodingKind(corpus.manifest, kind)) return { name, type: "text", valueFormat: ValueFormat.TEXT };
    const { rawValues } = await getRawSpanColumn(corpus, kind, name);
    const formats = findMatchingFormats(rawValues);
    const profile = createProfile(rawValues, formats);
    return getFields({
      chosenReadings: [],
      shards: [{ documents: 0, readings: [[name, formats]], profiles: [[name, profile]] }],
    })[0];
  });
}

export async function getSpanColumn(corpus: Corpus, reference: SpanField): Promise<SpanColumn> {
  const { span: kind, field: name } = await resolveSpanField(corpus, reference);
  const column = await corpus.memoize(["span column", kind, name], async () => {
    const { rawValues, codes } = await getRawSpanColumn(corpus, kind, name);
    const field = await getSpanFieldType(corpus, kind, name);
    const { values, rankByCode } = rankValues(rawValues, field, corpus.manifest.rules.language);
    return { kind, field, values, rankByCode, ranks: codes.map((code) => rankByCode[code]) };
  });
  return { ...column, spans: await getSpanRanges(corpus, kind) };
}
