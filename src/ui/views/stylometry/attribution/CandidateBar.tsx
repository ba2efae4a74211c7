import { t } from "@lingui/core/macro";
import { CircleHelp } from "lucide-react";
import type { ReactNode } from "react";
import type { CandidateResult } from "../../../../features/stylometry/api-results";
import { Checkbox, Popover } from "../../../components/controls";
import { ResultActions } from "../../../components/results";
import { ResultBar } from "../../../components/results/ResultTable";
import { isolateBidi, Text, truncateLabel } from "../../../components/Text";
import styles from "../Stylometry.module.css";
import { useStylometry } from "../useStylometry";

const MIN_CANDIDATE_COUNT = 2;

function QuestionedPicker({ result: { classes, ...result } }: { result: CandidateResult }) {
  const { request, update } = useStylometry();
  const questioned = (request.questioned ?? result.questioned).filter((label) => classes.includes(label));
  const labels = result.samples.some((sample) => sample.class === undefined)
    ? [...questioned, t`no value`]
    : questioned;
  const names = labels.length > 0 ? isolateBidi(truncateLabel(labels.join(", "), 24)) : t`(none)`;
  return (
    <Popover label={t`Questioned`} button={t`Questioned: ${names}`} icon={<CircleHelp />} width={20}>
      <p className="muted small">
        {t`Texts with a ticked value, or without a value, are attributed. The other values are the candidates.`}
      </p>
      <div className={styles.classList}>
        {classes.map((label) => (
          <Checkbox
            key={label}
            label={<Text>{label}</Text>}
            checked={questioned.includes(label)}
            disabled={!questioned.includes(label) && classes.length - questioned.length <= MIN_CANDIDATE_COUNT}
            onChange={(checked) =>
              update({ questioned: checked ? [...questioned, label] : questioned.filter((other) => other !== label) })
            }
          />
        ))}
      </div>
    </Popover>
  );
}

interface CandidateBarProps {
  result: CandidateResult;
  size?: string;
  description?: string;
  children?: ReactNode;
}

/** The bar above a result of attribution, with the choice of the questioned classes. */
export const CandidateBar = ({ result, children, ...summary }: CandidateBarProps) => (
  <ResultBar {...summary}>
    {children}
    <QuestionedPicker result={result} />
    <ResultActions method={result.method} />
  </ResultBar>
);
