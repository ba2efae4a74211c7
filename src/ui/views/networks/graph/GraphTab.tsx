import { t } from "@lingui/core/macro";
import { useRef } from "react";
import { Figure } from "../../../components/chart";
import { ZoomButtons, type ZoomHandle } from "../../../components/chart/zoom";
import { Select } from "../../../components/controls";
import { TabActions } from "../../../components/Tabs";
import { useCall } from "../../../hooks/useCall";
import { formatNumber } from "../../../utils/format";
import { getCountLabel, MEASURE_LABELS } from "../labels";
import { NetworkResult } from "../NetworkResult";
import { useNetwork } from "../useNetwork";
import { GraphSvg } from "./GraphSvg";
import { createLegend } from "./shapes";

const HEIGHT = 490;

export function GraphTab() {
  const { request, settings, seed, isReady, update } = useNetwork();
  const { sizeBy = "weightedDegree" } = request;
  const layout = useCall("networkLayout", isReady ? { ...settings, seed } : undefined);
  const zoomHandle = useRef<ZoomHandle>(null);
  const { community: _, ...measureLabels } = MEASURE_LABELS;
  const sizeLabels = { count: getCountLabel(settings.source), ...measureLabels };
  return (
    <NetworkResult state={layout} controls={<ZoomButtons handle={zoomHandle} />}>
      {(data) => (
        <>
          <TabActions>
            <Select
              inline
              label={t`Size by`}
              value={sizeBy}
              options={sizeLabels}
              onChange={(measure) => update({ sizeBy: measure }, { replace: true })}
            />
          </TabActions>
          <Figure
            label={t`Network`}
            legend={createLegend(data)}
            note={[
              t`A node’s area shows “${{ measure: sizeLabels[sizeBy] }}”, and an edge’s width the shared passages.`,
              ...(data.edges.length < data.edgeCount
                ? [t`Only the ${{ count: formatNumber(data.edges.length) }} heaviest edges are drawn.`]
                : []),
            ].join(" ")}
            stale={layout.loading}
            height={HEIGHT}
          >
            {(width, height = HEIGHT) => (
              <GraphSvg
                key={JSON.stringify(data.method.request)}
                ref={zoomHandle}
                layout={data}
                {...{ sizeBy, width, height }}
              />
            )}
          </Figure>
        </>
      )}
    </NetworkResult>
  );
}
