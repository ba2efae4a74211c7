import { plural, t } from "@lingui/core/macro";
import type { DropReason, TopicsPreview, WordGroup } from "../../../../features/topics/api";
import { formatPercentage } from "../../../utils/format";
import styles from "../Topics.module.css";

const DROP_REASON_LABELS: Record<DropReason, string> = {
  "stop words": t`Stop words`,
  numbers: t`Numbers`,
  names: t`Names`,
  "parts of speech": t`Other parts of speech`,
  commonest: t`Most frequent words`,
  "near-universal": t`Words in too many passages`,
  rare: t`Rare words`,
};

function WordGroupItem({
  title,
  group,
  totalTokenCount,
}: {
  title: string;
  group: WordGroup;
  totalTokenCount: number;
}) {
  return (
    <div>
      <dt>
        <strong>{title}</strong>{" "}
        <span className="muted">
          {t`${{ percentage: formatPercentage(group.tokens / totalTokenCount) }} of the tokens, ${plural({ typeCount: group.types }, { one: "# type", other: "# types" })}`}
        </span>
      </dt>
      <dd className="text" dir="auto">
        {group.commonest.join(", ")}
      </dd>
    </div>
  );
}

export function WordFilterPreview({
  preview: { documents, passages, kept: retained, dropped, seeds, sharedSeeds },
}: {
  preview: TopicsPreview;
}) {
  const totalTokenCount = dropped.reduce((sum, { tokens }) => sum + tokens, retained.tokens);
  return (
    <>
      <p role="status">
        {t`${plural({ tokenCount: retained.tokens }, { one: "# token", other: "# tokens" })} in ${plural(passages, { one: "# passage", other: "# passages" })} from ${plural(documents, { one: "# document", other: "# documents" })}.`}
      </p>
      <dl className={styles.wordGroups}>
        <WordGroupItem title={t`Included`} group={retained} totalTokenCount={totalTokenCount} />
      </dl>
      {seeds && (
        <>
          <h2>{t`Seed words`}</h2>
          <dl className={styles.wordGroups}>
            {seeds.map((group) => (
              <WordGroupItem
                key={group.name}
                title={group.types > 0 ? group.name : t`${{ category: group.name }} (gets no topic)`}
                group={group}
                totalTokenCount={totalTokenCount}
              />
            ))}
            {sharedSeeds && sharedSeeds.types > 0 && (
              <WordGroupItem
                title={t`In several categories, so not seeds`}
                group={sharedSeeds}
                totalTokenCount={totalTokenCount}
              />
            )}
          </dl>
        </>
      )}
      {dropped.length > 0 && <h2>{t`Excluded words`}</h2>}
      <dl className={styles.wordGroups}>
        {dropped.map((group) => (
          <WordGroupItem
            key={group.reason}
            title={DROP_REASON_LABELS[group.reason]}
            group={group}
            totalTokenCount={totalTokenCount}
          />
        ))}
      </dl>
    </>
  );
}
