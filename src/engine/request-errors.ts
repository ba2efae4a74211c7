// Converts a request's schema violations to plain sentences.
import type * as z from "zod";
import { CarrelError } from "../api/errors";

type Issue = z.core.$ZodIssue;

const MAX_ISSUES = 3;
const MAX_QUOTED_LENGTH = 40;

const TYPE_NAMES: Record<string, string | undefined> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

const getTypeName = (type: string) => TYPE_NAMES[type] ?? `a ${type}`;
const joinChoices = (choices: string[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(new Set(choices));

function describeValue(value: unknown): string {
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "a list" : "an object";
  if (typeof value !== "string") return String(value);
  return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}…` : value);
}

function describeBound(issue: z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall, value: unknown): string {
  const isMaximum = issue.code === "too_big";
  const bound = isMaximum ? issue.maximum : issue.minimum;
  const [inclusive, exclusive] = isMaximum ? ["at most", "less than"] : ["at least", "more than"];
  const limit = `${issue.inclusive === false ? exclusive : inclusive} ${bound.toLocaleString("en", { maximumFractionDigits: 10 })}`;
  if (typeof value !== "string" && !Array.isArray(value)) return `must be ${limit}, not ${describeValue(value)}`;
  if (!isMaximum && bound === 1) return "must not be empty";
  return `must have ${limit} ${typeof value === "string" ? "characters" : "items"}, not ${value.length.toLocaleString("en")}`;
}

/** Returns the accepted types or values, if `issue` is a mismatch of the value itself and not of a part of it. */
function listExpected(issue: Issue): string[] {
  if (issue.path.length > 0) return [];
  if (issue.code === "invalid_type") return [getTypeName(issue.expected)];
  return issue.code === "invalid_value" ? issue.values.map(describeValue) : [];
}

function describeIssue(issue: Issue, request: unknown, parentPath: PropertyKey[] = []): string {
  const path = [...parentPath, ...issue.path];
  const value = path.reduce((parent, key) => (parent as Record<PropertyKey, unknown> | undefined)?.[key], request);
  const field = path.map((key, index) => (typeof key === "number" ? `[${key}]` : `${index ? "." : ""}${String(key)}`));
  const subject = path.length > 0 ? `"${field.join("")}"` : "The request";
  const describeMismatch = (expected: string[]) =>
    value === undefined
      ? `${subject} is missing.`
      : `${subject} must be ${joinChoices(expected)}, not ${describeValue(value)}.`;

  switch (issue.code) {
    case "invalid_union": {
      // The intended alternative is taken to be the one of the value's type that has the fewest issues.
      const [closest] = issue.errors
        .filter((issues) => issues.every((each) => listExpected(each).length === 0))
        .sort((a, b) => a.length - b.length);
      if (closest) return describeIssue(closest[0], request, path);
      const expected = issue.errors.flat().flatMap(listExpected);
      return expected.length > 0 ? describeMismatch(expected) : `${subject} cannot be ${describeValue(value)}.`;
    }
    case "invalid_type":
    case "invalid_value":
      return describeMismatch(listExpected({ ...issue, path: [] }));
    case "too_big":
    case "too_small":
      return `${subject} ${describeBound(issue, value)}.`;
    case "unrecognized_keys":
      return `${subject} has no field ${joinChoices(issue.keys.map(describeValue))}.`;
    default:
      // The schemas' own messages are predicates.
      return issue.message.startsWith("must") ? `${subject} ${issue.message}.` : issue.message;
  }
}

export function createRequestError(call: string, request: unknown, { issues }: z.ZodError): Error {
  const sentences = issues.slice(0, MAX_ISSUES).map((issue) => describeIssue(issue, request));
  const unknownFields = issues.flatMap((issue) => (issue.code === "unrecognized_keys" ? issue.keys : []));
  return new CarrelError("REQUEST_INVALID", `Cannot run ${call}. ${sentences.join(" ")}`, { call, unknownFields });
}
