import { t } from "@lingui/core/macro";
import type { ReactNode } from "react";
import { useView } from "../../hooks/useView";
import { ViewLink } from "../links";
import { EmptyState } from "../messages";

/** The empty state of a view that needs attributes which the corpus lacks. `children` says why it needs them. */
export function MissingAnnotation({
  title,
  actions,
  children,
}: {
  title: string;
  actions?: ReactNode;
  children: string;
}) {
  const request = { corpus: useView().corpus.name };
  return (
    <EmptyState
      title={title}
      actions={
        <>
          <ViewLink view="annotation" request={request}>{t`Annotate this corpus`}</ViewLink>
          {actions}
        </>
      }
    >
      {children} {t`A model can add them, in this browser.`}
    </EmptyState>
  );
}
