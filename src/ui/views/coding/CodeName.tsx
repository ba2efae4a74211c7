import styles from "./Coding.module.css";

/** A code's name after a swatch of its colour. */
export const CodeName = ({ name, colour }: { name: string; colour?: string }) => (
  <span className={styles.codeName}>
    <span className={styles.swatch} style={{ background: colour }} />
    <bdi>{name}</bdi>
  </span>
);
