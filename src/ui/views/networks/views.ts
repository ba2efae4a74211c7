import { t } from "@lingui/core/macro";
import { createLazyComponent } from "../../shell/lazy-component";
import type { ViewEntry } from "../view-entry";

export const networksViews: Record<string, ViewEntry> = {
  entities: {
    title: t`People and places`,
    group: "categories",
    component: createLazyComponent(() => import("./entities/EntitiesView")),
  },
  network: { title: t`Networks`, group: "categories", component: createLazyComponent(() => import("./NetworkView")) },
  "network-passages": {
    title: t`Passages of a network`,
    parentView: "network",
    paneWeight: 0.8,
    component: createLazyComponent(() => import("./NetworkPassagesView")),
  },
};
