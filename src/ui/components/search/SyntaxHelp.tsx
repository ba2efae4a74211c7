import { t } from "@lingui/core/macro";
import { CircleHelp } from "lucide-react";
import type { Search } from "../../../api/common";
import { useView } from "../../hooks/useView";
import { Popover } from "../controls";
import { PropertyList } from "../PropertyList";
import { HighlightedQuery } from "./HighlightedQuery";
import styles from "./SearchBox.module.css";
import { SYNTAX_EXAMPLES } from "./syntax-examples";

export function SyntaxHelp({ syntax }: { syntax: Search["syntax"] }) {
  const { attributes, spans } = useView().corpus;
  const isCql = syntax === "cql";
  return (
    <Popover label={t`Query syntax`} iconOnly icon={<CircleHelp />} kind="quiet" width={38} placement="bottom end">
      <h2>{isCql ? t`CQL queries` : t`Simple queries`}</h2>
      <p className="muted small">
        {isCql
          ? t`This corpus has the attributes ${{ attributes: attributes.join(", ") }} and the spans ${{ spans: spans.join(", ") }}.`
          : t`For lemmas, tags and gaps, open the builder or switch on CQL.`}
      </p>
      {Object.entries(SYNTAX_EXAMPLES[isCql ? "cql" : "simple"]).map(([title, examples]) => (
        <div key={title} className={styles.examples}>
          <h3>{title}</h3>
          <PropertyList
            properties={examples.map(([query, meaning]) => [
              <code key={query}>
                <HighlightedQuery search={{ query, syntax: isCql ? "cql" : "simple" }} />
              </code>,
              meaning,
            ])}
          />
        </div>
      ))}
    </Popover>
  );
}
