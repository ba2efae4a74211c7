import { useId, type ReactNode } from "react";
import { useExplaining } from "../../stores/explaining";
import styles from "./controls.module.css";

/** A one-line explanation of a setting or measure. A `collapsed` hint is visible only while “Explain” is on. */
export function Hint({ id, collapsed, children }: { id?: string; collapsed?: boolean; children: ReactNode }) {
  const { explaining } = useExplaining();
  if (!children) return null;
  return (
    <p id={id} className={styles.hint} data-collapsed={collapsed || undefined} hidden={collapsed && !explaining}>
      {children}
    </p>
  );
}

/** Adds a collapsed hint below a control that has no label. */
export function HintWrapper({ hint, children }: { hint?: string; children: (describedBy?: string) => ReactNode }) {
  const id = useId();
  if (!hint) return children();
  return (
    <div className={styles.hinted} title={hint}>
      {children(id)}
      <Hint collapsed id={id}>
        {hint}
      </Hint>
    </div>
  );
}
