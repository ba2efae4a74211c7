// Decides which panes fit in the window. All widths are in rem, and match Shell.module.css and Panes.module.css.
import { createContext, useSyncExternalStore } from "react";
import { useWorkspace } from "../../stores/route";

const STACKING_WIDTH = 56;
const SIDEBAR_WIDTH = 17;
/** The width of the collapsed sidebar, and at least that of a collapsed pane. */
const RAIL_WIDTH = 2.75;
/** The sidebar collapses if it would leave the panes less than this each. */
const PREFERRED_PANE_WIDTH = 30;
/** A pane collapses if the expanded panes would have less than this each. */
const MIN_PANE_WIDTH = 24;

export interface PaneLayout {
  isSidebarCollapsed: boolean;
  /** The panes from `start` up to, but excluding, `end` are expanded. */
  start: number;
  end: number;
}

export const IsLeadingPaneContext = createContext(true);

function subscribeToResize(listener: () => void) {
  addEventListener("resize", listener);
  return () => removeEventListener("resize", listener);
}

let pixelsPerRem: number | undefined;
const getWindowWidth = () =>
  innerWidth / (pixelsPerRem ??= Number.parseFloat(getComputedStyle(document.documentElement).fontSize));

export function usePaneLayout(): PaneLayout {
  const width = useSyncExternalStore(subscribeToResize, getWindowWidth);
  const { panes, maximizedIndex, revealedIndex } = useWorkspace();
  if (maximizedIndex !== undefined)
    return { isSidebarCollapsed: false, start: maximizedIndex, end: maximizedIndex + 1 };
  if (width < STACKING_WIDTH) return { isSidebarCollapsed: false, start: 0, end: panes.length };
  const fittingCount = Math.floor((width - RAIL_WIDTH * (1 + panes.length)) / (MIN_PANE_WIDTH - RAIL_WIDTH));
  const expandedCount = Math.max(1, Math.min(panes.length, fittingCount));
  const start = Math.max(0, revealedIndex + 1 - expandedCount);
  return {
    isSidebarCollapsed: panes.length > 1 && width - SIDEBAR_WIDTH < panes.length * PREFERRED_PANE_WIDTH,
    start,
    end: start + expandedCount,
  };
}
