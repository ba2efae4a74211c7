import { t } from "@lingui/core/macro";
import { PanelRightOpen } from "lucide-react";
import type { KeyboardEvent } from "react";
import { ViewLink } from "../components/links";
import { addPane } from "../stores/route";
import { useVisits } from "../stores/visits";
import { listGroupViews } from "../views";
import { VIEW_GROUPS } from "../views/view-entry";
import styles from "./ViewList.module.css";
import { getViewRequest } from "./track-visits";

/** A link's button is reached with →, because a tab stop for each would double the length of the list. */
function focusPaneButton({ key, currentTarget }: KeyboardEvent) {
  if (key === "ArrowRight") (currentTarget.nextElementSibling as HTMLElement).focus();
}

/** Links to the views, grouped by the question that they answer. */
export function ViewList({ corpus, activeView }: { corpus: string; activeView?: string }) {
  const visits = useVisits();
  return (
    <nav aria-label={t`Views`} className={styles.list}>
      {Object.entries(VIEW_GROUPS).map(([group, heading]) => (
        <div key={group} className={styles.group}>
          <p>{heading}</p>
          {listGroupViews(group).map(([view, { title }]) => {
            const request = getViewRequest(visits, view, corpus);
            return (
              <div key={view} className={styles.item}>
                <ViewLink
                  view={view}
                  request={request}
                  aria-current={view === activeView ? "page" : undefined}
                  onKeyDown={focusPaneButton}
                >
                  {title}
                </ViewLink>
                <button
                  type="button"
                  tabIndex={-1}
                  title={t`Open ${title} in a new pane`}
                  onClick={() => addPane(view, request)}
                >
                  <PanelRightOpen />
                </button>
              </div>
            );
          })}
        </div>
      ))}
    </nav>
  );
}
