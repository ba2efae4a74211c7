// A field's effect on every topic, with other fields held constant.
import { plural, t } from "@lingui/core/macro";
import type { CallRequest } from "../../../../api";
import type { TopicModelOverview } from "../../../../features/topics/api-analysis";
import type { TopicEffect, TopicEffects } from "../../../../features/topics/api-effects";
import { Chip, Select } from "../../../components/controls";
import { openLines } from "../../../components/links";
import { EmptyState, Note } from "../../../components/messages";
import { Result, ResultActions } from "../../../components/results";
import { ResultBar } from "../../../components/results/ResultTable";
import { ScopePicker } from "../../../components/scope";
import { createNumberColumn, DataTable, type TableColumn } from "../../../components/table";
import { isolateBidi } from "../../../components/Text";
import { Columns, Toolbar } from "../../../components/View";
import { useCall } from "../../../hooks/useCall";
import { createRowSource } from "../../../hooks/usePages";
import { useView } from "../../../hooks/useView";
import { formatList, formatNumber } from "../../../utils/format";
import { TopicLink } from "../components";
import { getTopicLines, getTopicModelRef } from "../model-requests";
import { EffectsChart } from "./EffectsChart";

/** `effectOf` is the request's `field`, which the Prevalence tab uses for its own purpose. */
type EffectsState = CallRequest<"topicEffects"> & { effectOf: string; value: string };

const toOptions = (names: string[]) => names.map((name) => [name, name] as const);

function createColumns(topics: TopicModelOverview, digits: number): TableColumn<TopicEffect>[] {
  const formatPoints = (proportion: number) => formatNumber(100 * proportion, digits);
  return [
    {
      id: "topic",
      header: t`Topic`,
      width: 9,
      grow: 1,
      cell: ({ topic }) => <TopicLink topics={topics} row={topics.rows[topic]} />,
    },
    createNumberColumn("effect", t`Effect`, ({ effect }) => 100 * effect, {
      digits,
      width: 4.5,
      hint: t`The difference in the topic’s proportion of a document, in percentage points.`,
    }),
    {
      id: "interval",
      header: t`95% interval`,
      hint: t`It takes the topic model as given, and needs at least two documents or clusters for each value.`,
      width: 8.5,
      align: "end",
      cell: ({ low, high }) =>
        low === null ? "–" : t`${{ low: formatPoints(low) }} to ${{ high: formatPoints(high!) }}`,
    },
    {
      id: "adjustedP",
      header: t`Adjusted p`,
      hint: t`The p-value, adjusted for testing every topic.`,
      width: 6.25,
      align: "end",
      cell: ({ adjustedP }) => ((adjustedP ?? 1) < 0.001 ? `< ${formatNumber(0.001, 3)}` : formatNumber(adjustedP, 3)),
    },
  ];
}

function EffectsResult({ topics, data, stale }: { topics: TopicModelOverview; data: TopicEffects; stale: boolean }) {
  const { request, update } = useView<EffectsState>();
  const { baseline, values, method, omittedDocuments } = data;
  const { field, scope, controls = [] } = method.request as CallRequest<"topicEffects">;
  const compared = values.filter((other) => other !== baseline);
  const value = compared.find((other) => other === request.value) ?? compared.at(0) ?? "";
  const rows = data.rows.filter((row) => row.value === value);
  const axisLabel =
    baseline === undefined
      ? t`Change per unit of ${{ field: isolateBidi(field) }} (percentage points)`
      : t`${{ value: isolateBidi(value) }} minus ${{ baseline: isolateBidi(baseline) }} (percentage points)`;
  const design = [
    controls.length > 0 && t`Controlled for ${{ fields: formatList(controls.map(isolateBidi)) }}.`,
    data.clusterBy !== null && t`Clustered by ${{ field: isolateBidi(data.clusterBy) }}.`,
  ].filter((sentence) => sentence !== false);
  const linesScope =
    baseline === undefined ? scope : { ...scope, where: [...(scope?.where ?? []), { field, is: [value] }] };
  return (
    <>
      <ResultBar
        size={plural({ documentCount: data.documents }, { one: "# document.", other: "# documents." })}
        description={t`A row opens the topic’s lines.`}
      >
        {baseline !== undefined && (
          <>
            <Select<string>
              inline
              label={t({ message: "Compare", context: "a value with a baseline" })}
              value={value}
              options={toOptions(compared)}
              onChange={(choice) => update({ value: choice })}
            />
            <Select<string>
              inline
              label={t`Baseline`}
              value={baseline}
              options={toOptions(values)}
              onChange={(choice) => update({ baseline: choice })}
            />
          </>
        )}
        <ResultActions method={method} />
      </ResultBar>
      {omittedDocuments > 0 && (
        <Note>
          {plural(omittedDocuments, {
            one: "This leaves out the # document that lacks a value or has no words in the model.",
            other: "This leaves out the # documents that lack a value or have no words in the model.",
          })}
        </Note>
      )}
      <Columns>
        <EffectsChart topics={topics} effects={data.rows} {...{ value, axisLabel, design, stale }} />
        <DataTable
          label={t`Effects`}
          maxRows={13}
          rows={createRowSource(rows)}
          columns={createColumns(topics, baseline === undefined ? 3 : 2)}
          onOpen={({ topic }) => openLines(getTopicLines(topics, topic, undefined, linesScope))}
        />
      </Columns>
    </>
  );
}

export function EffectsTab({ topics }: { topics: TopicModelOverview }) {
  const { corpus, request, update } = useView<EffectsState>();
  const { effectOf: field, scope, baseline, controls = [], clusterBy } = request;
  const names = corpus.fields.map(({ name }) => name);
  const effects = useCall(
    "topicEffects",
    field ? { ...getTopicModelRef(topics), scope, field, baseline, controls, clusterBy } : undefined,
  );
  const removeControl = (name: string) => controls.filter((control) => control !== name);
  return (
    <>
      <Toolbar>
        <Select<string>
          inline
          label={t`Effect of`}
          value={field ?? ""}
          options={[["", t`Choose a field`], ...toOptions(names)]}
          onChange={(name) =>
            update({ effectOf: name, baseline: undefined, clusterBy: undefined, controls: removeControl(name) })
          }
        />
        <Select<string>
          inline
          label={t`Control for`}
          hint={t`Compares documents that are alike in these fields. Numbers and dates are divided into intervals.`}
          value=""
          options={[["", t`Add a field`], ...toOptions(names.filter((name) => ![field, ...controls].includes(name)))]}
          onChange={(name) => update({ controls: [...controls, name] })}
        />
        {controls.map((name) => (
          <Chip key={name} label={name} onRemove={() => update({ controls: removeControl(name) })} />
        ))}
        <Select<string>
          inline
          label={t`Cluster by`}
          hint={t`Documents by one author are not independent. Clustering by author widens the intervals accordingly.`}
          value={(clusterBy === undefined ? effects.data?.clusterBy : clusterBy) ?? ""}
          options={[["", t`Each document`], ...toOptions(names)]}
          onChange={(name) => update({ clusterBy: name || null })}
        />
        <ScopePicker attribute={false} base={topics.settings.scope} />
      </Toolbar>
      {field ? (
        <Result state={effects}>
          {(data) => <EffectsResult topics={topics} data={data} stale={effects.loading} />}
        </Result>
      ) : (
        <EmptyState title={t`Which topics go with a field?`}>
          {t`Choose a field, such as party, to estimate its effect on each topic while holding others, such as year, constant.`}
        </EmptyState>
      )}
    </>
  );
}
