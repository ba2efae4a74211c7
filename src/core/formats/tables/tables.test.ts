import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createXlsx } from "../testing/files.ts";
import { readFile } from "../testing/recording-sink.ts";
import { CellSplitter } from "./cells.ts";

const readRows = async (...file) =>
  (await readFile(...file)).documents.map(({ part, metadata, text }) => [part, metadata, text]);
const readTexts = async (...file) => (await readFile(...file)).documents.map(({ text }) => text);

const CLEAN = 'title,year,text\nRain,1871,"Rain, and\nmore ""rain"""\nWind,1872,Only wind\nCalm,1873,\n';
const EXPECTED = [
  ["Rain", { title: "Rain", year: "1871" }, 'Rain, and\nmore "rain"'],
  ["Wind", { title: "Wind", year: "1872" }, "Only wind"],
  ["Calm", { title: "Calm", year: "1873" }, ""],
];
const replaceDelimiter = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);
const RECORDS = EXPECTED.map(([, fields, text]) => ({ ...fields, text }));

test.each([
  ["a.csv", CLEAN],
  ["a.CSV", replaceDelimiter(";")],
  ["a.csv", `sep=|\n${replaceDelimiter("|")}`],
  ["a.csv", CLEAN.replaceAll("\n", "\r")],
  ["a.txt", Buffer.from(`\ufeff${replaceDelimiter("\t").replaceAll("\n", "\r\n")}`, "utf16le")],
  ["export", CLEAN],
  ["a.csv", `\`\`\`csv\n${CLEAN.replace("Rain,", "-,-,-\nRain,")}\`\`\``],
  ["a.csv", `Weather notes,,\nExported,2024-01-01,\n,,\n${CLEAN},,\n\n`],
  ["a.csv", `Notes\n\n${replaceDelimiter(";")}`],
  ["a.csv", CLEAN.replace("title,year,text", " title , year ,text ").replace("1873,", "1873")],
  ["a.csv", CLEAN.replace("Wind,", "title,year,text\nWind,")],
  ["a.csv", CLEAN.replace(/,(?! )/g, ", ")],
  ["a.csv", `${CLEAN.replace("Rain,", ",AD,\nRain,")}Total,5616,\n`],
  ["a.csv", `${CLEAN.replace("Rain,", "(short),[years],\nRain,")}TOTAL:,,3\n`],
  ["a.jsonl", RECORDS.map((row) => JSON.stringify(row)).join("\r\n\r\n")],
  ["a.json", RECORDS.map((row) => JSON.stringify(row)).join("\n")],
  ["a.jsonl", JSON.stringify(RECORDS, null, 1)],
  ["a.json", JSON.stringify({ count: 3, response: { items: RECORDS } })],
  ["a.json", JSON.stringify([Object.keys(RECORDS[0]), ...RECORDS.map(Object.values)])],
  [
    "a.json",
    JSON.stringify(Object.fromEntries(Object.keys(RECORDS[0]).map((key) => [key, RECORDS.map((row) => row[key])]))),
  ],
  [
    "a.xlsx",
    createXlsx({
      About: [["Made by hand"], ["in a hurry"]],
      Data: [["Weather"], [], Object.keys(RECORDS[0]), ...RECORDS.map(Object.values)],
    }),
  ],
])("readTableRows emits the same documents for variant %# (%s)", async (path, content) => {
  expect(await readRows(path, content)).toEqual(EXPECTED);
  expect(await readRows(path, content, { textColumn: "Text " })).toEqual(EXPECTED);
});

test("CellSplitter returns the same cells at every chunk size", async () => {
  const cell = fc.string({ unit: fc.constantFrom("a", " ", ",", '"', "\n"), maxLength: 6 });
  await fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell), { minLength: 1 }), fc.integer({ min: 1, max: 5 }), (table, step) => {
      const quoteCell = (value) => (/[",\n]/.test(value) ? `"${value.replaceAll('"', '""')}"` : value);
      const lines = table
        .map((cells) => `${cells.map(quoteCell).join(",")}\n`)
        .join("")
        .split(/(?<=\n)/);
      const splitter = new CellSplitter(",", 2);
      const rows = [];
      for (let start = 0; start < lines.length; start += step)
        rows.push(...splitter.push(lines.slice(start, start + step).join("")));
      expect([...rows, ...splitter.push("", true)]).toEqual(table);
    }),
    { seed: 1 },
  );
});

test("openCsv merges no rows after a stray quotation mark", async () => {
  const lines = ['"Hello," she said', 'a 5" nail', '"never closed', "plain", '"Go," he said'];
  expect(await readTexts("a.tsv", `id\ttext\n${lines.map((line, id) => `${id}\t${line}`).join("\n")}`)).toEqual(lines);
  expect(await readTexts("a.csv", 'id,text\n1,"He said "no" twice"\n2,"open\n3,last')).toEqual([
    'He said "no" twice',
    '"open',
    "last",
  ]);
});

test("openCsv keeps unquoted delimiters in a final text column as text", async () => {
  expect(await readTexts("a.csv", "id,text\n1,salt, flour, oil\n2,bread")).toEqual(["salt, flour, oil", "bread"]);
  expect(await readTexts("a.csv", "text\nsalt, flour\noil, bread\neggs, milk")).toEqual([
    "salt, flour",
    "oil, bread",
    "eggs, milk",
  ]);
});

test("openCsv keeps the first row of a table without a header", async () => {
  expect(await readTexts("a.csv", "1,the first row\n2,the second row")).toEqual(["the first row", "the second row"]);
  expect(await readTexts("a.csv", "red,a fox\nblue,a whale", { header: false })).toEqual(["a fox", "a whale"]);
});

