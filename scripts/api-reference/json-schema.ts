// Reads defaults, bounds and type names from a request's JSON Schema, as TypeScript's types do not have them.
import type * as z from "zod";

export type Schema = z.core.JSONSchema.JSONSchema;

const asSchemas = (...values: unknown[]) =>
  values.flat().filter((value): value is Schema => typeof value === "object" && value !== null);

const getDefinitionName = ({ $ref }: Schema) => $ref?.split("/").at(-1);

/** The object schema, in or under `schema`, that has exactly the fields `fieldNames`, and its `id` if it has one. */
export function findObjectSchema(
  root: Schema,
  schema: Schema,
  fieldNames: string[],
): { schema: Schema; name?: string } | undefined {
  const name = getDefinitionName(schema);
  const resolved = name ? root.$defs![name] : schema;
  if (resolved.properties) {
    const isMatch = Object.keys(resolved.properties).sort().join() === fieldNames.toSorted().join();
    return isMatch ? { schema: resolved, name } : undefined;
  }
  const { items, anyOf, oneOf, allOf, additionalProperties } = resolved;
  return asSchemas(items, anyOf, oneOf, allOf, additionalProperties)
    .map((inner) => findObjectSchema(root, inner, fieldNames))
    .find(Boolean);
}

function describeRange(min: number | undefined, max: number | undefined): string | undefined {
  const [low, high] = [min, max].map((bound) =>
    bound === undefined || Math.abs(bound) === Number.MAX_SAFE_INTEGER
      ? undefined
      : bound.toLocaleString("en", { maximumFractionDigits: 10 }),
  );
  if (low && high) return `from ${low} to ${high}`;
  return low ? `at least ${low}` : high && `at most ${high}`;
}

export function describeBounds(schema: Schema): string | undefined {
  if (schema.type === "array") {
    const range = describeRange(schema.minItems, schema.maxItems);
    return range && `${range} in length`;
  }
  if (schema.type === "string") return schema.maxLength ? `at most ${schema.maxLength} characters long` : undefined;
  const parts = [
    schema.type === "integer" && "an integer",
    schema.exclusiveMinimum !== undefined && `above ${schema.exclusiveMinimum}`,
    describeRange(schema.minimum, schema.maximum),
    schema.exclusiveMaximum !== undefined && `below ${schema.exclusiveMaximum}`,
  ];
  return parts.filter(Boolean).join(", ") || undefined;
}
