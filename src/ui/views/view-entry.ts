import { t } from "@lingui/core/macro";
import type { ComponentType } from "react";
import type { SearchAdapter } from "./search-adapters";

/** The research questions under which the sidebar and the start page list the views. */
export const QUESTIONS = {
  usage: t`How is a word used?`,
  contents: t`What is in these texts?`,
  change: t`What changed over time?`,
  contrast: t`What sets these texts apart?`,
  comparison: t`Which texts are alike?`,
  association: t`Which words go together?`,
};

export const VIEW_GROUPS = { ...QUESTIONS, categories: t`Your categories`, corpus: t`Your work` };

export interface ViewEntry {
  title: string;
  /** If omitted, the sidebar does not list the view. */
  group?: keyof typeof VIEW_GROUPS;
  /** The listed view to mark as current while this one is open. */
  parentView?: string;
  /** The view opens without a corpus, and so cannot call `useView`. */
  standalone?: boolean;
  /** If set, the view opens with the user's current search, and its searches become the current one. */
  search?: SearchAdapter;
  /** The view's initial width relative to other panes. The default is 1. */
  paneWeight?: number;
  component: ComponentType;
}
