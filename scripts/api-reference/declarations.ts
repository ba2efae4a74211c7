// Writes the ApiModel as a self-contained declaration file.
import { describeField, formatType, type ApiField, type ApiModel, type ApiType } from "./model.ts";

const INDENT = "  ";

const formatComment = (text: string, indent: string) =>
  text ? `${indent}/** ${text.replaceAll("*/", "*\\/")} */\n` : "";

function formatField(field: ApiField, indent: string): string {
  const comment = describeField(field) + (field.defaultValue ? ` @default ${field.defaultValue}` : "");
  const name = /^\w+$/.test(field.name) ? field.name : JSON.stringify(field.name);
  return `${formatComment(comment, indent)}${indent}${name}${field.isOptional ? "?" : ""}: ${format(field.type, indent)};\n`;
}

const format = (type: ApiType, indent: string): string =>
  formatType(type, (fields) => `{\n${fields.map((field) => formatField(field, indent + INDENT)).join("")}${indent}}`);

export function formatDeclarations({ calls, namedTypes }: ApiModel): string {
  const methods = calls.map(({ name, description, request, result }) => {
    const parameters = `request: ${format(request, INDENT)}, options?: CallOptions`;
    return `${formatComment(description, INDENT)}${INDENT}${name}(${parameters}): Promise<${format(result, INDENT)}>;\n`;
  });
  const interfaces = [...namedTypes].map(
    ([name, { description, type }]) =>
      `${formatComment(description, "")}export interface ${name} ${format(type, "")}\n`,
  );
  return [
    "// The types of `window.carrel`. `npm run reference` generates this file from src/features/*/api.ts.\n",
    "declare global {\n  var carrel: Carrel;\n}\n",
    `export interface Carrel {\n${methods.join("\n")}}\n`,
    ...interfaces,
  ].join("\n");
}
