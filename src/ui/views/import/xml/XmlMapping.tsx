// Lists the elements of XML that has no reader of its own, with a choice of what each one becomes.
import { t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useState } from "react";
import type { FileReport } from "../../../../api/read-options";
import type { ImportPreview } from "../../../../features/importing/api";
import { Button, Select } from "../../../components/controls";
import { ScrollableTable } from "../../../components/PlainTable";
import { formatNumber } from "../../../utils/format";
import { updateImportOptions, type ImportOptions } from "../draft";
import styles from "../Import.module.css";
import mappingStyles from "./XmlMapping.module.css";

type Mapping = NonNullable<ImportOptions["xmlMapping"]>;

const formatNodeName = (name: string) => (name.startsWith("@") ? name : `<${name}>`);

function RoleCell({ name, role, mapping }: { name: string; role: "text" | "metadata"; mapping: Mapping }) {
  const names = mapping[role] ?? [];
  const element = formatNodeName(name);
  return (
    <td>
      <input
        type="checkbox"
        aria-label={role === "text" ? t`Read ${element} as text` : t`Read ${element} as a field`}
        checked={names.includes(name)}
        onChange={({ target }) => {
          const selected = target.checked ? [...names, name] : names.filter((other) => other !== name);
          updateImportOptions({ xmlMapping: { ...mapping, [role]: selected } });
        }}
      />
    </td>
  );
}

export function XmlMapping({ preview, options }: { preview: ImportPreview | undefined; options: ImportOptions }) {
  const current = preview?.read.find(({ xmlNodes }) => xmlNodes?.length);
  // Keep the last file: a mapping can make every file unreadable, and the controls are needed to revert it.
  const [lastFile, setLastFile] = useState<FileReport>();
  if (current && current !== lastFile) setLastFile(current);
  const file = current ?? (options.xmlMapping && lastFile);
  if (!file) return null;
  const { path, xmlNodes: nodes = [] } = file;
  const mapping = options.xmlMapping ?? {};
  const elements = nodes.filter(({ name }) => !name.startsWith("@"));
  return (
    <section aria-label={t`XML mapping`} className="stack">
      <div>
        <h2>
          <Trans>
            How <bdi>{path}</bdi> becomes documents
          </Trans>
        </h2>
        <p className="muted">{t`If you tick nothing under “Text”, everything but the fields is text. The choices apply to all such XML files.`}</p>
      </div>
      <div className={styles.destination}>
        <Select
          label={t`A document is`}
          value={mapping.document ?? ""}
          options={[
            ["", t`The whole file`],
            ...elements.map(({ name, count }) => [name, `<${name}> (${formatNumber(count)})`] as const),
          ]}
          onChange={(name) => updateImportOptions({ xmlMapping: { ...mapping, document: name || undefined } })}
        />
        {options.xmlMapping && (
          <Button
            kind="quiet"
            onClick={() => updateImportOptions({ xmlMapping: undefined })}
          >{t`Reset to detected settings`}</Button>
        )}
      </div>
      <ScrollableTable isTall label={t`The file’s elements and attributes`}>
        <thead className={mappingStyles.header}>
          <tr>
            <th scope="col">{t`Element or attribute`}</th>
            <th scope="col">{t({ message: "Text", context: "role of an XML element" })}</th>
            <th scope="col">{t({ message: "Field", context: "role of an XML element" })}</th>
            <th scope="col">{t`Occurrences`}</th>
            <th scope="col">{t`First value`}</th>
          </tr>
        </thead>
        <tbody>
          {nodes.map(({ name, count, example }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{formatNodeName(name)}</bdi>
              </th>
              <RoleCell name={name} role="text" mapping={mapping} />
              <RoleCell name={name} role="metadata" mapping={mapping} />
              <td>{formatNumber(count)}</td>
              <td title={example}>
                <bdi>{example}</bdi>
              </td>
            </tr>
          ))}
        </tbody>
      </ScrollableTable>
    </section>
  );
}
