import { plural, t } from "@lingui/core/macro";
import type { ChangedFile } from "../../../features/importing/api";
import { formatNumber } from "../../utils/format";
import { SegmentedControl } from "../../components/controls";
import { PlainTable } from "../../components/PlainTable";
import { updateImportOptions, type ImportOptions } from "./draft";

const MAX_LISTED_FILES = 100;

const POLICY_DESCRIPTIONS = {
  skip: t`The corpus keeps its version, and the new one is not imported.`,
  replace: t`The corpus is updated to match. Coded passages follow their text, and any that the new version lacks are detached. You can undo this until the corpus next changes.`,
  "keep-both": t`The new version is added whole, under a numbered name. Text that both versions have counts twice.`,
};

/** Lists the files that the corpus has in another version, with a control for the `policy` that applies to them. */
export function ChangedFilesSection({
  files,
  policy = "skip",
}: {
  files: ChangedFile[];
  policy: ImportOptions["changedFiles"];
}) {
  if (files.length === 0) return null;
  return (
    <section className="stack">
      <h2>{t`The corpus has another version of ${plural({ fileCount: files.length }, { one: "# file", other: "# files" })}`}</h2>
      <PlainTable
        label={t`Changed files`}
        headers={[t`File`, t`Documents only in the new version`, t`Only in the corpus`, t`With other field values`]}
        rows={files
          .slice(0, MAX_LISTED_FILES)
          .map(({ path, addedCount, removedCount, updatedCount }) => [
            path,
            ...[addedCount, removedCount, updatedCount].map((count) => formatNumber(count)),
          ])}
      />
      {files.length > MAX_LISTED_FILES && (
        <p className="muted small">{t`The first ${{ count: MAX_LISTED_FILES }} are listed.`}</p>
      )}
      <div className="row">
        <SegmentedControl
          label={t`Action for changed files`}
          value={policy}
          options={{ skip: t`Skip`, replace: t`Replace`, "keep-both": t`Keep both` }}
          onChange={(changedFiles) => updateImportOptions({ changedFiles })}
        />
        <p className="muted small">{POLICY_DESCRIPTIONS[policy]}</p>
      </div>
    </section>
  );
}
