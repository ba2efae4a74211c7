// Writes the ApiModel as a page of the manual.
import { describeField, formatType, type ApiCall, type ApiField, type ApiModel, type ApiType } from "./model.ts";

const INTRODUCTION = `# API reference

This page lists every call of \`window.carrel\` with the fields of its request and its result. [Scripting](scripting.md)
explains how to use them, and [carrel.d.ts](carrel.d.ts) has the same information as TypeScript types. A question mark
follows the name of a field that may be absent. \`npm run reference\` generates both files from the request schemas.
`;

/** Named types have headings of their own, since a type and a call may share a name. */
const getAnchor = (name: string) => `#type-${name.toLowerCase()}`;

const escapeCell = (text: string) => text.replaceAll("|", "\\|");

const formatTypeCell = (type: ApiType) =>
  formatType(
    type,
    () => "object",
    (name) => `[${name}](${getAnchor(name)})`,
  ).replaceAll("<", "\\<");

/** The fields of the anonymous objects in `type`, at any depth, each with its path. */
export function listFields(type: ApiType, path = ""): [path: string, field: ApiField][] {
  switch (type.kind) {
    case "object":
      return type.fields.flatMap((field) => {
        const fieldPath = path ? `${path}.${field.name}` : field.name;
        return [[fieldPath, field], ...listFields(field.type, fieldPath)];
      });
    case "array":
      return listFields(type.element, `${path}[]`);
    case "record":
      return listFields(type.value, `${path}[key]`);
    case "tuple":
      return type.elements.flatMap((element, index) => listFields(element, `${path}[${index}]`));
    case "union":
      return type.members.flatMap((member) => listFields(member, path));
    default:
      return [];
  }
}

function formatTable(heading: string, type: ApiType): string {
  const rows = listFields(type).map(([path, field]) => {
    const defaultText = field.defaultValue ? ` The default is \`${field.defaultValue}\`.` : "";
    const cells = [
      `\`${path}\`${field.isOptional ? "?" : ""}`,
      formatTypeCell(field.type),
      describeField(field) + defaultText,
    ];
    return `| ${cells.map(escapeCell).join(" | ")} |\n`;
  });
  return rows.length ? `| ${heading} | Type | Description |\n| --- | --- | --- |\n${[...new Set(rows)].join("")}` : "";
}

function formatCall({ name, description, request, result }: ApiCall): string[] {
  const resultText = formatTypeCell(result);
  const resultSentence = resultText === "void" ? "It has no result." : `The result's type is ${resultText}.`;
  return [
    `### ${name}\n`,
    `${description}${result.kind === "object" ? "" : ` ${resultSentence}`}\n`,
    formatTable("Request field", request),
    formatTable("Result field", result),
  ];
}

export function formatReference({ calls, errorCodes, namedTypes }: ApiModel): string {
  const features = [...Map.groupBy(calls, ({ feature }) => feature[0].toUpperCase() + feature.slice(1))];
  const contents = features.map(
    ([feature, members]) =>
      `| ${feature} | ${members.map(({ name }) => `[${name}](#${name.toLowerCase()})`).join(", ")} |\n`,
  );
  return [
    INTRODUCTION,
    `| Feature | Calls |\n| --- | --- |\n${contents.join("")}`,
    ...features.flatMap(([feature, members]) => [`## ${feature} calls\n`, ...members.flatMap(formatCall)]),
    "## Error codes\n",
    `A call that fails rejects with a [CallError](${getAnchor("CallError")}), whose \`code\` is one of these.\n`,
    `${errorCodes.map((code) => `\`${code}\``).join(",\n")}\n`,
    "## Types\n",
    ...[...namedTypes].flatMap(([name, { description, type }]) => [
      `### Type ${name}\n`,
      description && `${description}\n`,
      formatTable("Field", type),
    ]),
  ]
    .filter(Boolean)
    .join("\n");
}
