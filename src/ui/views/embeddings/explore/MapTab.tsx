import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { useRef, useState, type CSSProperties } from "react";
import { Figure, getSeriesColour } from "../../../components/chart";
import { Button, Checkbox, NumberField, Popover, SegmentedControl, TextField } from "../../../components/controls";
import { Note } from "../../../components/messages";
import { Result, ResultActions } from "../../../components/results";
import { isTagScope } from "../../../components/scope/scope";
import { Text } from "../../../components/Text";
import { Spacer, Toolbar } from "../../../components/View";
import { getLinesHref } from "../../../components/links";
import { useCall } from "../../../hooks/useCall";
import { useView } from "../../../hooks/useView";
import { getVectorModelRef, getVectorWordLines, type VectorModelProps } from "../model-requests";
import styles from "../Vectors.module.css";
import { ZoomButtons, type ZoomHandle } from "../../../components/chart/zoom";
import { WordMapSvg } from "./WordMapSvg";
import type { WordMap } from "../../../../features/embeddings/api-analysis";

interface MapTabState {
  projection: "pca" | "umap";
  size: number;
  clusters: number;
  around: string;
  hideStopWords: boolean;
  find: string;
}

function ClusterList({
  map,
  selectedCluster,
  onSelect,
}: {
  map: WordMap;
  selectedCluster?: number;
  onSelect: (cluster?: number) => void;
}) {
  return (
    <ul aria-label={t`Clusters`} className={styles.clusters}>
      {map.clusters.map(({ size, words }, cluster) => (
        <li key={cluster} style={{ "--colour": getSeriesColour(cluster) } as CSSProperties}>
          <button
            type="button"
            aria-pressed={cluster === selectedCluster}
            onClick={() => onSelect(cluster === selectedCluster ? undefined : cluster)}
          >
            <span dir="auto">
              <span className="text">{words.slice(0, 5).join(", ")}</span>{" "}
              <span dir="ltr" className="muted small">
                {plural(size, { one: "# word", other: "# words" }).replace(" ", "\u00a0")}
              </span>
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function MapTab({ model }: VectorModelProps) {
  const { request, update } = useView<MapTabState>();
  const { projection = "umap", size = 1000, clusters = 8, around, hideStopWords = true, find = "" } = request;
  const wordMap = useCall("wordMap", {
    ...getVectorModelRef(model),
    projection,
    words: size,
    clusters,
    around,
    hideStopWords,
  });
  const [selection, setSelection] = useState<{ map: WordMap; cluster?: number }>();
  const cluster = selection?.map === wordMap.data ? selection?.cluster : undefined;
  const zoomHandle = useRef<ZoomHandle>(null);
  const searchText = find.trim().toLowerCase().replaceAll("_", " ");
  const words = searchText && wordMap.data ? wordMap.data.points.map(({ word }) => word) : [];
  const focusedWord =
    words.find((word) => word.toLowerCase() === searchText) ??
    words.find((word) => word.toLowerCase().startsWith(searchText));
  return (
    <>
      <Toolbar>
        <SegmentedControl
          label={t`Projection`}
          hint={t`UMAP keeps neighbours together. PCA keeps the two broadest contrasts.`}
          value={projection}
          options={{ umap: "UMAP", pca: "PCA" }}
          onChange={(next) => update({ projection: next })}
        />
        <TextField
          inline
          lazy
          label={t`Find`}
          placeholder={t`A word on the map`}
          value={find}
          onChange={(text) => update({ find: text || undefined }, { replace: true })}
        />
        <Popover
          label={t`Words on the map`}
          button={
            around ? (
              <Trans>
                Around <Text>{around}</Text>
              </Trans>
            ) : (
              t`Most frequent words`
            )
          }
        >
          <TextField
            lazy
            label={t`Around`}
            hint={t`Maps this word’s neighbours instead of the most frequent words.`}
            value={around ?? ""}
            onChange={(text) => update({ around: text.trim() || undefined })}
          />
          <NumberField
            label={t`Number of words`}
            hint={t`More words take longer to lay out.`}
            min={10}
            max={5000}
            value={size}
            onChange={(next) => update({ size: next })}
          />
          <NumberField
            label={t`Clusters`}
            hint={t`The number of k-means clusters, each with its own colour.`}
            min={1}
            max={50}
            value={clusters}
            onChange={(next) => update({ clusters: next })}
          />
          {!isTagScope(model.settings?.scope) && (
            <Checkbox
              label={t`Hide stop words`}
              hint={t`Leaves words such as “the” and “of” off the map.`}
              checked={hideStopWords}
              onChange={(isChecked) => update({ hideStopWords: isChecked })}
            />
          )}
        </Popover>
        <ZoomButtons handle={zoomHandle} />
        <Spacer />
        <ResultActions method={wordMap.data?.method} />
      </Toolbar>
      <Result state={wordMap}>
        {(map) => (
          <>
            {searchText && !focusedWord && (
              <Note>
                <div className="row">
                  {t`That word is not on this map.`}
                  <Button onClick={() => update({ around: find.trim() })}>{t`Map the words around it`}</Button>
                </div>
              </Note>
            )}
            <div className={styles.mapLayout}>
              <Figure
                label={t`Map of words`}
                stale={wordMap.loading}
                caption={t`Scroll to zoom and drag to move. Trust what lies close, not long distances.`}
              >
                {(width) => (
                  <WordMapSvg
                    {...{ map, width, focusedWord, cluster }}
                    ref={zoomHandle}
                    height={Math.max(380, Math.min(0.8 * width, innerHeight - 230))}
                    getHref={(word) => getLinesHref(getVectorWordLines(model, word))}
                  />
                )}
              </Figure>
              <ClusterList
                map={map}
                selectedCluster={cluster}
                onSelect={(next) => setSelection({ map, cluster: next })}
              />
            </div>
          </>
        )}
      </Result>
    </>
  );
}
