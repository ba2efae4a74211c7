// Lists a corpus's categories, to pick one as a search.
import { t } from "@lingui/core/macro";
import { useState, type CSSProperties } from "react";
import { useCall } from "../../hooks/useCall";
import { Button, TextField } from "../controls";
import { ViewLink } from "../links";
import { ErrorMessage } from "../messages";
import { Text } from "../Text";
import styles from "./categories.module.css";

/** A shorter list needs no filter. */
const MIN_FILTERED_ITEMS = 12;

/** `onPick` receives the name by which a search refers to the dictionary or category. */
export default function CategoryMenu({ corpus, onPick }: { corpus: string; onPick: (name: string) => void }) {
  const { data = [], error } = useCall("listDictionaries", { corpus });
  const [filter, setFilter] = useState("");
  const items = data.flatMap(({ name, categories, paths }) => [
    { name, path: [name] },
    ...paths.map((path, index) => ({ name: categories[index], path: [name, ...path] })),
  ]);
  const matching = items.filter(({ name }) => name.toLowerCase().includes(filter.trim().toLowerCase()));
  return (
    <>
      {items.length >= MIN_FILTERED_ITEMS && (
        <TextField autoFocus label={t`Filter`} value={filter} onChange={setFilter} />
      )}
      <ErrorMessage error={error} />
      <ul aria-label={t`Categories`} className={styles.categoryList}>
        {matching.map(({ name, path }) => (
          <li key={name} style={{ "--depth": filter ? 0 : path.length - 1 } as CSSProperties}>
            <Button kind="quiet" title={name} onClick={() => onPick(name)}>
              {path.length === 1 ? (
                <strong>
                  <Text>{name}</Text>
                </strong>
              ) : (
                <Text>{filter ? name : path.at(-1)}</Text>
              )}
            </Button>
          </li>
        ))}
      </ul>
      <ViewLink view="dictionaries" request={{ corpus }}>{t`Edit dictionaries`}</ViewLink>
    </>
  );
}
