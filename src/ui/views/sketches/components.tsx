// The parts that the tabs of the word sketch share.
import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { Headword, Lexeme, LineCount } from "../../../features/sketches/api";
import { Button, SegmentedControl } from "../../components/controls";
import { LinesLink } from "../../components/links";
import { MinCountField } from "../../components/list-controls";
import { EmptyState } from "../../components/messages";
import { Text } from "../../components/Text";
import type { CorpusScope } from "../../hooks/useView";
import { formatNumber } from "../../utils/format";
import { OptionsPopover } from "../../components/controls/OptionsPopover";
import { getSketchLines } from "./lines";
import { getTagName } from "./relation-names";
import styles from "./Sketches.module.css";
import { useSketchView } from "./useSketchView";

/** A positive count links to its lines. */
export function CountLink({ context, value }: { context: CorpusScope; value: LineCount }) {
  if (value.count === 0) return formatNumber(0);
  return <LinesLink request={getSketchLines(context, value)}>{formatNumber(value.count)}</LinesLink>;
}

const LexemeName = ({ lemma, partOfSpeech }: Lexeme) => (
  <>
    <Text>{lemma}</Text> <span className="muted small">{getTagName(partOfSpeech)}</span>
  </>
);

export const HeadwordName = ({ context, headword }: { context: CorpusScope; headword: Headword }) => (
  <span className={styles.headword}>
    <LexemeName {...headword} /> <CountLink context={context} value={headword} />
  </span>
);

/** Buttons that switch to the other lemmas and parts of speech of the typed word. */
export function Alternatives({ alternatives }: { alternatives: Headword[] }) {
  const { update } = useSketchView();
  if (alternatives.length === 0) return null;
  return (
    <span role="group" aria-label={t`Other readings`} className={styles.alternatives}>
      <span className="muted small">{t`Other readings:`}</span>
      {alternatives.map(({ lemma, partOfSpeech, count }) => (
        <Button key={`${lemma} ${partOfSpeech}`} kind="quiet" onClick={() => update({ word: lemma, partOfSpeech })}>
          <LexemeName lemma={lemma} partOfSpeech={partOfSpeech} /> <span className="small">{formatNumber(count)}</span>
        </Button>
      ))}
    </span>
  );
}

export const Summary = ({ children }: { children: ReactNode }) => (
  <div role="status" className={styles.summary}>
    {children}
  </div>
);

export function NoCollocates({ headword }: { headword: Headword | null }) {
  if (!headword?.count)
    return <EmptyState title={t`No such word`}>{t`Check the spelling of the word, or widen the scope.`}</EmptyState>;
  return (
    <EmptyState title={t`No collocates`}>
      {t`Lower the minimum frequency, or widen the scope. Prepositions, conjunctions and auxiliaries have few collocates, since sketches do not list the words that they mark.`}
    </EmptyState>
  );
}

export function ListOptions() {
  const { listOptions, update } = useSketchView();
  return (
    <OptionsPopover>
      <SegmentedControl<"logDice" | "count">
        label={t`Order of the collocates`}
        value={listOptions.sort ?? "logDice"}
        options={{ logDice: t`Most typical first`, count: t`Most frequent first` }}
        onChange={(sort) => update({ sort })}
      />
      <MinCountField value={listOptions.minCount ?? 1} />
    </OptionsPopover>
  );
}
