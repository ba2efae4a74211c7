import { t } from "@lingui/core/macro";
import type { EntityKind, EntitySource } from "../../../api/entities";

export const SOURCE_LABELS: Record<EntitySource, string> = {
  speakers: t`Speakers`,
  markup: t`Marked-up names`,
  tags: t`Proper nouns`,
};

export const KIND_LABELS: Record<EntityKind, string> = {
  person: t`Person`,
  place: t({ message: "Place", context: "kind of entity" }),
  organisation: t`Organisation`,
  other: t({ message: "Other", context: "kind of entity" }),
  unknown: t`Unclassified`,
  ignored: t`Not a name`,
};

export const KIND_LABEL = t({ message: "Kind", context: "of an entity" });

export const getCountLabel = (source: EntitySource | undefined) =>
  source === "speakers" ? t`Speeches` : source ? t`Mentions` : t`Hits`;

export const MEASURE_LABELS = {
  degree: t`Degree`,
  weightedDegree: t`Weighted degree`,
  betweenness: t`Betweenness`,
  community: t`Community`,
};
