import type { FieldValues } from "../../api/corpus";

/** Ignores inherited properties, since a field may be called "constructor". */
export const formatFieldValue = (metadata: FieldValues, field: string) =>
  Object.hasOwn(metadata, field) ? String(metadata[field]) : "";
