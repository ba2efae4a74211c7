import { Fragment, type ReactNode } from "react";
import { detectDirection } from "../utils/direction";
import { Text } from "./Text";
import styles from "./WordRow.module.css";

const renderPlainWord = (word: string) => <Text>{word}</Text>;

/** Ranked words in a table cell, laid out in the direction of their script. */
export function WordRow({
  words,
  renderWord = renderPlainWord,
}: {
  words: string[];
  renderWord?: (word: string) => ReactNode;
}) {
  return (
    <span className={styles.row} dir={detectDirection(words.join(""))}>
      {words.map((word) => (
        <Fragment key={word}>{renderWord(word)} </Fragment>
      ))}
    </span>
  );
}
