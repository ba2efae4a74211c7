// Stores a scope as a subcorpus, and converts a subcorpus back to a scope.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest, CallResults } from "../../api";
import { CarrelError } from "../../api/errors";
import type { Corpus } from "../../core/corpus/corpus";
import { saveRecord, type Manifest } from "../../core/corpus/manifest";
import { isEmptyFilter, isStorableFilter, type RangeFilter } from "../../core/corpus/ranges/range-filter";
import { resolveScope, selectScope } from "../../core/corpus/scope";
import { records } from "../../core/storage/records";
import type { Job } from "../../engine/feature";
import { groupHitsByDocument, searchHits } from "../concordance/hits";

export async function stageSubcorpus(
  corpus: Corpus,
  { scope, name, having }: ResolvedRequest<"saveSubcorpus">,
  job: Job,
): Promise<Pick<Manifest, "subcorpora">> {
  const { subcorpora } = corpus.manifest;
  if (subcorpora.some((other) => other.name === name)) {
    throw new CarrelError(
      "SUBCORPUS_ALREADY_EXISTS",
      t`There is a subcorpus "${name}" already. Choose another name, or delete that one first.`,
      { subcorpus: name },
    );
  }
  const selection = await selectScope(corpus, scope);
  const members = having
    ? groupHitsByDocument(selection, await searchHits(selection, having, job)).documents
    : selection.documents;
  if (members.length === 0)
    throw new CarrelError("SUBCORPUS_EMPTY", t`No document would be in this subcorpus.`, { subcorpus: name });
  const ids = await saveRecord(
    records,
    Uint32Array.from(members, (document) => corpus.documents.ids[document]),
  );
  const { filter } = await resolveScope(corpus, scope);
  if (!isStorableFilter(filter))
    throw new CarrelError(
      "SUBCORPUS_NOT_STORABLE",
      t`A subcorpus cannot consist of the sentences or paragraphs that a search finds. Choose documents instead, or use this scope without saving it.`,
      { subcorpus: name },
    );
  const parts = !isEmptyFilter(filter) && { filter: await saveRecord(records, filter) };
  return { subcorpora: [...subcorpora, { name, documents: members.length, ids, ...parts }] };
}

type ScopeRequest = CallResults["subcorpusScope"];

function convertToScope(corpus: Corpus, ids: number[], { spans, positions, except }: RangeFilter): ScopeRequest {
  const allOf: ScopeRequest[] = [
    ...spans.map(({ kind, tests }) => ({ where: tests.map(([field, is]) => ({ span: kind, field, is })) })),
    ...positions.map(([from, to]) => ({ position: { from, to } })),
    ...except.map((excluded) => ({ except: convertToScope(corpus, excluded.ids, excluded.filter) })),
  ];
  const documents = ids.filter((id) => corpus.hasDocumentId(id));
  return { ...(documents.length < corpus.manifest.documents && { documents }), ...(allOf.length > 0 && { allOf }) };
}

export async function getSubcorpusScope(corpus: Corpus, subcorpus: string): Promise<ScopeRequest> {
  const { documents, filter } = await resolveScope(corpus, { subcorpus, attribute: "word" });
  const ids = Array.from(documents, (document) => corpus.documents.ids[document]);
  return { documents: ids, ...convertToScope(corpus, ids, filter) };
}
