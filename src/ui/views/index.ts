// The registry of views. The sidebar lists them by group, in this order.
import { t } from "@lingui/core/macro";
import { createLazyComponent } from "../shell/lazy-component";
import { annotationViews } from "./annotation/views";
import { countsViews } from "./counts/views";
import { networksViews } from "./networks/views";
import { dictionariesViews } from "./dictionaries/views";
import { reuseViews } from "./reuse/views";
import { parallelViews } from "./parallel/views";
import { passagesViews } from "./passages/views";
import { stylometryViews } from "./stylometry/views";
import { topicsViews } from "./topics/views";
import { vectorsViews } from "./embeddings/views";
import { piecesViews } from "./wordpiece/views";
import { createSingleSearchAdapter } from "./search-adapters";
import { sketchSearchAdapter } from "./sketches/search-adapter";
import type { ViewEntry } from "./view-entry";

export const VIEWS: Record<string, ViewEntry> = {
  start: { title: t`Start`, standalone: true, component: createLazyComponent(() => import("./start/StartView")) },
  import: { title: t`Import`, standalone: true, component: createLazyComponent(() => import("./import/ImportView")) },
  kernels: {
    title: t`GPU and CPU`,
    standalone: true,
    component: createLazyComponent(() => import("./benchmark/BenchmarkView")),
  },
  report: {
    title: t`Import report`,
    parentView: "documents",
    component: createLazyComponent(() => import("./import/ReportView")),
  },

  concordance: {
    title: t`Concordance`,
    group: "usage",
    search: createSingleSearchAdapter("steps", "near", "only", "sample", "topic", "vectors"),
    paneWeight: 1.25,
    component: createLazyComponent(() => import("./concordance/ConcordanceView")),
  },
  word: {
    title: t`Word profile`,
    group: "usage",
    search: createSingleSearchAdapter(),
    component: createLazyComponent(() => import("./word/WordView")),
  },
  sketch: {
    title: t`Word sketch`,
    group: "usage",
    search: sketchSearchAdapter,
    component: createLazyComponent(() => import("./sketches/SketchView")),
  },
  documents: {
    title: t`Documents`,
    group: "contents",
    component: createLazyComponent(() => import("./documents/DocumentsView")),
  },
  reader: {
    title: t`Reader`,
    paneWeight: 0.9,
    parentView: "documents",
    component: createLazyComponent(() => import("./reader/ReaderView")),
  },

  ...countsViews,

  ...topicsViews,
  ...stylometryViews,
  ...reuseViews,
  ...passagesViews,
  ...parallelViews,

  ...vectorsViews,
  ...piecesViews,
  ...annotationViews,

  ...dictionariesViews,
  coding: {
    title: t`Coding`,
    group: "categories",
    component: createLazyComponent(() => import("./coding/CodingView")),
  },
  ...networksViews,

  notebook: {
    title: t`Notebook`,
    group: "corpus",
    component: createLazyComponent(() => import("./notebook/NotebookView")),
  },
  settings: {
    title: t`Settings and export`,
    group: "corpus",
    component: createLazyComponent(() => import("./settings/SettingsView")),
  },
  storage: {
    title: t`Storage`,
    group: "corpus",
    standalone: true,
    component: createLazyComponent(() => import("./storage/StorageView")),
  },
};

export const listGroupViews = (group: string) => Object.entries(VIEWS).filter(([, entry]) => entry.group === group);

export const findView = (name: string) => (Object.hasOwn(VIEWS, name) ? VIEWS[name] : undefined);
