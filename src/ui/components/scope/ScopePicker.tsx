import { plural, t } from "@lingui/core/macro";
import { Funnel } from "lucide-react";
import { useState } from "react";
import type { Condition } from "../../../api/common";
import { formatNumber } from "../../utils/format";
import type { ScopeRequest } from "../../utils/fragment";
import { useCall } from "../../hooks/useCall";
import { useView } from "../../hooks/useView";
import { Chip, Popover, Select } from "../controls";
import { ErrorMessage } from "../messages";
import { ConditionEditor } from "./ConditionEditor";
import { ContainingEditor } from "./ContainingEditor";
import { getFieldOptionValue, useFields } from "./fields";
import { SaveSubcorpusButton } from "./SaveSubcorpusButton";
import { describeScope, listScopeRestrictions, normaliseScope } from "./scope";
import { UnitSelect } from "./UnitSelect";
import type { CorpusSummary } from "../../../api/corpus";

interface ScopeProps {
  corpus: CorpusSummary;
  value: ScopeRequest | undefined;
  onChange: (scope: ScopeRequest | undefined) => void;
  /** The scope that `value` narrows, such as a model's training documents. The default is the whole corpus. */
  base?: ScopeRequest;
}

// oxlint-disable-next-line carrel/no-untranslated-text
const WORD_COUNT_KEY = "words in scope (N)";

function ScopePanel({ corpus, value: scope = {}, onChange, base }: ScopeProps) {
  const { where = [] } = scope;
  const { options, findField } = useFields(corpus);
  const [name, setName] = useState(where.length > 0 ? getFieldOptionValue(where.at(-1)!) : "");
  const field = findField(name);
  const isOnField = (condition: Condition) => getFieldOptionValue(condition) === name;
  // A model's subcorpus may have been deleted since, so its documents cannot be counted from its scope.
  const documentList = useCall(
    "documents",
    listScopeRestrictions(base).length > 0 ? undefined : { corpus: corpus.name, scope, limit: 0 },
  );
  const updateScope = (changes: ScopeRequest) => onChange(normaliseScope({ ...scope, ...changes }));
  function setCondition(condition: Condition) {
    const hasConstraint = (["is", "from", "to", "contains"] as const).some((part) => condition[part] !== undefined);
    updateScope({ where: [...where.filter((other) => !isOnField(other)), ...(hasConstraint ? [condition] : [])] });
  }
  return (
    <>
      {corpus.subcorpora.length > 0 && (
        <Select
          label={t`Subcorpus`}
          value={scope.subcorpus ?? ""}
          options={[["", describeScope(base)], ...corpus.subcorpora.map(({ name }) => [name, name] as const)]}
          onChange={(subcorpus) => updateScope({ subcorpus })}
        />
      )}
      {options.length > 0 ? (
        <Select
          label={t`Filter by field`}
          hint={t`You can filter by several fields in turn. One such as “speech · speaker” selects parts of documents.`}
          value={name}
          options={[["", t`Choose a field`], ...options]}
          onChange={setName}
        />
      ) : (
        <p className="muted">{t`These documents have no metadata to choose them by. You can add some under Documents.`}</p>
      )}
      {field && (
        <ConditionEditor
          key={name}
          corpus={corpus.name}
          field={field}
          condition={where.find(isOnField) ?? { field: field.field, span: field.span }}
          onChange={setCondition}
        />
      )}
      {corpus.dictionaries.length > 0 && (
        <ContainingEditor
          corpus={corpus.name}
          value={scope.containing}
          onChange={(containing) => updateScope({ containing })}
        />
      )}
      <ErrorMessage error={documentList.error} />
      <div className="row" style={{ justifyContent: "space-between" }}>
        <span role="status" className="muted">
          {documentList.data &&
            t`${plural({ wordCount: documentList.data.method.sizes[WORD_COUNT_KEY] }, { one: "# word", other: "# words" })} in ${{ selectedCount: formatNumber(documentList.data.total) }} of ${plural({ documentCount: corpus.documents }, { one: "# document", other: "# documents" })}`}
        </span>
        <SaveSubcorpusButton
          kind="quiet"
          corpus={corpus}
          scope={scope}
          disabled={listScopeRestrictions(scope).length === 0}
        />
      </div>
    </>
  );
}

/**
 * Edits a scope of any corpus. `attribute` adds a choice of words, lemmas or tags if the corpus has them, and `pieces`
 * adds each vocabulary's WordPiece pieces to that choice.
 */
export function ScopeControl(props: ScopeProps & { label?: string; attribute?: boolean; pieces?: boolean }) {
  const { corpus, value, onChange, label = t`Scope`, attribute, pieces, base } = props;
  const parts = listScopeRestrictions(value);
  const hasBase = listScopeRestrictions(base).length > 0;
  return (
    <div role="group" aria-label={label} className="row">
      {hasBase && <span className="muted">{t`Trained on ${{ scope: describeScope(base) }}`}</span>}
      {parts.map((part, index) => (
        <Chip key={index} label={part.label} onRemove={() => onChange(part.without)} />
      ))}
      <Popover
        label={label}
        button={hasBase || parts.length > 0 ? t`Filter scope` : t`Whole corpus`}
        icon={<Funnel />}
        placement="bottom end"
      >
        <ScopePanel {...props} />
      </Popover>
      {attribute && <UnitSelect corpus={corpus} value={value} onChange={onChange} pieces={pieces} />}
    </div>
  );
}

/** Edits the current view's scope, which carries over to the next view. Any change clears `drillDown`. */
export function ScopePicker({
  attribute = true,
  ...props
}: Pick<ScopeProps, "base"> & { attribute?: boolean; pieces?: boolean }) {
  const { corpus, request, update } = useView();
  return (
    <ScopeControl
      {...props}
      corpus={corpus}
      value={request.scope}
      attribute={attribute}
      onChange={(scope) => update({ scope, drillDown: undefined })}
    />
  );
}
