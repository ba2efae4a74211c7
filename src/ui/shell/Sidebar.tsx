import { plural, t } from "@lingui/core/macro";
import { Trans } from "@lingui/react/macro";
import { Menu } from "lucide-react";
import { useState, type ReactNode } from "react";
import { formatCompact } from "../utils/format";
import { Button } from "../components/controls/Button";
import { Select } from "../components/controls/choices";
import { ViewLink } from "../components/links";
import { useCorpora } from "../stores/corpora";
import type { Route } from "../utils/fragment";
import { DEFAULT_VIEW, openAlone, useWorkspace } from "../stores/route";
import { findView } from "../views";
import { BackendSettings } from "./BackendSettings";
import { JobList } from "./JobList";
import styles from "./Shell.module.css";
import { InterfaceSettings } from "./InterfaceSettings";
import type { CorpusSummary } from "../../api/corpus";
import { ViewList } from "./ViewList";
import { useSelectedCorpus } from "../hooks/useSelectedCorpus";

function CorpusPicker({
  corpora,
  corpus,
  activeView,
}: {
  corpora: CorpusSummary[];
  corpus: CorpusSummary;
  activeView?: string;
}) {
  return (
    <div className={styles.corpus}>
      <Select
        hideLabel
        label={t`Corpus`}
        value={corpus.name}
        options={[...corpora.map(({ name }) => [name, name] as const), ["", t`New corpus…`]]}
        onChange={(name) => (name ? openAlone(activeView ?? DEFAULT_VIEW, { corpus: name }) : openAlone("start"))}
      />
      <p className="muted small">
        {plural({ documentCount: corpus.documents }, { one: "# document", other: "# documents" })} ·{" "}
        {t`${{ wordCount: formatCompact(corpus.tokens) }} words`}
      </p>
    </div>
  );
}

export function Sidebar({ isCollapsed, children }: { isCollapsed: boolean; children: ReactNode }) {
  const panes = useWorkspace((workspace) => workspace.panes);
  const [route] = panes;
  const { corpora = [], refreshing } = useCorpora();
  const corpus = useSelectedCorpus();
  const entry = findView(route.view);
  const activeView = entry?.group ? route.view : entry?.parentView;
  // Storing the panes for which the menu opened closes it as soon as they change.
  const [menuPanes, setMenuPanes] = useState<Route[]>();
  const isMenuOpen = menuPanes === panes;
  return (
    <header
      onKeyDown={({ key }) => key === "Escape" && setMenuPanes(undefined)}
      className={styles.sidebar}
      data-collapsed={isCollapsed || undefined}
      data-open={isMenuOpen || undefined}
    >
      {children}
      <div className={styles.top}>
        <ViewLink view="start" className={styles.brand}>
          <img src="icon.svg" alt="" width={22} height={22} /> <span>Carrel</span>
        </ViewLink>
        <a href="manual/index.html" target="_blank" className={styles.manual}>
          {t`Manual`}
        </a>
        <Button kind="quiet" aria-expanded={isMenuOpen} onClick={() => setMenuPanes(isMenuOpen ? undefined : panes)}>
          <Menu /> <span>{t`Menu`}</span>
        </Button>
      </div>
      <div className={styles.drawer} data-open={isMenuOpen || undefined}>
        {corpus ? (
          <>
            <CorpusPicker corpora={corpora} corpus={corpus} activeView={activeView} />
            <ViewList corpus={corpus.name} activeView={activeView} />
          </>
        ) : (
          <p className="muted small" style={{ padding: "0.5rem" }} hidden={refreshing}>
            {t`Once you have a corpus, the ways to read, count and model it are listed here.`}{" "}
            <Trans>
              <ViewLink view="storage">Storage</ViewLink> opens a project file.
            </Trans>
          </p>
        )}
      </div>
      <JobList />
      <div className={styles.footer}>
        <BackendSettings />
        <InterfaceSettings />
      </div>
    </header>
  );
}
