import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { Checkbox, NumberField, Select } from "../../../components/controls";
import { Spacer, Toolbar } from "../../../components/View";
import { listMeasureOptions } from "../../../components/table/common-columns";
import { HideStopWordsCheckbox, MinCountField } from "../../../components/list-controls";
import { COLLOCATE_RANKING_MEASURES } from "./measures";
import { useCollocates } from "./useCollocates";
import { OptionsPopover } from "../../../components/controls/OptionsPopover";
import { PartOfSpeechFilter } from "../PartOfSpeechFilter";

/** `children` stand at the end of the row. */
export function CollocateToolbar({ children }: { children: ReactNode }) {
  const { request, tab, sortBy, maxWindow, branches, settings, update } = useCollocates();
  const renderWindowField = (name: "before" | "after") => (
    <NumberField
      inline
      label={name === "before" ? t`Left span` : t`Right span`}
      hint={t`The number of words on this side of the node that are in the window.`}
      min={0}
      max={maxWindow}
      value={settings[name]}
      onChange={(wordCount) => update({ [name]: wordCount })}
    />
  );
  return (
    <Toolbar>
      {tab !== "compare" && (
        <Select
          inline
          label={t`Rank by`}
          hint={COLLOCATE_RANKING_MEASURES[sortBy].hint}
          value={sortBy}
          options={listMeasureOptions(COLLOCATE_RANKING_MEASURES)}
          onChange={(measure) => update({ sortBy: measure })}
        />
      )}
      <OptionsPopover label={t`Collocate options`}>
        <div className="row">
          {renderWindowField("before")}
          {renderWindowField("after")}
        </div>
        <MinCountField value={settings.minCount} hint={t`Leaves out collocates with fewer co-occurrences.`} />
        <HideStopWordsCheckbox checked={settings.hideStopWords} />
        {tab === "network" && (
          <NumberField
            inline
            label={t`Collocates per node`}
            hint={t`How many of each word’s strongest collocates are drawn.`}
            min={1}
            max={30}
            value={branches}
            onChange={(count) => update({ branches: count })}
          />
        )}
        {tab === "table" && (
          <Checkbox
            label={t`Show every measure`}
            hint={t`Adds a column for each association measure, with the expected frequency.`}
            checked={request.everyMeasure ?? false}
            onChange={(everyMeasure) => update({ everyMeasure })}
          />
        )}
        <Checkbox
          label={t`Count every pair, as CQPweb does`}
          hint={t`A word inside two hits’ windows counts twice, though it still has one line.`}
          checked={settings.overlap === "pairs"}
          onChange={(countsPairs) => update({ overlap: countsPairs ? "pairs" : undefined })}
        />
        <Checkbox
          label={t`Leave out the window’s size, as Sketch Engine does`}
          hint={t`The expected frequency is then that of a window of one word. logDice does not change.`}
          checked={!settings.windowTerm}
          onChange={(omitsWindowTerm) => update({ windowTerm: omitsWindowTerm ? false : undefined })}
        />
      </OptionsPopover>
      <PartOfSpeechFilter />
      <Spacer />
      {children}
    </Toolbar>
  );
}
