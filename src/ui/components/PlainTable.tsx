import type { ReactNode } from "react";
import styles from "./PlainTable.module.css";

/** A short table in a container that scrolls on overflow. `children` are its `thead` and `tbody`. */
export function ScrollableTable({ label, isTall, children }: { label: string; isTall?: boolean; children: ReactNode }) {
  return (
    <div role="group" aria-label={label} tabIndex={0} className={styles.frame} data-tall={isTall || undefined}>
      <table>{children}</table>
    </div>
  );
}

/** A table with a few rows of text. Results, which may be long, use `DataTable`. */
export function PlainTable({ label, headers, rows }: { label: string; headers: string[]; rows: string[][] }) {
  return (
    <ScrollableTable label={label}>
      <thead>
        <tr>
          {headers.map((header, column) => (
            <th key={column} scope="col">
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} title={cell}>
                <bdi>{cell}</bdi>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </ScrollableTable>
  );
}
