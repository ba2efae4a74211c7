// Commits each change of the coding in one transaction, with the patch that undoes it.
import { t } from "@lingui/core/macro";
import type { ResolvedRequest } from "../../api";
import { CarrelError } from "../../api/errors";
import { applyEdit, type CodingEdit } from "../../core/corpus/coding/chunks";
import { getCoding } from "../../core/corpus/coding/passages";
import type { CodingPatch, StoredCoding } from "../../core/corpus/coding/stored";
import type { Corpus } from "../../core/corpus/corpus";
import type { Extent } from "../../core/corpus/manifest";
import type { Job } from "../../engine/feature";
import { changeCorpus } from "../../engine/job";
import { updateSubcorpora } from "./subcorpus-filters";

const MAX_UNDO_STEPS = 100;

const getHistory = ({ history }: StoredCoding) => history ?? { undo: [], redo: [] };

const stageEdit = (corpus: Corpus, edit: CodingEdit, { records }: Job, recordsPatch: boolean) =>
  applyEdit(
    getCoding(corpus),
    edit,
    { createWriter: () => records.createWriter(), getJson: <T>(extent: Extent) => corpus.getJson<T>(extent) },
    recordsPatch,
  );

/** Commits the edit that `createEdit` returns for the corpus's latest revision. Returns what it changed. */
export async function changeCoding(
  name: string,
  job: Job,
  createEdit: (corpus: Corpus) => CodingEdit | Promise<CodingEdit>,
): Promise<CodingPatch> {
  let patch: CodingPatch = { added: [], removed: [] };
  await changeCorpus(name, job, async (corpus) => {
    const staged = await stageEdit(corpus, await createEdit(corpus), job, true);
    if (!staged) return {};
    patch = staged.patch;
    const undo = [...getHistory(getCoding(corpus)).undo, { call: job.name, extent: staged.patchExtent }];
    return {
      coding: { ...staged.coding, history: { undo: undo.slice(-MAX_UNDO_STEPS), redo: [] } },
      subcorpora: await updateSubcorpora(corpus, patch, job),
    };
  });
  return patch;
}

export async function stepThroughHistory(
  direction: "undo" | "redo",
  { corpus: name, version }: ResolvedRequest<"undoCoding">,
  job: Job,
): Promise<void> {
  await changeCorpus(name, job, async (corpus) => {
    const coding = getCoding(corpus);
    if (version !== undefined && version !== coding.version)
      throw new CarrelError(
        "CODING_CHANGED",
        t`The coding has changed meanwhile, perhaps in another tab. Look at it, and try again.`,
      );
    const isUndo = direction === "undo";
    const { undo, redo } = getHistory(coding);
    const step = (isUndo ? undo : redo).at(-1);
    if (!step)
      throw new CarrelError(
        "UNDO_UNAVAILABLE",
        isUndo ? t`The coding of "${name}" has no change to undo.` : t`The coding of "${name}" has no change to redo.`,
        { corpus: name },
      );
    const { added, removed, codes } = await corpus.getJson<CodingPatch>(step.extent);
    const edit = isUndo ? { added: removed, removed: added, codes: codes?.[0] } : { added, removed, codes: codes?.[1] };
    const staged = await stageEdit(corpus, edit, job, false);
    const history = isUndo
      ? { undo: undo.slice(0, -1), redo: [...redo, step] }
      : { undo: [...undo, step], redo: redo.slice(0, -1) };
    return {
      coding: { ...(staged?.coding ?? coding), history },
      ...(staged && { subcorpora: await updateSubcorpora(corpus, staged.patch, job) }),
    };
  });
}
