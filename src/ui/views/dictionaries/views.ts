import { t } from "@lingui/core/macro";
import { createLazyComponent } from "../../shell/lazy-component";
import type { ViewEntry } from "../view-entry";

export const dictionariesViews: Record<string, ViewEntry> = {
  dictionaries: {
    title: t`Dictionaries`,
    group: "categories",
    paneWeight: 1.2,
    component: createLazyComponent(() => import("./DictionariesView")),
  },
};
