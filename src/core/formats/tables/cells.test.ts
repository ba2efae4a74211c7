import * as fc from "fast-check";
import Papa from "papaparse";
import { afterEach, describe, expect, it, vi } from "vitest";
import { readFile } from "../testing/recording-sink.ts";
import { CellSplitter } from "./cells.ts";

const readTexts = async (...file) => (await readFile(...file)).documents.map(({ text }) => text);
const formatTable = (delimiter, sentences) =>
  [["id", "author", "text"], ...sentences.map((text, index) => [index + 1, "ann", text])]
    .map((cells) => `${cells.join(delimiter)}\n`)
    .join("");

afterEach(() => vi.restoreAllMocks());

describe("CellSplitter with stray quotation marks", () => {
  const SENTENCES = [
    '"Never again she said',
    'I bought a new 12"',
    '"Go" he said',
    'and left."',
    "It rained",
    'a 5" nail',
  ];

  it.each(["\t", ","])("merges no rows at any chunk size, with the delimiter %j", (delimiter) => {
    const sentences = fc.array(fc.constantFrom(...SENTENCES), { minLength: 1, maxLength: 30, size: "max" });
    const property = fc.property(sentences, fc.integer({ min: 1, max: 40 }), (texts, step) => {
      const lines = formatTable(delimiter, texts).split(/(?<=\n)/);
      const splitter = new CellSplitter(delimiter, 3);
      const rows = [];
      for (let start = 0; start < lines.length; start += step)
        rows.push(...splitter.push(lines.slice(start, start + step).join("")));
      rows.push(...splitter.push("", true));
      expect(rows.slice(1).map((cells) => cells[2])).toEqual(texts);
    });
    return fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("merges no rows that have empty or missing cells", async () => {
    const table = 'author\ttext\tyear\nann\t"one\t1\n\ttwo\t2\nbob\tthree\neve\tfour\t4\ntom\tfive"\t5\n';
    expect(await readTexts("a.tsv", table)).toEqual(['"one', "two", "three", "four", 'five"']);
  });

  it("returns each line of a one-column TSV file as a row", async () => {
    const sentences = Array.from({ length: 1000 }, (_, index) => SENTENCES[index % SENTENCES.length]);
    expect(await readTexts("a.tsv", `text\n${sentences.join("\n")}`)).toEqual(sentences);
  });

  it("parses a linear amount of text when every row starts with a quotation", async () => {
    const { Parser } = Papa;
    let parsedLength = 0;
    vi.spyOn(Papa, "Parser").mockImplementation(function (config) {
      const parser = new Parser(config);
      return { parse: (text, ...rest) => ((parsedLength += text.length), parser.parse(text, ...rest)) };
    });
    const table = formatTable("\t", Array(20_000).fill('"Go," he said'));
    const { documents, progress } = await readFile("a.tsv", table);
    expect(documents).toHaveLength(20_000);
    expect(parsedLength).toBeLessThan(6 * table.length);
    // The import can be cancelled at each progress report.
    expect(progress.length).toBeGreaterThan(5);
  });
});

describe("CellSplitter with well-formed quoted cells", () => {
  it.each([
    ["a.csv", 'id,text\n1,"Dear Sir\nwell, goodbye"\n', "Dear Sir\nwell, goodbye"],
    ["a.csv", 'id,text\n1,"Costs were\n1,000 pounds"\n', "Costs were\n1,000 pounds"],
    ["a.csv", 'id,year,text\n1,1850,"Rain, wind, snow\nsun, fog, hail"\n', "Rain, wind, snow\nsun, fog, hail"],
    ["a.tsv", 'id\ttext\n1\t"One\n\tTwo"\n', "One\n\tTwo"],
  ])("keeps their line breaks in %s: %j", async (path, content, expected) => {
    expect(await readTexts(path, content)).toEqual([expected]);
  });

  it("follows the quoting option where a cell could also be several rows", async () => {
    const table = 'id\ttext\n1\t"one\n2\ttwo"\n';
    expect(await readTexts("a.tsv", table, { quoting: "standard" })).toEqual(["one\n2\ttwo"]);
    expect(await readTexts("a.csv", 'text\n"one\ntwo"\n', { quoting: "none" })).toEqual(['"one', 'two"']);
  });
});
