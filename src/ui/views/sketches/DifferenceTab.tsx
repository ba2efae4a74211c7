import { t } from "@lingui/core/macro";
import type { CSSProperties } from "react";
import type { SketchDifference } from "../../../features/sketches/api";
import { Select, TextField } from "../../components/controls";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ScopeControl } from "../../components/scope";
import { describeScope, listScopeRestrictions } from "../../components/scope/scope";
import { TabActions } from "../../components/Tabs";
import { Toolbar } from "../../components/View";
import { useCall } from "../../hooks/useCall";
import { getResultRequest } from "../../utils/concordance-requests";
import { Alternatives, CountLink, HeadwordName, ListOptions, NoCollocates, Summary } from "./components";
import { getSideScopes, getSketchLines } from "./lines";
import { getRelationKey } from "./relation-names";
import { RelationPanels, type Panel } from "./RelationPanels";
import styles from "./Sketches.module.css";
import { usePanelSizes, useSketchView, type PanelSizes } from "./useSketchView";

/** The colour scale has a step for each doubling, up to this log ratio on either side. */
const MAX_LOG_RATIO = 3;
const SCALE_STEPS = Array.from({ length: 2 * MAX_LOG_RATIO + 1 }, (_, index) => MAX_LOG_RATIO - index);

/** At 45% the text keeps a contrast of 4.5:1 in both themes. */
function getScaleStyle(logRatio: number) {
  const strength = (45 * Math.min(MAX_LOG_RATIO, Math.round(Math.abs(logRatio)))) / MAX_LOG_RATIO;
  return { "--tint": `var(--series-${logRatio > 0 ? 1 : 2})`, "--tint-strength": `${strength}%` } as CSSProperties;
}

function createPanels(difference: SketchDifference, sizes: PanelSizes): Panel[] {
  const scopes = getSideScopes(getResultRequest<"sketchDifference">(difference));
  return difference.relations.map((relation) => ({
    ...relation,
    count: (
      <>
        <span>
          <CountLink context={scopes.first} value={relation.first} />
        </span>
        <span>
          <CountLink context={scopes.second} value={relation.second} />
        </span>
      </>
    ),
    rows: relation.rows
      .slice(0, sizes.getSize(getRelationKey(relation)))
      .sort((a, b) => b.logRatio - a.logRatio)
      .map((row) => {
        const strongerSide = row.logRatio > 0 || row.second.count === 0 ? "first" : "second";
        return {
          ...row,
          lines: getSketchLines(scopes[strongerSide], row[strongerSide]),
          cells: (["first", "second"] as const).map((side) => (
            <CountLink key={side} context={scopes[side]} value={row[side]} />
          )),
          values: [row.first.count, row.second.count],
          style: getScaleStyle(row.logRatio),
        };
      }),
  }));
}

function Comparison({ data, sizes, stale }: { data: SketchDifference; sizes: PanelSizes; stale: boolean }) {
  const { headword, otherHeadword } = data;
  if (!headword?.count || !otherHeadword?.count) return <NoCollocates headword={null} />;
  const request = getResultRequest<"sketchDifference">(data);
  const { first, second } = getSideScopes(request);
  // A scope's description is too long for a column's header, so a letter stands for it.
  const headers = request.otherScope ? ["A", "B"] : [headword.lemma, otherHeadword.lemma];
  return (
    <>
      <Summary>
        <HeadwordName context={first} headword={headword} />
        {request.otherScope && (
          <span className="small">
            {headers[0]}: {describeScope(first.scope)}
          </span>
        )}
        <span
          role="img"
          aria-label={t`Colour scale: each step doubles a collocate’s relative frequency with one side.`}
          className={styles.scale}
        >
          {SCALE_STEPS.map((step) => (
            <span key={step} style={getScaleStyle(step)}>
              {step === 0 ? "=" : `${2 ** Math.abs(step)}×`}
            </span>
          ))}
        </span>
        <HeadwordName context={second} headword={otherHeadword} />
        {request.otherScope && (
          <span className="small">
            {headers[1]}: {describeScope(second.scope)}
          </span>
        )}
        <Alternatives alternatives={data.alternatives} />
      </Summary>
      {data.total === 0 ? (
        <NoCollocates headword={headword} />
      ) : (
        <RelationPanels
          label={t`Sketch difference`}
          word={request.otherScope ? headword.lemma : `${headword.lemma} / ${otherHeadword.lemma}`}
          headers={headers}
          panels={createPanels(data, sizes)}
          sizes={sizes}
          stale={stale}
        />
      )}
    </>
  );
}

export function DifferenceTab() {
  const { corpus, request, inScope, headwordRequest, listOptions, update } = useSketchView();
  const { compareWith = "word", otherWord = "", otherScope = {} } = request;
  const sizes = usePanelSizes();
  const hasScope = listScopeRestrictions(inScope.scope).length > 0;
  const other = {
    word: otherWord ? { otherWord } : undefined,
    scope: hasScope || listScopeRestrictions(otherScope).length > 0 ? { otherScope } : undefined,
    rest: hasScope ? { otherScope: { except: inScope.scope } } : undefined,
  }[compareWith];
  const difference = useCall(
    "sketchDifference",
    other && { ...headwordRequest, ...listOptions, ...other, limit: sizes.limit },
  );
  return (
    <>
      <TabActions>
        <ListOptions />
        <ResultActions method={difference.data?.method} csv={Boolean(difference.data?.total)} />
      </TabActions>
      <Toolbar>
        <Select<typeof compareWith>
          inline
          label={t`Compare with`}
          value={compareWith}
          options={{ word: t`Another word`, rest: t`The rest of the corpus`, scope: t`Another scope` }}
          onChange={(next) => update({ compareWith: next })}
        />
        {compareWith === "word" && (
          <TextField
            inline
            lazy
            autoFocus={!otherWord}
            label={t`Second word`}
            value={otherWord}
            onChange={(word) => update({ otherWord: word.trim() })}
          />
        )}
        {compareWith === "scope" && (
          <ScopeControl
            label={t`Second scope`}
            corpus={corpus}
            value={otherScope}
            onChange={(scope) => update({ otherScope: scope })}
          />
        )}
      </Toolbar>
      {!other &&
        (compareWith === "word" ? (
          <EmptyState title={t`Choose a second word`}>
            {t`Near synonyms and opposites are the most telling. The thesaurus suggests some.`}
          </EmptyState>
        ) : (
          <EmptyState title={t`Choose a part of the corpus`}>
            {t`Narrow the scope at the top of the view to the texts that you want to compare with the others.`}
          </EmptyState>
        ))}
      <Result state={difference}>
        {(data) => <Comparison data={data} sizes={sizes} stale={difference.loading} />}
      </Result>
    </>
  );
}
