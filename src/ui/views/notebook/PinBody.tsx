// Renders a pin's note, exhibits and methods, for both the notebook view and its exported page.
import { plural, t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { ExhibitCell, Exhibit, Pin } from "../../../features/notebook/api";
import { formatDate, formatNumber } from "../../utils/format";
import { detectDirection } from "../../utils/direction";
import { PropertyEntries } from "../../components/PropertyList";
import { NodeLine } from "../../components/NodeLine";
import "./pin.css";
import type { CorpusSummary } from "../../../api/corpus";

/** A column with a longer cell, such as a translation, gets a minimum width. */
const MAX_SHORT_CELL_LENGTH = 80;

function CellText({ cell }: { cell: ExhibitCell }) {
  if (typeof cell === "string") return <bdi>{cell}</bdi>;
  const [before, node, after] = cell;
  return <NodeLine dir={detectDirection(cell.join(""))} {...{ before, node, after }} />;
}

function TableExhibit({ label, columns, rows, offset, total }: Extract<Exhibit, { kind: "table" }>) {
  const [first, last, rowCount] = [offset + 1, offset + rows.length, total].map((row) => formatNumber(row));
  const caption =
    rows.length < total
      ? t`${label}: rows ${first} to ${last} of ${rowCount}`
      : plural(total, { one: `${label}: # row`, other: `${label}: # rows` });
  const getColumnKind = (column: number) => {
    if (columns[column]?.figures) return "figures";
    if (Array.isArray(rows[0]?.[column])) return "lines";
    return rows.some((row) => row[column]?.length > MAX_SHORT_CELL_LENGTH) ? "prose" : undefined;
  };
  return (
    <div className="pin-table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header }, column) => (
              <th key={column} data-kind={getColumnKind(column)}>
                {header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column} data-kind={getColumnKind(column)}>
                  <CellText cell={cell} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function ExhibitContent({ exhibit }: { exhibit: Exhibit }) {
  if (exhibit.kind === "table") return <TableExhibit {...exhibit} />;
  return (
    <figure>
      <figcaption>{exhibit.label}</figcaption>
      {exhibit.kind === "quotation" ? (
        <blockquote dir="auto">{exhibit.text}</blockquote>
      ) : (
        <img
          alt={t`Chart: ${{ label: exhibit.label }}`}
          src={`data:image/svg+xml,${encodeURIComponent(exhibit.svg.toWellFormed())}`}
        />
      )}
    </figure>
  );
}

interface PinBodyProps {
  pin: Pin;
  methodsOpen?: boolean;
  /** The pin's complete tables. */
  children?: ReactNode;
}

export function PinBody({ pin: { note, exhibits, methods }, methodsOpen, children }: PinBodyProps) {
  return (
    <div className="pin">
      {note && <p dir="auto">{note}</p>}
      {exhibits.map((exhibit, index) => (
        <ExhibitContent key={index} exhibit={exhibit} />
      ))}
      {children}
      {methods.length > 0 && (
        <details open={methodsOpen}>
          <summary>{t`Method`}</summary>
          {methods.map((lines, index) => (
            <dl key={index}>
              <PropertyEntries properties={lines} />
            </dl>
          ))}
        </details>
      )}
    </div>
  );
}

export function describePinDate({ pinned, fingerprint, dictionaries = [] }: Pin, corpus: CorpusSummary) {
  const date = formatDate(pinned);
  if (fingerprint !== corpus.fingerprint) return t`Pinned on ${date}. The texts or word rules have changed since.`;
  const [changed] =
    dictionaries.find(
      ([name, pinnedFingerprint]) =>
        corpus.dictionaries.find((other) => other.name === name)?.fingerprint !== pinnedFingerprint,
    ) ?? [];
  return changed === undefined
    ? t`Pinned on ${date}.`
    : t`Pinned on ${date}. The dictionary “${changed}” has changed since.`;
}
