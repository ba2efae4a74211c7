import { t } from "@lingui/core/macro";
import type { KeywordsResult } from "../../../../features/counts/api-keywords";
import { Checkbox, NumberField, Select } from "../../../components/controls";
import { HideStopWordsCheckbox, MinCountField } from "../../../components/list-controls";
import { getUnitName } from "../../../components/scope/scope";
import { listMeasureOptions } from "../../../components/table/common-columns";
import { Toolbar } from "../../../components/View";
import { formatNumber } from "../../../utils/format";
import { OptionsPopover } from "../../../components/controls/OptionsPopover";
import { PartOfSpeechFilter } from "../PartOfSpeechFilter";
import { getUnitLabels } from "../unit-labels";
import { KEYWORD_RANKING_MEASURES } from "./columns";
import { useKeywords } from "./useKeywords";

const NGRAM_LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8];

/** By the critical value of the log-likelihood. */
const SIGNIFICANCE_LEVELS = [
  ["15.13", `p < ${formatNumber(0.0001, 4)}`],
  ["10.83", `p < ${formatNumber(0.001, 3)}`],
  ["6.63", `p < ${formatNumber(0.01, 2)}`],
  ["3.84", `p < ${formatNumber(0.05, 2)}`],
  ["0", t`Any difference`],
] as const;

const TESTS = {
  logLikelihood: t`Log-likelihood`,
  textDispersion: t`Text dispersion keyness`,
  welchT: t`Welch’s t`,
};

/** The current `result` has the values that were applied for empty settings. */
export function KeywordToolbar({ result }: { result: KeywordsResult | undefined }) {
  const { request, inScope, settings, update } = useKeywords();
  const { n, sortBy, test } = settings;
  const { formatTokenCount } = getUnitLabels(inScope.scope);
  return (
    <Toolbar>
      <Select
        inline
        label={t`Rank by`}
        hint={KEYWORD_RANKING_MEASURES[sortBy].hint}
        value={sortBy}
        options={listMeasureOptions(KEYWORD_RANKING_MEASURES)}
        onChange={(measure) => update({ sortBy: measure })}
      />
      {sortBy === "zeta" && (
        <NumberField
          inline
          label={t`Words per segment`}
          hint={t`Each document is cut into segments of this length, and its remainder is left out. If empty, it suits the documents’ lengths.`}
          min={10}
          placeholder={result?.segmentSize?.toString()}
          value={settings.segmentSize}
          onChange={(segmentSize) => update({ segmentSize })}
          onClear={() => update({ segmentSize: undefined })}
        />
      )}
      <OptionsPopover>
        <Select
          inline
          label={t`Length`}
          hint={t`Single words, or n-grams that are key as wholes.`}
          value={String(n)}
          options={NGRAM_LENGTHS.map((length) => [String(length), formatTokenCount(length)] as const)}
          onChange={(length) => update({ n: Number(length) })}
        />
        <MinCountField value={settings.minCount} />
        <NumberField
          inline
          label={t`Minimum range`}
          hint={t`The number of the target’s documents in which a keyword must occur. If empty, it depends on how many there are.`}
          min={1}
          placeholder={result?.minRange.toString()}
          value={settings.minRange}
          onChange={(minRange) => update({ minRange })}
          onClear={() => update({ minRange: undefined })}
        />
        <Select
          inline
          label={t`Significance test`}
          hint={t`Log-likelihood compares frequencies. The other two tests compare documents, so no single document can make a word key.`}
          value={test}
          options={TESTS}
          onChange={(choice) => update({ test: choice, sortBy: choice === "logLikelihood" ? undefined : choice })}
        />
        <Select<string>
          inline
          label={t`Significance level`}
          hint={t`Leaves out differences that chance would give more often than this.`}
          value={String(settings.threshold)}
          options={SIGNIFICANCE_LEVELS}
          onChange={(value) => update({ threshold: Number(value) })}
        />
        <HideStopWordsCheckbox checked={settings.hideStopWords} />
        <Checkbox
          inline
          label={t`Show every measure`}
          hint={t`Adds a column for each keyness measure.`}
          checked={request.everyMeasure ?? false}
          onChange={(everyMeasure) => update({ everyMeasure })}
        />
      </OptionsPopover>
      <PartOfSpeechFilter />
      {(settings.hideNames || ["word", "lemma"].includes(getUnitName(inScope.scope))) && (
        <Checkbox
          inline
          label={t`Hide names`}
          hint={t`Hides words that are mostly tagged as proper nouns or, without tags, mostly capitalised inside sentences.`}
          checked={settings.hideNames ?? false}
          onChange={(checked) => update({ hideNames: checked || undefined })}
        />
      )}
    </Toolbar>
  );
}
