import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import type { AnalysisResult, TableResult } from "../../../api/common";
import { Button } from "../../components/controls";
import { EmptyState } from "../../components/messages";
import { Result, ResultActions } from "../../components/results";
import { ResultNotices } from "../../components/results/notices";
import { ResultBar } from "../../components/results/ResultTable";
import type { AsyncState } from "../../hooks/useAsyncTask";
import { useReuse } from "./useReuse";

interface ReuseResultProps<Data> {
  state: AsyncState<Data>;
  /** Returns the number of rows as a sentence. */
  getSize: (total: number) => string;
  description?: string;
  /** Controls before the Export and Method buttons. */
  actions?: ReactNode;
  empty?: ReactNode;
  /** Whether it shows a part of another view's result. Otherwise it has notices, and a search can be cancelled. */
  isDetail?: boolean;
  children: (data: Data) => ReactNode;
}

const NO_PASSAGES = (
  <EmptyState title={t`No shared passages`}>{t`Try a lower minimum of words, or a wider scope.`}</EmptyState>
);

/** For a result whose notices stand above its bar, or in the view that it is a part of. */
export const omitNotices = <Data extends AnalysisResult>({ data, ...state }: AsyncState<Data>): AsyncState<Data> => ({
  ...state,
  data: data && { ...data, method: { ...data.method, notices: undefined } },
});

/** A text reuse result below its bar. */
export function ReuseResult<Data extends TableResult<unknown>>(props: ReuseResultProps<Data>) {
  const { state, getSize, description, actions, empty = NO_PASSAGES, isDetail, children } = props;
  const { data, progress } = state;
  const { update } = useReuse();
  return (
    <>
      {!isDetail && <ResultNotices method={data?.method} />}
      <ResultBar size={data && getSize(data.total)} description={Boolean(data?.total) && description}>
        {!isDetail && progress && (
          <Button onClick={() => update({ isCancelled: true }, { replace: true })}>{t`Cancel`}</Button>
        )}
        {actions}
        <ResultActions method={data?.method} csv={Boolean(data?.total)} />
      </ResultBar>
      <Result state={omitNotices(state)} empty={empty}>
        {children}
      </Result>
    </>
  );
}
