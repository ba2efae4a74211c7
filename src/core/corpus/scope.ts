// Resolves a request's scope to a selection of documents or of parts of them.
import { t } from "@lingui/core/macro";
import { CarrelError } from "../../api/errors";
import type { Condition, Scope } from "../../api/common";
import { filterIndexes } from "./arrays";
import type { Corpus } from "./corpus";
import { getFieldColumn, getMetadataVersion, type TypedField } from "./metadata/fields";
import { ValueFormat, parseValue } from "./metadata/value-formats";
import { getRawSpanColumn, getSpanColumn } from "./metadata/span-attributes";
import { applyRangeFilter, isEmptyFilter, listFilterKinds, type RangeFilter } from "./ranges/range-filter";
import { listDocuments } from "./ranges/text-ranges";
import { getDefinitionsVersion } from "./search-key";
import { Selection } from "./selection";
import { createNaturalComparator } from "../text/comparators";

type FieldValue = string | number;

/** Parses a value from a request's condition in the field's format. */
function parseConditionValue(input: FieldValue, { name, type, valueFormat }: TypedField): FieldValue {
  if (type === "text") return String(input).trim().normalize();
  if (type === "number" && typeof input === "number") return input;
  const text = String(input).trim();
  const value =
    parseValue(text, valueFormat) ?? parseValue(text, type === "number" ? ValueFormat.DECIMAL_POINT : ValueFormat.DATE);
  if (value !== undefined) return value;
  throw new CarrelError(
    "FIELD_VALUE_INVALID",
    type === "date"
      ? t`"${input}" is not a date, as "${name}" needs: write 1850 or 1850-03-31.`
      : t`"${input}" is not a number, as "${name}" needs.`,
    { value: input, field: name, type },
  );
}

function createPredicate(
  { is, from, to, contains }: Condition,
  field: TypedField,
  language: string,
): (value: FieldValue) => boolean {
  const allowed = is && new Set(is.map((input) => parseConditionValue(input, field)));
  const [low, high] = [from, to].map((bound) => (bound === undefined ? "" : parseConditionValue(bound, field)));
  const collate = createNaturalComparator(language);
  const compare = (value: FieldValue, bound: FieldValue) => {
    if (field.type === "number") return Number(value) - Number(bound);
    return collate(field.type === "date" ? String(value).slice(0, String(bound).length) : String(value), String(bound));
  };
  const substring = contains?.normalize().toLowerCase();
  return (value) =>
    (allowed?.has(value) ?? true) &&
    (low === "" || (value !== "" && compare(value, low) >= 0)) &&
    (high === "" || (value !== "" && compare(value, high) <= 0)) &&
    (!substring || String(value).toLowerCase().includes(substring));
}

export function findSubcorpus({ manifest }: Corpus, name: string) {
  const subcorpus = manifest.subcorpora.find((candidate) => candidate.name === name);
  if (subcorpus) return subcorpus;
  throw new CarrelError("SUBCORPUS_NOT_FOUND", t`"${{ corpus: manifest.name }}" has no subcorpus "${name}".`, {
    corpus: manifest.name,
    subcorpus: name,
  });
}

/** Returns the documents that a scope's subcorpus, ids and conditions on metadata allow. */
function selectDocuments(corpus: Corpus, { subcorpus, where: conditions = [], documents }: Scope) {
  const { manifest } = corpus;
  const where = conditions.filter(({ span }) => span === undefined);
  const subcorpusIds = subcorpus === undefined ? undefined : findSubcorpus(corpus, subcorpus).ids;
  const key = ["scope", subcorpusIds, documents, where, where.length && getMetadataVersion(manifest)];
  return corpus.memoize(key, async () => {
    const predicates: ((document: number) => unknown)[] = [];
    for (const ids of [
      documents,
      subcorpusIds && new Uint32Array(await corpus.read(subcorpusIds)).filter((id) => corpus.hasDocumentId(id)),
    ]) {
      if (!ids) continue;
      const isListed = new Uint8Array(manifest.documents);
      for (const id of ids) isListed[corpus.getDocumentIndex(id)] = 1;
      predicates.push((document) => isListed[document]);
    }
    for (const condition of where) {
      const { field, values, ranks } = await getFieldColumn(corpus, condition.field);
      const matchesByRank = values.map(createPredicate(condition, field, manifest.rules.language));
      predicates.push((document) => matchesByRank[ranks[document]]);
    }
    return filterIndexes(manifest.documents, (document) => predicates.every((predicate) => predicate(document)));
  });
}

