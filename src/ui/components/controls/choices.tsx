// Controls that select among fixed values.
import { useId, type ReactNode } from "react";
import styles from "./controls.module.css";
import { Field, type FieldProps } from "./Field";
import { Hint, HintWrapper } from "./Hint";

/** Labels keyed by value, or `[value, label]` pairs if the order or the values come from user data. */
export type SelectOptions<Value extends string> =
  | Partial<Record<Value, string>>
  | readonly (readonly [Value, string])[];

export const toOptionList = <Value extends string>(options: SelectOptions<Value>) =>
  (Array.isArray(options) ? options : Object.entries(options)) as [Value, string][];

interface ChoiceProps<Value extends string> {
  value: Value;
  options: SelectOptions<NoInfer<Value>>;
  onChange: (value: NoInfer<Value>) => void;
}

export function Select<Value extends string>({ value, options, onChange, ...field }: ChoiceProps<Value> & FieldProps) {
  const list = toOptionList(options);
  return (
    <Field {...field}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => onChange(target.value as Value)}>
          {!list.some(([option]) => option === value) && <option>{value}</option>}
          {list.map(([option, label]) => (
            <option key={option} value={option}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A radio group of two to four short options, side by side. */
export function SegmentedControl<Value extends string>(props: ChoiceProps<Value> & Pick<FieldProps, "label" | "hint">) {
  const { label, hint, value, options, onChange } = props;
  const name = useId();
  return (
    <HintWrapper hint={hint}>
      {(describedBy) => (
        <div role="radiogroup" aria-describedby={describedBy} aria-label={label} className={styles.segments}>
          {toOptionList(options).map(([option, text]) => (
            <label key={option}>
              <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
              {text}
            </label>
          ))}
        </div>
      )}
    </HintWrapper>
  );
}

interface CheckboxProps extends Pick<FieldProps, "hint" | "inline" | "disabled"> {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, hint, inline, onChange, ...input }: CheckboxProps) {
  const id = useId();
  return (
    <div className={styles.check} data-inline={inline || undefined} title={inline ? hint : undefined}>
      <input
        {...input}
        id={id}
        type="checkbox"
        aria-describedby={hint && `${id}-hint`}
        onChange={({ target }) => onChange(target.checked)}
      />
      <label htmlFor={id}>{label}</label>
      <Hint id={`${id}-hint`} collapsed={inline}>
        {hint}
      </Hint>
    </div>
  );
}
