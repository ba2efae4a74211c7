// Changes the stored edits. Each change rereads them under the corpus's lock, so two tabs cannot lose each other's.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import { getEntitySource } from "../../api/entities";
import { CarrelError } from "../../api/errors";
import type { Corpus } from "../../core/corpus/corpus";
import {
  createEntityNotFoundError,
  loadEntityEdits,
  loadMentions,
  type EntityEdit,
} from "../../core/corpus/entities/entity-index";
import { saveRecord } from "../../core/corpus/manifest";
import { assertCorpusId } from "../../engine/corpus-store";
import type { Job } from "../../engine/feature";
import { changeCorpus } from "../../engine/job";

type Edits = Map<string, EntityEdit>;

/** An id is known if the text has it or an edit names it, as it may after documents were removed. */
async function assertKnownIds(corpus: Corpus, edits: Edits, ids: string[]): Promise<void> {
  const known = new Set([...edits.values()].flatMap(({ id, mergedInto }) => [id, mergedInto]));
  for (const source of new Set(ids.map(getEntitySource)))
    for (const { id } of source ? (await loadMentions(corpus, source)).aliases : []) known.add(id);
  const unknownId = ids.find((id) => !known.has(id));
  if (unknownId !== undefined) throw createEntityNotFoundError(corpus, unknownId);
}

async function changeEdits(
  { corpus: name, corpusId, ids }: ResolvedRequest<"unmergeEntities">,
  job: Job,
  change: (edits: Edits) => void,
): Promise<void> {
  await changeCorpus(name, job, async (corpus) => {
    assertCorpusId(name, corpus.manifest, corpusId);
    const edits = await loadEntityEdits(corpus);
    await assertKnownIds(corpus, edits, ids);
    change(edits);
    const retained = [...edits.values()].filter((edit) => edit.mergedInto ?? edit.name ?? edit.kind);
    return { entityEdits: retained.length > 0 ? await saveRecord(job.records, retained) : undefined };
  });
}

const updateEdit = (edits: Edits, id: string, fields: Partial<EntityEdit>) =>
  edits.set(id, { ...edits.get(id), id, ...fields });

/** Another tab may have merged `id` since it was listed. */
const getEntityId = (edits: Edits, id: string) => edits.get(id)?.mergedInto ?? id;

export const mergeEntities = ({ into, ...request }: ResolvedRequest<"mergeEntities">, job: Job) =>
  changeEdits({ ...request, ids: [into, ...request.ids] }, job, (edits) => {
    const otherId = request.ids.find((id) => getEntitySource(id) !== getEntitySource(into));
    if (otherId !== undefined)
      throw new CarrelError(
        "ENTITY_SOURCES_DIFFER",
        t`"${otherId}" and "${into}" are from different sources, so they cannot be merged.`,
        { id: otherId, into },
      );
    const target = getEntityId(edits, into);
    const merged = new Set(request.ids.map((id) => getEntityId(edits, id)));
    merged.delete(target);
    const aliases = [...edits.keys()].filter((id) => merged.has(getEntityId(edits, id)));
    for (const id of [...merged, ...aliases]) updateEdit(edits, id, { mergedInto: target });
  });

export const unmergeEntities = (request: ResolvedRequest<"unmergeEntities">, job: Job) =>
  changeEdits(request, job, (edits) => {
    for (const id of request.ids) updateEdit(edits, id, { mergedInto: undefined });
  });

export const editEntities = ({ name, kind, ...request }: ResolvedRequest<"editEntities">, job: Job) =>
  changeEdits(request, job, (edits) => {
    for (const id of request.ids)
      updateEdit(edits, getEntityId(edits, id), {
        ...(name !== undefined && { name: name ?? undefined }),
        ...(kind !== undefined && { kind: kind ?? undefined }),
      });
  });
