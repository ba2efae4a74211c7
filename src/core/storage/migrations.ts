// Converts an entry of an older format, from the database or a project file. Records never need converting.
import { CODE_COLOURS } from "../../api/coding";
import type { StoredCoding } from "../corpus/coding/stored";
import type { Extent } from "../corpus/manifest";

/** Before format 3, CQL skipped punctuation. A link is a view's name, a slash and percent-encoded JSON. */
function migrateLink(link: string): string {
  const jsonStart = link.indexOf("/") + 1;
  const addOption = (_key: string, value: { syntax?: unknown } | null) =>
    value?.syntax === "cql" ? { ...value, ignorePunctuation: true } : value;
  try {
    const request: unknown = JSON.parse(decodeURIComponent(link.slice(jsonStart)), addOption);
    return link.slice(0, jsonStart) + encodeURIComponent(JSON.stringify(request));
  } catch {
    // The link has no request, or a malformed one, which is reported when it is opened.
    return link;
  }
}

function migratePins(value: object): object {
  const { pins } = value as { pins?: unknown };
  const migratePin = (pin: { link?: unknown } | null) =>
    typeof pin?.link === "string" ? { ...pin, link: migrateLink(pin.link) } : pin;
  return Array.isArray(pins) ? { ...value, pins: pins.map(migratePin) } : value;
}

/** Each label becomes a code whose id is its name, so the list of labels is a valid chunk of passages as it is. */
function migrateLabels({ labels, ...manifest }: { labels?: { extent: Extent; categories: string[] } }): object {
  if (!labels) return manifest;
  const { extent, categories } = labels;
  const coding: StoredCoding = {
    version: extent.record,
    codes: categories.map((name, i) => ({
      id: name,
      name,
      colour: CODE_COLOURS[i % CODE_COLOURS.length],
      isLabel: true,
    })),
    chunks: [{ from: [0, 0], extent, codes: categories }],
  };
  return { ...manifest, coding };
}

/** A model reads the coding of the corpus's current revision. */
function omitPinnedLabels(model: { pinned?: object }): object {
  const { labels: _labels, ...pinned }: { labels?: unknown } = model.pinned ?? {};
  return { ...model, pinned };
}

const MIGRATIONS = new Map<string, (value: object) => object>([
  ["notebook", migratePins],
  ["corpus", migrateLabels],
  ["undo", migrateLabels],
  ["model", omitPinnedLabels],
]);

export function migrateEntry<Entry extends { key: string[]; value: unknown }>(entry: Entry, version: number): Entry {
  const migrate = version < 3 ? MIGRATIONS.get(entry.key[1]) : undefined;
  return migrate ? { ...entry, value: migrate(Object(entry.value) as object) } : entry;
}