/** Conditions on one kind of span apply to the same span. */
export async function resolveSpanConditions(corpus: Corpus, where: Condition[]): Promise<RangeFilter["spans"]> {
  const testsByKind = new Map<string, [string, string[]][]>();
  for (const condition of where) {
    if (condition.span === undefined) continue;
    const { kind, field, values, rankByCode } = await getSpanColumn(corpus, { ...condition, span: condition.span });
    const matchesByRank = values.map(createPredicate(condition, field, corpus.manifest.rules.language));
    const { rawValues } = await getRawSpanColumn(corpus, kind, field.name);
    const matching = rawValues.filter((_, code) => matchesByRank[rankByCode[code]]);
    testsByKind.set(kind, [...(testsByKind.get(kind) ?? []), [field.name, matching]]);
  }
  return Array.from(testsByKind, ([kind, tests]) => ({ kind, tests }));
}

async function resolveContaining(corpus: Corpus, { search, unit, scope }: NonNullable<Scope["containing"]>) {
  const { findPassagesWithHits } = await import("./ranges/passages");
  const passages = await findPassagesWithHits(await selectScope(corpus, scope ?? { attribute: "word" }), search, unit);
  const filter: RangeFilter = {
    spans: [],
    positions: [],
    except: [],
    ...(unit !== "document" && { passages: [passages] }),
  };
  return { documents: listDocuments(passages), filter };
}

/** Returns the documents that a scope may have words of, and the filter that selects those words. */
export async function resolveScope(
  corpus: Corpus,
  scope: Scope,
): Promise<{ documents: Uint32Array; filter: RangeFilter }> {
  const { subcorpus, where = [], position, except, containing, allOf = [] } = scope;
  let documents = await selectDocuments(corpus, scope);
  const extent = subcorpus === undefined ? undefined : findSubcorpus(corpus, subcorpus).filter;
  const spans = await resolveSpanConditions(corpus, where);
  const filters: RangeFilter[] = [{ spans, positions: position ? [[position.from, position.to]] : [], except: [] }];
  if (extent) filters.push(await corpus.getJson<RangeFilter>(extent));
  const operands = containing ? [await resolveContaining(corpus, containing)] : [];
  for (const other of allOf) operands.push(await resolveScope(corpus, other));
  for (const resolved of operands) {
    const isInOther = new Set(resolved.documents);
    documents = documents.filter((document) => isInOther.has(document));
    filters.push(resolved.filter);
  }
  const passages = filters.flatMap((part) => part.passages ?? []);
  const filter: RangeFilter = {
    spans: filters.flatMap((part) => part.spans),
    positions: filters.flatMap((part) => part.positions),
    except: filters.flatMap((part) => part.except),
    ...(passages.length > 0 && { passages }),
  };
  const excluded = except && (await resolveScope(corpus, except));
  if (excluded && isEmptyFilter(excluded.filter)) {
    const isExcluded = new Set(excluded.documents);
    documents = documents.filter((document) => !isExcluded.has(document));
  } else if (excluded) {
    const ids = Array.from(excluded.documents, (document) => corpus.documents.ids[document]);
    filter.except.push({ ids, filter: excluded.filter });
  }
  return { documents, filter };
}

export async function selectScope(corpus: Corpus, scope: Scope): Promise<Selection> {
  const { manifest } = corpus;
  const { documents, filter } = await resolveScope(corpus, scope);
  if (isEmptyFilter(filter)) return new Selection(corpus, scope.attribute, documents);
  const key = ["scope ranges", scope, listFilterKinds(filter), manifest.subcorpora, getDefinitionsVersion(manifest)];
  const ranges = await corpus.memoize(key, () => applyRangeFilter(corpus, documents, filter));
  return Selection.selectRanges(corpus, scope.attribute, ranges);
}

/** Returns the words of a selection that are also in `scope`, with the attribute of `scope`. */
export const intersectScope = async (selection: Selection, scope: Scope): Promise<Selection> =>
  (await selectScope(selection.corpus, scope)).intersect(selection);
