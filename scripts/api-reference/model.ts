// A description of the scripting interface that does not depend on the compiler or on an output format.

export type ApiType =
  /** A primitive, a literal or a built-in class, as TypeScript writes it. */
  | { kind: "plain"; text: string }
  /** A key of `ApiModel.namedTypes`. */
  | { kind: "reference"; name: string }
  | { kind: "array"; element: ApiType }
  | { kind: "record"; value: ApiType }
  | { kind: "tuple"; elements: ApiType[] }
  | { kind: "union"; members: ApiType[] }
  | { kind: "object"; fields: ApiField[] };

export interface ApiField {
  name: string;
  type: ApiType;
  isOptional: boolean;
  description: string;
  /** As JSON. Only request fields have defaults and bounds. */
  defaultValue?: string;
  /** Such as "an integer from 1 to 20". */
  bounds?: string;
}

export interface ApiCall {
  name: string;
  /** The directory in src/features/ that declares the call. */
  feature: string;
  description: string;
  request: ApiType;
  result: ApiType;
}

export interface ApiModel {
  calls: ApiCall[];
  errorCodes: string[];
  namedTypes: Map<string, { description: string; type: ApiType }>;
}

/** Writes `type` in TypeScript's syntax. `formatObject` and `formatReference` decide how those two kinds appear. */
export function formatType(
  type: ApiType,
  formatObject: (fields: ApiField[]) => string,
  formatReference = (name: string) => name,
): string {
  const format = (inner: ApiType) => formatType(inner, formatObject, formatReference);
  switch (type.kind) {
    case "plain":
      return type.text;
    case "reference":
      return formatReference(type.name);
    case "array":
      return type.element.kind === "union" && new Set(type.element.members.map(format)).size > 1
        ? `(${format(type.element)})[]`
        : `${format(type.element)}[]`;
    case "record":
      return `Record<string, ${format(type.value)}>`;
    case "tuple":
      return `[${type.elements.map(format).join(", ")}]`;
    case "union":
      return [...new Set(type.members.map(format))].join(" | ");
    case "object":
      return formatObject(type.fields);
  }
}

/** A field's description, followed by its bounds. */
export const describeField = ({ description, bounds }: ApiField) =>
  bounds ? `${description} It must be ${bounds}.` : description;
