import { expect, test } from "@playwright/test";
import { slug } from "github-slugger";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, globSync, mkdtempDisposableSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { importSpeeches } from "./helpers";
import { openTab } from "./helpers/scripting";

const PAGES = ["README.md", ...globSync("docs/**/*.md")];
const readText = (path: string) => readFileSync(path, "utf8");
const findMatches = (text: string, pattern: RegExp) => Array.from(text.matchAll(pattern), ([, group]) => group);
const readExamples = (path: string) => findMatches(readText(path), /```js\n(.*?)```/gs).join("\n");

test("the scripting page's examples run", async ({ context }) => {
  const page = await openTab(context);
  const code = readExamples("docs/scripting.md");
  const logged = await page.evaluate<any[][]>(
    `(async (logged, console = { log: (...line) => logged.push(line) }) => { ${code}; return logged })([])`,
  );
  const [[hitCount, lines], collocate, [csv]] = logged;
  expect(hitCount).toBeGreaterThan(20);
  expect(lines[0]).toMatch(/\[free\w*.trade\]/i);
  expect(collocate).toEqual([expect.any(String), expect.any(Number), expect.stringContaining("log2")]);
  expect(csv.split("\n")[1]).toContain(collocate[0]);
  expect(logged.at(-2)![0]).toBeGreaterThan(100_000);
  expect(logged.at(-1)).toEqual(["CORPUS_NOT_FOUND", { corpus: "Missing", available: ["Addresses"] }]);
});

test("the other pages' examples run", async ({ context }) => {
  const page = await openTab(context);
  for (const corpus of ["State of the Union", "Novels"]) await importSpeeches(page, { corpus, every: 60 });
  const examples = PAGES.filter((path) => !path.endsWith("scripting.md")).map(readExamples);
  expect(examples.filter(Boolean).length).toBeGreaterThan(2);
  for (const code of examples) await page.evaluate(`(async () => { ${code} })()`);
});

test("carrel.d.ts alone type-checks the manual's examples, and rejects an invalid request", () => {
  using directory = mkdtempDisposableSync(join(tmpdir(), "carrel-types-"));
  const sources = [...PAGES.map(readExamples), 'await carrel.concordance({ corpus: "c", query: "a", limit: "five" });'];
  for (const [index, code] of sources.entries())
    writeFileSync(join(directory.path, `${index}.mts`), `import "./carrel.js";\n${code}`);
  copyFileSync("docs/carrel.d.ts", join(directory.path, "carrel.d.ts"));
  // The examples are JavaScript, so their parameters have no annotations.
  const compilerOptions = { strict: true, noImplicitAny: false, noEmit: true };
  writeFileSync(join(directory.path, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const { stdout } = spawnSync(resolve("node_modules/.bin/tsc"), ["--pretty", "false"], {
    cwd: directory.path,
    encoding: "utf8",
  });
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(`^${PAGES.length}.mts.*'string'.*'number'`)]);
});

test("the engine accepts every request field that the API reference lists for a call", async ({ context }) => {
  const sections = readText("docs/api.md").split("\n## Error codes")[0].split("\n### ").slice(1);
  const fieldsByCall = sections.map((section) => ({
    call: section.split("\n")[0],
    fields: findMatches(section.split("| Result field")[0], /^\| `(\w+)`/gm),
  }));
  expect(fieldsByCall.length).toBeGreaterThan(90);
  const page = await openTab(context);
  // The extra field makes every request invalid, so that no call runs.
  const unknownFields = await page.evaluate(async (fieldsByCall) => {
    const results = [];
    for (const { call, fields } of fieldsByCall) {
      const request = Object.fromEntries([...fields, "extraField"].map((field) => [field, undefined]));
      const error = await (window as any).carrel[call](request).catch((error) => error);
      results.push([call, error.parameters?.unknownFields]);
    }
    return results;
  }, fieldsByCall);
  expect(unknownFields).toEqual(fieldsByCall.map(({ call }) => [call, ["extraField"]]));
});

test("the manual refers only to files and headings that exist", () => {
  const hasTarget = (path: string, anchor?: string) =>
    existsSync(path) && (!anchor || findMatches(readText(path), /^#+ (.*)/gm).some((title) => slug(title) === anchor));
  const brokenReferences = PAGES.flatMap((page) => {
    const links = findMatches(readText(page), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
      const [path, anchor] = link.split("#");
      return !hasTarget(path ? join(dirname(page), path) : page, anchor);
    });
    const paths = findMatches(readText(page), /`((?:src|e2e|bench|scripts)\/[\w./-]+)`/g);
    return [...links, ...paths.filter((path) => !existsSync(path))].map((reference) => `${page}: ${reference}`);
  });
  expect(brokenReferences).toEqual([]);
});
