import { plural, t } from "@lingui/core/macro";
import { NumberField, Select } from "../../../components/controls";
import { Result } from "../../../components/results";
import { Toolbar } from "../../../components/View";
import { truncateMiddle } from "../../../components/Text";
import { useCall } from "../../../hooks/useCall";
import { useStylometry } from "../useStylometry";
import { CandidateBar } from "./CandidateBar";
import { RollingChart } from "./RollingChart";

export function RollingTab() {
  const { request, attribution, featureCount, update } = useStylometry();
  const { text, windowSize, windowStep } = request;
  const result = useCall("rollingAttribution", { ...attribution!, featureCount, text, windowSize, windowStep });
  const setWindowSize = (size?: number) => update({ windowSize: size });
  const setWindowStep = (step?: number) => update({ windowStep: step });
  return (
    <>
      <Toolbar>
        <Select<string>
          inline
          label={t`Text`}
          hint={t`The text to attribute part by part. It is left out of the candidates’ texts.`}
          value={String(text ?? result.data?.text ?? "")}
          options={[
            ...(result.data?.texts.map((label, index) => [String(index), truncateMiddle(label, 32)] as const) ?? []),
            ["", t`Automatic`],
          ]}
          onChange={(index) => update({ text: index ? Number(index) : undefined })}
        />
        <NumberField
          inline
          label={t`Words per window`}
          hint={t`A longer window is more reliable, and locates a change of hand less exactly.`}
          min={10}
          placeholder={result.data?.windowSize.toString()}
          value={windowSize}
          onChange={setWindowSize}
          onClear={setWindowSize}
        />
        <NumberField
          inline
          label={t`Step`}
          hint={t`The number of words from the start of one window to the start of the next.`}
          min={1}
          placeholder={result.data?.windowStep.toString()}
          value={windowStep}
          onChange={setWindowStep}
          onClear={setWindowStep}
        />
      </Toolbar>
      <Result state={result}>
        {(data) => (
          <>
            <CandidateBar
              result={data}
              size={plural({ count: data.total }, { one: "# window.", other: "# windows." })}
              description={t`A click on one opens the text at its start.`}
            />
            <RollingChart data={data} stale={result.loading} />
          </>
        )}
      </Result>
    </>
  );
}
