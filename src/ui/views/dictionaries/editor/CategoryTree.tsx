import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { CallResults } from "../../../../api";
import { LinesLink } from "../../../components/links";
import { Text } from "../../../components/Text";
import { formatNumber } from "../../../utils/format";
import { useDictionaryView } from "../useDictionaryView";
import { getCategoryLines } from "./lines";
import type { CountedCategory } from "./useEditor";

export function CategoryTree({
  counts,
  selected,
}: {
  counts: CallResults["countDictionary"];
  selected: CountedCategory;
}) {
  const { update } = useDictionaryView();
  return (
    <ul aria-label={t`Categories`}>
      {counts.categories.map((category) => {
        const { path, hits } = category;
        return (
          <li key={path.join("/")} style={{ "--depth": path.length - 1 } as CSSProperties}>
            <button
              type="button"
              title={path.join("/")}
              aria-current={category === selected || undefined}
              onClick={() => update({ path }, { replace: true })}
            >
              <Text>{path.at(-1)}</Text>
            </button>
            <LinesLink className="small" request={getCategoryLines(counts, path)}>
              {formatNumber(hits)}
            </LinesLink>
          </li>
        );
      })}
    </ul>
  );
}