test("detectFormat does not mistake prose with commas for a table", async () => {
  expect(await readTexts("a.txt", "Text, title, and year\nare three, said he.")).toHaveLength(1);
});

test("mapColumns proposes the column with most words, and lists the columns for an unknown name", async () => {
  const table = "link,Brief\nhttps://example.org/a/very/long/address/indeed,Kein Brot heute";
  expect(await readTexts("a.csv", table)).toEqual(["Kein Brot heute"]);
  await expect(readFile("a.csv", table, { textColumn: "text" })).rejects.toThrow("link, Brief");
});

test("openJson flattens nested fields to dotted names, and keeps the digits of long ids", async () => {
  const line = '{"id":1234567890123456789,"user":{"name":"ann"},"tags":["a","b"],"body":["One.","Two."]}';
  const id = "1234567890123456789";
  expect(await readRows("a.jsonl", line)).toEqual([[id, { id, "user.name": "ann", tags: "a; b" }, "One.\n\nTwo."]]);
  await expect(readFile("a.jsonl", `${line}\n{"id":`)).rejects.toThrow("Line 2");
});

test("openXlsx reads every sheet that has the text column, with ISO dates", async () => {
  const createSheet = (name, text) => [
    ["date", name],
    [new Date("1999-03-04"), text],
  ];
  expect(
    await readRows("a.xlsx", createXlsx({ A: createSheet("text", "one two"), B: createSheet("Text", "three") })),
  ).toEqual([
    ["1", { sheet: "A", date: "1999-03-04" }, "one two"],
    ["2", { sheet: "B", date: "1999-03-04" }, "three"],
  ]);
});

test("openXlsx reads times of day as times, not as dates in 1899", async () => {
  const sheet = [
    ["time", "date", "text"],
    [new Date("1899-12-30T13:45:07Z"), new Date("1899-12-30"), "one two"],
    [new Date("1899-12-31T01:00:00Z"), new Date("1900-03-04"), "three four"],
  ];
  expect((await readRows("a.xlsx", createXlsx({ A: sheet }))).map(([, metadata]) => metadata)).toEqual([
    { time: "13:45:07", date: "1899-12-30" },
    { time: "25:00:00", date: "1900-03-04" },
  ]);
});

test("readTableRows draws seeded, stratified samples of the requested size", async () => {
  const table = `group,text\n${Array.from({ length: 1000 }, (_, n) => `${n < 900 ? "a" : "b"},row ${n}`).join("\n")}`;
  const readSample = async (sample) => (await readFile("a.csv", table, { sample })).documents;
  expect(await readSample({ share: 0.37 })).toHaveLength(370);
  expect(await readSample({ count: 5000 })).toHaveLength(1000);
  const stratified = await readSample({ count: 50, stratify: "Group", seed: 7 });
  expect(stratified.map(({ metadata }) => metadata.group).join("")).toBe("a".repeat(45) + "b".repeat(5));
  expect(await readSample({ count: 50, stratify: "Group", seed: 7 })).toEqual(stratified);
  expect(await readSample({ count: 50, stratify: "Group", seed: 8 })).not.toEqual(stratified);
});

test("Grid reports rows of units and totals, and keeps rows that only resemble them", async () => {
  const { report } = await readFile("a.csv", "id,length,text\n,words,\na,2,Only wind\nTotal,2,\n");
  expect(report.notes).toEqual([
    "Left out 1 row of labels or units above the data.",
    "Left out 1 row of totals (row 4).",
  ]);
  const texts = await readTexts("a.csv", "title,year,text\nLost,unknown,\nTotal,1872,An eclipse\nCalm,1873,\n");
  expect(texts).toEqual(["", "An eclipse", ""]);
});

test.each(["1", "true"] as const)("openXlsx reads dates and times with date1904=%s", async (flag) => {
  const sheet = [
    ["date", "time", "text"],
    [new Date("1950-06-15"), new Date("1904-01-01T09:30:00Z"), "one two"],
  ];
  expect((await readRows("a.xlsx", createXlsx({ A: sheet }, flag)))[0][1]).toEqual({
    date: "1950-06-15",
    time: "09:30:00",
  });
});

test("openJson reads Python's NaN as a missing value, but not inside a string", async () => {
  const lines = '{"score": NaN, "text": "a NaN here"}\n{"score": -Infinity, "text": "b c"}';
  expect(await readRows("a.jsonl", lines)).toEqual([
    ["1", {}, "a NaN here"],
    ["2", { score: "-Infinity" }, "b c"],
  ]);
});

test.each([
  ["a.csv", "Name,name,constructor,__proto__,text\nAnna,aberg,Ferrari,p,one two\n,thill,,,three"],
  [
    "a.jsonl",
    '{"Name":"Anna","name":"aberg","constructor":"Ferrari","__proto__":"p","text":"one two"}\n{"name":"thill","Text":"three"}',
  ],
])(
  "readTableRows keeps columns of %s that differ in case or are named like object properties",
  async (path, content) => {
    const { documents } = await readFile(path, content);
    expect(documents.map(({ metadata, text }) => [Object.entries(metadata), text])).toEqual([
      [
        [
          ["Name", "Anna"],
          ["name 2", "aberg"],
          ["constructor", "Ferrari"],
          ["__proto__", "p"],
        ],
        "one two",
      ],
      [[["name 2", "thill"]], "three"],
    ]);
  },
);
