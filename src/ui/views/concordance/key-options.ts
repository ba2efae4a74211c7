// The keys by which lines are sorted and counted, and their encoding as menu options.
import { t } from "@lingui/core/macro";
import type { HitKey } from "../../../features/concordance/api";
import { formatFieldLabel, useFields } from "../../components/scope";
import { listTokenLabels, useConcordance } from "./useConcordance";

const DISTANCES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const KEY_NAMES: Record<string, string | undefined> = {
  node: t`Node`,
  left: t`Left context`,
  right: t`Right context`,
  document: t`Document`,
  label: t`Label`,
};

export const encodeKeyOption = (key: HitKey) =>
  typeof key === "string" ? key : JSON.stringify("token" in key ? key : { field: key.field, span: key.span });
export const decodeKeyOption = (option: string): HitKey =>
  option.startsWith("{") ? (JSON.parse(option) as HitKey) : option;

export function getKeyName(key: HitKey): string {
  if (typeof key === "string") return KEY_NAMES[key] ?? key;
  if ("field" in key) return formatFieldLabel(key);
  return key.token === "target" ? t`Target` : t`Token “${{ label: key.token }}”`;
}

export const isTokenKey = (key: HitKey) =>
  typeof key === "string" ? key !== "document" && key !== "label" : "token" in key;

/** `includeContexts` adds the whole left and right contexts, which suit sorting but not counting. */
export function useKeyOptions({ includeContexts }: { includeContexts: boolean }) {
  const { corpus, hits } = useConcordance();
  const keys: HitKey[] = [
    ...listTokenLabels(hits).map((token) => ({ token })),
    ...DISTANCES.map((distance) => `L${distance}`).toReversed(),
    "node",
    ...DISTANCES.map((distance) => `R${distance}`),
    ...(includeContexts ? ["left", "right"] : []),
    "document",
    "label",
    ...useFields(corpus).fields,
  ];
  return keys.map((key) => [encodeKeyOption(key), getKeyName(key)] as const);
}
