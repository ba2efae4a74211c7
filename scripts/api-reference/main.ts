// Generates docs/api.md and docs/carrel.d.ts. With --check it writes nothing, and fails if either is out of date.
// It also fails if a call or a field has no doc comment.
import { readFileSync, writeFileSync } from "node:fs";
import { formatDeclarations } from "./declarations.ts";
import { formatReference, listFields } from "./markdown.ts";
import type { ApiModel } from "./model.ts";
import { readApiModel } from "./read-model.ts";

function listUndocumented({ calls, namedTypes }: ApiModel): string[] {
  const fields = [
    ...calls.flatMap(({ name, request, result }) => [
      ...listFields(request, `${name}: request`),
      ...listFields(result, `${name}: result`),
    ]),
    ...[...namedTypes].flatMap(([name, { type }]) => listFields(type, name)),
  ];
  return [
    ...calls.filter(({ description }) => !description).map(({ name }) => name),
    ...fields.filter(([, { description }]) => !description).map(([path]) => path),
  ];
}

const model = await readApiModel();
const problems = listUndocumented(model).map((path) => `${path} has no doc comment.`);
const files = { "docs/api.md": formatReference(model), "docs/carrel.d.ts": formatDeclarations(model) };
for (const [path, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (readFileSync(path, "utf8") !== text) problems.push(`${path} is out of date. Run "npm run reference".`);
}
for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
