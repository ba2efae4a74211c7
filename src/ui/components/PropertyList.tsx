import { Fragment, type ReactNode } from "react";
import styles from "./PropertyList.module.css";

type Property = readonly [term: ReactNode, value: ReactNode];

/** The `<dt>` and `<dd>` children of a `<dl>`. */
export function PropertyEntries({ properties }: { properties: readonly Property[] }) {
  return properties.map(([term, value], index) => (
    <Fragment key={index}>
      <dt>{term}</dt>
      <dd>
        <bdi>{value}</bdi>
      </dd>
    </Fragment>
  ));
}

/** A description list of terms and values. Entries without a value are omitted. */
export function PropertyList({ properties }: { properties: readonly Property[] }) {
  return (
    <dl className={styles.properties}>
      <PropertyEntries properties={properties.filter(([, value]) => Boolean(value) || value === 0)} />
    </dl>
  );
}
