// The relations of a sketch or of a sketch difference, as panels side by side.
import { plural, t } from "@lingui/core/macro";
import type { CSSProperties, ReactNode } from "react";
import type { Lexeme, RelationRole } from "../../../features/sketches/api";
import { Button } from "../../components/controls";
import { LinesLink, type LinesRequest } from "../../components/links";
import { Text } from "../../components/Text";
import { useIncrementalItems } from "../../hooks/useIncrementalItems";
import { createListSnapshotSource, useSnapshotSource } from "../../stores/snapshot-registry";
import { joinClassNames } from "../../utils/format";
import { describeRelation, getRelationKey, getTagName, groupRelations } from "./relation-names";
import styles from "./Sketches.module.css";
import type { PanelSizes } from "./useSketchView";

interface PanelRow extends Lexeme {
  lines: LinesRequest;
  cells: ReactNode[];
  /** The cells as text, for a pin. */
  values: (string | number)[];
  /** The background of the row. */
  style: CSSProperties;
}

export interface Panel extends RelationRole {
  /** The relation's frequency, at the end of the title. */
  count: ReactNode;
  rows: PanelRow[];
  /** The number of collocates, including those that `rows` lacks. */
  total: number;
}

interface RelationPanelsProps {
  label: string;
  /** Stands for the headword in the titles of prepositional phrases. */
  word: string;
  /** The headers of each row's `cells`. */
  headers: string[];
  panels: Panel[];
  sizes: PanelSizes;
  stale: boolean;
}

const PANELS_PER_FRAME = 8;

/** A ref callback. When lines open beside the view its panels reflow, which would move the clicked link out of sight. */
function keepClickVisible(container: HTMLElement | null) {
  if (!container) return undefined;
  let width = container.offsetWidth;
  let clicked: Element | undefined;
  const recordClick = ({ target }: Event) => (clicked = target as Element);
  container.addEventListener("click", recordClick, true);
  const observer = new ResizeObserver(() => {
    if (container.offsetWidth === width) return;
    width = container.offsetWidth;
    clicked?.scrollIntoView({ block: "nearest" });
  });
  observer.observe(container);
  return () => {
    observer.disconnect();
    container.removeEventListener("click", recordClick, true);
  };
}

function RelationPanel({ panel, word, headers, sizes }: RelationPanelsProps & { panel: Panel }) {
  const [title, example] = describeRelation(panel, word);
  const hiddenCount = panel.total - panel.rows.length;
  const rowsByLemma = Map.groupBy(panel.rows, ({ lemma }) => lemma.toLowerCase());
  return (
    <div className={styles.panel}>
      <div className={styles.panelTitle}>
        <h3>{title}</h3>
        <span>{panel.count}</span>
      </div>
      <table aria-label={title}>
        <thead>
          <tr>
            <th scope="col">
              <span className="visually-hidden">{t`Collocate`}</span>{" "}
              <i>{example.split("*").map((part, index) => (index % 2 === 1 ? <b key={index}>{part}</b> : part))}</i>
            </th>
            {headers.map((header, index) => (
              <th key={index} scope="col" title={header}>
                <bdi>{header}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {panel.rows.map(({ lemma, partOfSpeech, lines, cells, style }) => (
            <tr key={`${lemma} ${partOfSpeech}`} style={style}>
              <th scope="row" title={`${lemma} ${getTagName(partOfSpeech)}`}>
                <LinesLink request={lines} tabIndex={-1}>
                  <Text>{lemma}</Text>
                </LinesLink>{" "}
                {rowsByLemma.get(lemma.toLowerCase())!.length > 1 && <small>{getTagName(partOfSpeech)}</small>}
              </th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {hiddenCount > 0 && (
        <Button kind="quiet" onClick={() => sizes.expand(getRelationKey(panel))}>
          {plural(hiddenCount, { one: "# more collocate", other: "# more collocates" })}
        </Button>
      )}
    </div>
  );
}

export function RelationPanels(props: RelationPanelsProps) {
  const { label, word, headers, panels, stale } = props;
  const sections = groupRelations(panels);
  const orderedPanels = sections.flatMap(({ relations }) => relations);
  const visiblePanels = new Set(useIncrementalItems(orderedPanels, PANELS_PER_FRAME));
  useSnapshotSource(
    createListSnapshotSource(
      label,
      [t`Relation`, t`Collocate`, ...headers],
      orderedPanels.flatMap((panel) => {
        const [title] = describeRelation(panel, word);
        return panel.rows.map(({ lemma, values }) => [title, lemma, ...values]);
      }),
      panels.reduce((sum, { total }) => sum + total, 0),
    ),
  );
  return (
    <div ref={keepClickVisible}>
      {sections.map(({ title, relations }, index) => (
        <section key={title} aria-label={title} className={joinClassNames(styles.section, stale && "stale")}>
          <h2 className={joinClassNames(index === 0 && "visually-hidden")}>{title}</h2>
          <div className={styles.panels}>
            {relations.map(
              (panel) =>
                visiblePanels.has(panel) && <RelationPanel key={getRelationKey(panel)} {...props} panel={panel} />,
            )}
          </div>
        </section>
      ))}
    </div>
  );
}
