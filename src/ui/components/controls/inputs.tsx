// Text and number inputs.
import { useEffect, useEffectEvent, useRef } from "react";
import { Field, type FieldProps } from "./Field";
import { useDraft } from "./useDraft";

const DEBOUNCE_MS = 350;

/** Escape commits too, since it may close the field's popover, and the field then receives no blur event. */
const isCommitKey = ({ key }: { key: string }) => key === "Enter" || key === "Escape";

/**
 * Calls `commitDraft` once `draft` differs from `value` and has not changed for `DEBOUNCE_MS`. History navigation
 * discards the draft, which was not meant for the destination view.
 */
function useDebouncedCommit(draft: string, value: string, setDraft: (draft: string) => void, commitDraft: () => void) {
  const onTimeout = useEffectEvent(commitDraft);
  const discardDraft = useEffectEvent(() => setDraft(value));
  useEffect(() => {
    if (draft === value) return;
    const timer = setTimeout(() => onTimeout(), DEBOUNCE_MS);
    function handlePopState() {
      clearTimeout(timer);
      discardDraft();
    }
    addEventListener("popstate", handlePopState);
    return () => {
      clearTimeout(timer);
      removeEventListener("popstate", handlePopState);
    };
  }, [draft, value]);
}

interface TextFieldProps extends FieldProps {
  value: string;
  onChange: (value: string) => void;
  /** Calls `onChange` after a pause in typing, on Enter and on blur, not per keystroke: for text that starts a call. */
  lazy?: boolean;
  placeholder?: string;
  /** If set, the field is a text area with this many rows. */
  rows?: number;
  autoFocus?: boolean;
  /** Autocomplete values. */
  suggestions?: readonly string[];
}

export function TextField({
  value,
  onChange,
  lazy,
  placeholder,
  rows,
  autoFocus,
  suggestions,
  ...field
}: TextFieldProps) {
  const [draft, setDraft] = useDraft(value);
  const commitDraft = () => lazy && draft !== value && onChange(draft);
  useDebouncedCommit(draft, value, setDraft, commitDraft);
  const element = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  // React's `autoFocus` runs before a dialog has taken the focus, which closes the popover that opened the dialog.
  useEffect(() => {
    if (autoFocus) element.current!.focus();
  }, [autoFocus]);
  const commonProps = {
    value: lazy ? draft : value,
    dir: "auto",
    placeholder,
    autoComplete: "off",
    // Some browsers send what they spell-check to a server.
    spellCheck: false,
    onBlur: commitDraft,
    onChange: ({ target }: { target: { value: string } }) => (lazy ? setDraft : onChange)(target.value),
  };
  return (
    <Field {...field}>
      {(control) =>
        rows ? (
          <textarea {...control} {...commonProps} ref={element} rows={rows} />
        ) : (
          <>
            <input
              {...control}
              {...commonProps}
              ref={element}
              list={suggestions && `${control.id}-list`}
              onKeyDown={(event) => isCommitKey(event) && commitDraft()}
            />
            {suggestions && (
              <datalist id={`${control.id}-list`}>
                {suggestions.map((suggestion) => (
                  <option key={suggestion} value={suggestion} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

interface NumberFieldProps extends FieldProps {
  value: number | undefined;
  onChange: (value: number) => void;
  /** If set, the field may be left empty. */
  onClear?: () => void;
  min?: number;
  max?: number;
  /** "any" allows fractions. */
  step?: number | "any";
  placeholder?: string;
}

/** Reports a valid number after a pause in typing. Enter and blur also clamp any other number to `min` and `max`. */
export function NumberField({ value, onChange, onClear, min, max, step = 1, placeholder, ...field }: NumberFieldProps) {
  const valueText = String(value ?? "");
  const [draft, setDraft] = useDraft(valueText);
  const rounded = step === "any" || !Number.isInteger(step) ? Number(draft) : Math.round(Number(draft));
  const clamped = Math.min(max ?? Infinity, Math.max(min ?? -Infinity, rounded));
  function commitDraft() {
    if (draft === valueText) return;
    if (draft === "") return onClear ? onClear() : setDraft(valueText);
    setDraft(String(clamped));
    if (clamped !== value) onChange(clamped);
  }
  useDebouncedCommit(draft, valueText, setDraft, () => draft === String(clamped) && commitDraft());
  return (
    <Field {...field}>
      {(control) => (
        <input
          {...control}
          {...{ min, max, step, placeholder }}
          type="number"
          value={draft}
          onChange={({ target }) => setDraft(target.value)}
          onBlur={commitDraft}
          onKeyDown={(event) => isCommitKey(event) && commitDraft()}
        />
      )}
    </Field>
  );
}
