import { t } from "@lingui/core/macro";
import type { CorpusSummary } from "../../../api/corpus";
import { useView } from "../../hooks/useView";
import { useCorpora } from "../../stores/corpora";
import type { ScopeRequest } from "../../utils/fragment";
import { Select } from "../controls";
import type { FieldProps } from "../controls/Field";
import { isolateBidi } from "../Text";
import { normaliseScope } from "./scope";
import { ScopeControl } from "./ScopePicker";

const CORPUS_PREFIX = "corpus:";

/** Without `corpus`, it is a part of the view's corpus. */
interface CorpusReference {
  corpus?: string;
  scope?: ScopeRequest;
}

type Reference<Choice> = NoInfer<Choice> | "rest" | CorpusReference;

interface ReferenceControlProps<Choice> extends FieldProps {
  value: Reference<Choice>;
  /** The view's own choices, which are listed before and after the corpora. */
  firstOption?: readonly [Choice, string];
  lastOption?: readonly [Choice, string];
  isEligible?: (corpus: CorpusSummary) => boolean;
  scopeLabel?: string;
  onChange: (reference: Reference<Choice>) => void;
  /** Called instead of `onChange` if only the scope changes. */
  onScopeChange?: (reference: CorpusReference) => void;
}

/** Edits a request's `against`: the texts that the view's scope is compared with. */
export function ReferenceControl<Choice extends string>(props: ReferenceControlProps<Choice>) {
  const { value, firstOption, lastOption, isEligible = () => true, scopeLabel = t`Reference scope`, ...rest } = props;
  const { onChange, onScopeChange = onChange, ...field } = rest;
  const { corpus } = useView();
  const corpora = useCorpora((state) => state.corpora)?.filter(isEligible) ?? [];
  const name = typeof value === "object" ? (value.corpus ?? corpus.name) : undefined;
  const referenceCorpus = corpora.find((candidate) => candidate.name === name);
  const options = [
    firstOption,
    ["rest", t`The rest of the corpus`] as const,
    [CORPUS_PREFIX + corpus.name, t`Another part of this corpus`] as const,
    ...corpora
      .filter((other) => other.name !== corpus.name)
      .map((other) => [CORPUS_PREFIX + other.name, t`The corpus “${{ name: isolateBidi(other.name) }}”`] as const),
    lastOption,
  ];
  return (
    <>
      <Select<string>
        {...field}
        value={typeof value === "object" ? CORPUS_PREFIX + name : value}
        options={options.filter((option) => option !== undefined)}
        onChange={(choice) =>
          onChange(
            choice.startsWith(CORPUS_PREFIX) ? { corpus: choice.slice(CORPUS_PREFIX.length) } : (choice as Choice),
          )
        }
      />
      {referenceCorpus && typeof value === "object" && (
        <ScopeControl
          label={scopeLabel}
          corpus={referenceCorpus}
          value={value.scope}
          onChange={(scope) => onScopeChange({ corpus: name, scope: normaliseScope(scope ?? {}) })}
        />
      )}
    </>
  );
}
