import { t } from "@lingui/core/macro";
import { ArrowLeftRight } from "lucide-react";
import { Button, FileButton } from "../../../components/controls";
import { ScopePicker } from "../../../components/scope";
import { ReferenceControl } from "../../../components/scope/ReferenceControl";
import { describeScope, listScopeRestrictions, normaliseScope } from "../../../components/scope/scope";
import { isolateBidi } from "../../../components/Text";
import type { ScopeRequest } from "../../../utils/fragment";
import { useSnapshotSource } from "../../../stores/snapshot-registry";
import styles from "./Keywords.module.css";
import { useFrequencyList, useKeywords } from "./useKeywords";

function ReferencePicker() {
  const { corpus, request, against, update } = useKeywords();
  const { list } = useFrequencyList();
  function setReferenceScope({ corpus: name, scope = {} }: { corpus?: string; scope?: ScopeRequest }) {
    // `excludeScope` is view state, so `except` stays out of the stored scope. Removing its chip clears the flag.
    const excludeScope =
      (request.excludeScope && (scope.except !== undefined || listScopeRestrictions(request.scope).length === 0)) ||
      undefined;
    update({
      against: { corpus: name, scope: normaliseScope(excludeScope ? { ...scope, except: undefined } : scope) },
      excludeScope,
    });
  }
  return (
    <>
      <ReferenceControl
        hideLabel
        label={request.swap ? t`Target corpus` : t`Reference corpus`}
        hint={t`The texts or the frequency list to compare with.`}
        value={against}
        lastOption={["list", t`A frequency list`]}
        onChange={(reference) =>
          update({
            against: reference,
            excludeScope: (typeof reference === "object" && reference.corpus === corpus.name) || undefined,
          })
        }
        onScopeChange={setReferenceScope}
      />
      {against === "list" && (
        <FileButton onFiles={([file]) => useFrequencyList.setState({ list: file })}>
          {list ? isolateBidi(list.path) : t`Choose a file`}
        </FileButton>
      )}
    </>
  );
}

const describeCorpusScope = (corpus: string, scope?: ScopeRequest) =>
  isolateBidi(corpus) + (listScopeRestrictions(scope).length > 0 ? ` (${describeScope(scope)})` : "");

/** Pickers for the target and the reference, in the order in which they are compared. */
export function KeywordSidePickers() {
  const { corpus, request, against, isSameCorpus, update } = useKeywords();
  const { list } = useFrequencyList();
  function describeReference(): string {
    if (typeof against === "string")
      return against === "rest" ? t`the rest of the corpus` : isolateBidi(list?.path ?? "");
    return isSameCorpus ? describeScope(against.scope) : describeCorpusScope(against.corpus!, against.scope);
  }
  const targetName =
    listScopeRestrictions(request.scope).length > 0 ? describeScope(request.scope) : isolateBidi(corpus.name);
  const names = [targetName, describeReference()];
  const [target, reference] = request.swap ? names.toReversed() : names;
  useSnapshotSource({ title: t`Keywords of ${target} against ${reference}` });

  const sides = [<ScopePicker key="target" pieces />, <ReferencePicker key="reference" />];
  const [first, second] = request.swap ? sides.toReversed() : sides;
  return (
    <div className={styles.sides}>
      <div className="row">
        <strong>{t({ message: "Target", context: "target corpus" })}</strong>
        {first}
      </div>
      <div className="row icons-when-narrow">
        <strong>{t({ message: "Reference", context: "reference corpus" })}</strong>
        {second}
        <Button
          kind="quiet"
          hint={t`Exchanges the target and the reference corpus.`}
          onClick={() => update({ swap: !request.swap || undefined })}
        >
          <ArrowLeftRight /> {t`Swap`}
        </Button>
      </div>
    </div>
  );
}
