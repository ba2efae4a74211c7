import { t } from "@lingui/core/macro";
import type { CallResults } from "../../../../api";
import type { WordRow } from "../../../../features/counts/api";
import { Figure } from "../../../components/chart";
import { Checkbox, NumberField } from "../../../components/controls";
import { EmptyState } from "../../../components/messages";
import { Result, ResultActions } from "../../../components/results";
import { useIncrementalItems } from "../../../hooks/useIncrementalItems";
import { getLinesHref } from "../../../components/links";
import { useCall } from "../../../hooks/useCall";
import { useView } from "../../../hooks/useView";
import styles from "../Counts.module.css";
import { getResultRequest, getWordLines } from "../../../utils/concordance-requests";
import { HideStopWordsCheckbox } from "../../../components/list-controls";
import { useAsyncTask } from "../../../hooks/useAsyncTask";
import { layOutCloud } from "./cloud-layout";
import { OptionsPopover } from "../../../components/controls/OptionsPopover";
import { TabActions } from "../../../components/Tabs";
import type { Method } from "../../../../api/common";
import { describeWordCount } from "../unit-labels";

const HEIGHT = 420;
/** The number of most frequent words from which the cloud's words are selected. */
const CANDIDATE_COUNT = 1000;

const getRankColour = (rank: number) => (rank < 8 ? "var(--accent)" : rank < 40 ? "var(--ink)" : "var(--muted)");

const isNumber = (word: string) => !/\p{L}/u.test(word) && /\p{N}/u.test(word);

function WordCloudSvg({ words, width }: { words: CallResults["words"]; width: number }) {
  const key = JSON.stringify([
    width,
    words.method.request,
    words.rows.map(({ word, count }: WordRow) => [word, count]),
  ]);
  const { data, loading } = useAsyncTask(key, async ({ signal }) => ({
    words,
    ...(await layOutCloud(words.rows, width / HEIGHT, signal)),
  }));
  const renderedWords = useIncrementalItems(data?.positionedWords ?? [], 20);
  return (
    <svg
      role="group"
      aria-label={t`Word cloud`}
      aria-busy={loading || renderedWords.length < (data?.positionedWords.length ?? 0) || undefined}
      width={width}
      height={HEIGHT}
      viewBox={data?.viewBox}
      textAnchor="middle"
      fontFamily="var(--serif)"
    >
      {data &&
        renderedWords.map(({ word, count, text, size, x, y }, rank) => (
          <a
            key={word}
            className={styles.word}
            href={getLinesHref(getWordLines(getResultRequest<"words">(data.words), [word]))}
            aria-label={describeWordCount(text, count)}
          >
            <title>{describeWordCount(word, count)}</title>
            <text x={x} y={y} fontSize={size} fill={getRankColour(rank)}>
              {text}
            </text>
          </a>
        ))}
    </svg>
  );
}

/** `method` is that of the overview's totals, which share this tab's Export and Method buttons. */
export function WordCloudTab({ method }: { method: Method }) {
  const { request, inScope, update } = useView<{ limit: number; hideStopWords: boolean; hideNumbers: boolean }>();
  const { limit = 100, hideStopWords = true, hideNumbers = true } = request;
  const words = useCall("words", { ...inScope, hideStopWords, limit: CANDIDATE_COUNT });
  const rows = words.data?.rows.filter(({ word }) => !hideNumbers || !isNumber(word)).slice(0, limit) ?? [];
  return (
    <>
      <TabActions>
        <OptionsPopover>
          <NumberField
            inline
            label={t`Number of words`}
            hint={t`How many of the most frequent words are drawn.`}
            min={1}
            max={300}
            value={limit}
            onChange={(count) => update({ limit: count })}
          />
          <HideStopWordsCheckbox checked={hideStopWords} />
          <Checkbox
            inline
            label={t`Hide numbers`}
            hint={t`Hides figures, and their parts: “1,000” counts as “1” and “000”.`}
            checked={hideNumbers}
            onChange={(isChecked) => update({ hideNumbers: isChecked })}
          />
        </OptionsPopover>{" "}
        <ResultActions method={method} />
      </TabActions>
      <Result
        state={{ ...words, data: words.data && { ...words.data, rows, total: rows.length } }}
        empty={<EmptyState title={t`No words`}>{t`Show stop words and numbers, or widen the scope.`}</EmptyState>}
      >
        {(data) => (
          <Figure
            label={t`Word cloud`}
            caption={
              hideNumbers
                ? t`Size shows frequency, and numbers are hidden. A word opens its lines.`
                : t`Size shows frequency. A word opens its lines.`
            }
            stale={words.loading}
            height={HEIGHT}
          >
            {(width) => <WordCloudSvg words={data} width={width} />}
          </Figure>
        )}
      </Result>
    </>
  );
}
