import { t } from "@lingui/core/macro";
import { Pin } from "lucide-react";
import { useState } from "react";
import { Checkbox, DialogButton, FormDialog, TextField } from "../../components/controls";
import { describeMethodWithScript, getUnpagedRequest } from "../../components/results/method/details";
import type { ResultSnapshotSource } from "../../components/results/ResultActions";
import { describeScope, listScopeRestrictions } from "../../components/scope/scope";
import { runJob } from "../../stores/jobs";
import { getActivePane } from "../../utils/focus";
import { toFragment, type ViewRequest } from "../../utils/fragment";
import { showNotice } from "../../stores/notices";
import { getSnapshotSources, type SnapshotSource } from "../../stores/snapshot-registry";
import { useRoute } from "../../stores/route";

function suggestTitle({ query, searches, word, scope }: ViewRequest & { searches?: { query: string }[] }) {
  const titleSource = getSnapshotSources().find((source) => "title" in source);
  if (titleSource) return titleSource.title;
  const subject = [query, word, ...(searches ?? []).map((search) => search.query)].filter(
    (term) => term && typeof term === "string",
  );
  const title = [getActivePane().querySelector("h1")!.textContent, subject.join(", ")].filter(Boolean).join(": ");
  return listScopeRestrictions(scope).length > 0 ? `${title} (${describeScope(scope)})` : title;
}

function getSelectionSources(): SnapshotSource[] {
  const text = getSelection()?.toString().trim();
  const label = t`Selected text`;
  return text ? [{ label, copy: () => ({ kind: "quotation", label, text }) }] : [];
}

const getResultSources = (): ResultSnapshotSource[] => getSnapshotSources().filter((source) => "method" in source);
const getTableMethods = () => getResultSources().flatMap(({ method, isTable }) => (isTable ? [method] : []));

function PinDialog({ onClose }: { onClose: () => void }) {
  const { view, request } = useRoute();
  const [title, setTitle] = useState(() => suggestTitle(request));
  const [note, setNote] = useState("");
  const [selectionSources] = useState(getSelectionSources);
  const [excludedLabels, setExcludedLabels] = useState<string[]>([]);
  const [keepsAllRows, setKeepsAllRows] = useState(false);
  const getCopyableSources = () => [...selectionSources, ...getSnapshotSources()].filter((source) => "copy" in source);

  async function addPin() {
    if (getActivePane().querySelector('.stale, [role="progressbar"]')) {
      throw new Error(t`The result is still being computed. Pin it once it has finished.`);
    }
    const exhibits = [];
    for (const { label, copy } of getCopyableSources())
      if (!excludedLabels.includes(label)) exhibits.push(await copy());
    const methods = getResultSources().map(({ method }) => method);
    const tables = (keepsAllRows ? getTableMethods() : []).map((method) => ({
      call: method.call,
      request: getUnpagedRequest(method),
    }));
    const { listReportEntries } = await import("../../components/results/method/report");
    // A view without a `model` shows the first one, which may have changed by the time the pin is opened.
    const [model, other] = ["model", "other"].map(
      (field) => methods.find((method) => method.request[field])?.request[field],
    );
    const link = toFragment(view, { model, other, ...request });
    await runJob(t`Pinning`, "addPin", {
      corpus: request.corpus!,
      title,
      note,
      link,
      exhibits,
      tables,
      dictionaries: methods.flatMap(({ dictionaries = [] }) =>
        dictionaries.map(({ name, fingerprint }): [string, string] => [name, fingerprint]),
      ),
      methods: methods.map((method) => [...listReportEntries(method), ...describeMethodWithScript(method)]),
    });
    showNotice(t`Pinned in the notebook.`);
  }
  return (
    <FormDialog
      title={t`Pin this view`}
      submitLabel={t`Pin`}
      submitDisabled={!title.trim()}
      onSubmit={addPin}
      onClose={onClose}
    >
      <TextField label={t`Title`} value={title} onChange={setTitle} />
      <TextField autoFocus label={t`Note`} hint={t`What do you see in it?`} rows={4} value={note} onChange={setNote} />
      {[...new Set(getCopyableSources().map(({ label }) => label))].map((label) => (
        <Checkbox
          key={label}
          label={label}
          checked={!excludedLabels.includes(label)}
          onChange={(checked) =>
            setExcludedLabels(checked ? excludedLabels.filter((other) => other !== label) : [...excludedLabels, label])
          }
        />
      ))}
      {getTableMethods().length > 0 && (
        <Checkbox
          label={t`All rows of the result`}
          hint={t`They stay as they are now, even if the corpus changes.`}
          checked={keepsAllRows}
          onChange={setKeepsAllRows}
        />
      )}
      <p className="muted small">{t`The notebook keeps a copy of what is ticked, with its method and a link to this view.`}</p>
    </FormDialog>
  );
}

export const PinButton = () => (
  <DialogButton kind="quiet" renderDialog={(close) => <PinDialog onClose={close} />}>
    <Pin /> {t`Pin`}
  </DialogButton>
);
