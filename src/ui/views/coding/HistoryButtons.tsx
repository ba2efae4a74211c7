import { t } from "@lingui/core/macro";
import { Redo2, Undo2 } from "lucide-react";
import type { CorpusSummary } from "../../../api/corpus";
import type { Codebook } from "../../../features/coding/api-results";
import { Button } from "../../components/controls";
import { callAndRefresh } from "../../stores/corpora";
import { notifyOnError } from "../../stores/notices";
import { resetCodeKeys } from "./code-keys";

/** By the call that made the change. */
const CHANGE_DESCRIPTIONS: Partial<Record<string, string>> = {
  createCode: t`A code was added.`,
  editCode: t`A code was edited.`,
  deleteCode: t`A code was deleted.`,
  mergeCodes: t`Two codes were merged.`,
  codePassages: t`A passage was coded.`,
  uncodePassages: t`A code was removed from a passage.`,
  codeHits: t`The lines of a concordance were coded.`,
  setLabel: t`A line was labelled.`,
  renameCoder: t`A coder was renamed.`,
  mergeCoding: t`A coding file was merged.`,
  deleteDetachedPassages: t`The detached passages were deleted.`,
};

export function HistoryButtons({ corpus, codebook }: { corpus: CorpusSummary; codebook: Codebook | undefined }) {
  async function step(call: "undoCoding" | "redoCoding") {
    await notifyOnError(callAndRefresh(call, { corpus: corpus.name, version: codebook!.version }));
    resetCodeKeys(corpus);
  }
  const { undo, redo } = codebook ?? {};
  return (
    <>
      <Button
        kind="quiet"
        disabled={!undo}
        title={undo && CHANGE_DESCRIPTIONS[undo]}
        onClick={() => step("undoCoding")}
      >
        <Undo2 /> {t`Undo`}
      </Button>
      <Button
        kind="quiet"
        disabled={!redo}
        title={redo && CHANGE_DESCRIPTIONS[redo]}
        onClick={() => step("redoCoding")}
      >
        <Redo2 /> {t`Redo`}
      </Button>
    </>
  );
}
