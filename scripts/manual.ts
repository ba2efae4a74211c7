// A Vite plugin that renders the README and docs/ as the pages under dist/manual/, so that the manual works offline.
import { slug } from "github-slugger";
import MarkdownIt from "markdown-it";
import { globSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { createGeneratedFilesPlugin, type FileGenerators } from "./generated-files.ts";

/** Files outside docs/ that the manual links to, and their paths from dist/manual/. */
const OTHER_FILES: Record<string, string> = {
  "README.md": "index.html",
  "CHANGELOG.md": "changelog.html",
  LICENSE: "LICENSE.txt",
  "CITATION.cff": "CITATION.txt",
};

const markdown = new MarkdownIt();

const getOutputName = (source: string) =>
  OTHER_FILES[source] ?? posix.relative("docs", source).replace(/\.md$/, ".html");

/** Returns the relative URL of dist/manual/ from the page that `source` becomes. */
const getManualRoot = (source: string) => "../".repeat(getOutputName(source).split("/").length - 1);

function rewriteLink(link: string, source: string): string {
  const [, path, fragment] = /^([^#]*)(.*)$/.exec(link)!;
  if (!path || URL.canParse(link)) return link;
  return getManualRoot(source) + getOutputName(posix.join(posix.dirname(source), path)) + fragment;
}

function renderPage(source: string): string {
  const tokens = markdown.parse(readFileSync(source, "utf8"), {});
  tokens.forEach((token, index) => {
    if (token.type === "heading_open") token.attrSet("id", slug(tokens[index + 1].content));
    // A region that scrolls must be reachable by keyboard.
    if (token.type === "table_open" || token.type === "fence") token.attrSet("tabindex", "0");
    for (const child of token.children ?? [])
      for (const attribute of child.attrs ?? [])
        if (["href", "src"].includes(attribute[0])) attribute[1] = rewriteLink(String(attribute[1]), source);
  });
  const root = getManualRoot(source);
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markdown.utils.escapeHtml(tokens[1].content)} · Carrel manual</title>
<link rel="icon" href="${root}../icon.svg">
<link rel="stylesheet" href="${root}manual.css">
<nav><a href="${root}index.html">Manual</a> <a href="${root}../licenses.txt">Licences</a> <a href="${root}../">Open Carrel</a></nav>
<main>${markdown.renderer.render(tokens, markdown.options, {})}</main>
</html>
`;
}

function listManualFiles(): FileGenerators {
  const sources = [...Object.keys(OTHER_FILES), ...globSync("docs/**/*.*").map((path) => path.replaceAll(sep, "/"))];
  return Object.fromEntries(
    sources.map((source) => [
      `manual/${getOutputName(source)}`,
      () => (source.endsWith(".md") ? renderPage(source) : readFileSync(source)),
    ]),
  );
}

export const createManualPlugin = () => createGeneratedFilesPlugin("carrel-manual", listManualFiles);
