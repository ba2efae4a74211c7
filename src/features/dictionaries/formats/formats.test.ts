import { describe, expect, it } from "vitest";
import { normalizeDictionary } from "../edits";
import { readDictionaryFile, writeDictionaryFile } from "./files";

/** Returns each category as "path: entry=weight, -exclusion", and the notes. */
async function read(path, data) {
  const { content, notes } = await readDictionaryFile({ path, data: new Blob([data]) });
  const formatEntry = ({ text, weight, exclude }: any) =>
    `${exclude ? "-" : ""}${text}${weight === undefined ? "" : `=${weight}`}`;
  const lines = content.categories.map(
    (category) => `${category.path.join("/")}: ${category.entries.map(formatEntry).join(", ")}`,
  );
  return { lines, notes: notes.join(" "), content };
}

const THEMES = ["War: war*, man of war", "Sea: ship, no"];

describe("the same dictionary as people save it", () => {
  it.each([
    ["a.csv", "category,entry\nWar,war*\nWar,man of war\nSea,ship\nSea,no\n"],
    ["a.csv", "\ufeffMy themes;\r\n;\r\nWORD; Category \r\nwar*;War\r\nman of war;War\r\n\r\nship;Sea\r\nno;Sea"],
    ["a.csv", '"","word","theme"\n"1","war*","War"\n"2","man of war","War"\n"3","ship","Sea"\n"4","no","Sea"\n'],
    ["a.tsv", "Theme\tTerms\nWar\twar*\n\tman of war\nSea\tship\n\tno\n"],
    ["a.txt", "war*\tWar\nman of war\tWar\nship\tSea\nno\tSea\n"],
    ["a.csv", "War,war*\nWar,man of war\nSea,ship\nSea,no\n"],
    ["a.csv", "War,Sea\nwar*,ship\nman of war,no\n"],
    ["a.dicx", "DicTerm,War,Sea\nwar*,X,\nman of war,X,\nship,,X\nno,,X\n"],
    ["a.txt", "war*\tWar\t1\nwar*\tSea\t0\nman of war\tWar\t1\nship\tWar\t0\nship\tSea\t1\nno\tSea\t1\n"],
    [
      "a.dic",
      "%\t\t\r\n01      War\r\n02      Sea\r\n%\t\t\r\nwar*\t\t\t01\r\nman of war\t01\r\n\r\nship   02\r\nno\t2\t\r\n",
    ],
    ["a.txt", Buffer.from("\ufeff%\r1\tWar\r2\tSea\r%\rwar*\t1\rman of war\t1\rship\t2\rno\t2", "utf16le")],
    ["a.yml", "---\nWar:\n  - war*\n  - 'man of war'\nSea: [ship, no] # boats\n"],
    ["a.json", '{"War": ["war*", "man of war"], "Sea": ["ship", "no"]}'],
  ])("%s %j", async (path, data) => expect((await read(path, data)).lines).toEqual(THEMES));
});

it.each([
  ["list.txt", ';; A list\n;\n\ngood\nsea|ocean\n"', ['list: good, sea|ocean, "']],
  ["afinn.txt", "bad\t-3\nnot good\t-2\nword\t0\n", ["afinn: bad=-3, not good=-2, word=0"]],
  ["vader.txt", ":|\t-0.4\t1.7\t[-1, 2]\n:*\t2.5\t1.0\t[3, 2]\n", ["vader: :\\|=-0.4, :\\*=2.5"]],
  ["s.csv", "Begriff;Wert\ngut;0,5\nböse;−1\n", ["s: gut=0.5, böse=-1"]],
  ["norms.csv", "word,joy,fear\ncake,0.9,\nwolf,0,0.8\n", ["joy: cake=0.9, wolf=0", "fear: wolf=0.8"]],
  ["a.yml", "war:\n  navy:\n    - *ship\n  '': battle\n", ["war: battle", "war/navy: *ship"]],
  [
    "a.dic",
    "%\n1\taffect\n\t2\tjoy\n3\tother\n%\nglad\t1\t2\nmood\t1\t3\n",
    ["affect: mood", "affect/joy: glad", "other: mood"],
  ],
])("reads %s %j", async (path, data, expected) => expect((await read(path, data)).lines).toEqual(expected));

it("reports what it leaves out", async () => {
  const liwc = await read("a.dic", "%\n1\ta\n2\tb\n%\nlike\t(02 134)125/464\t1\n(to) kind\t2\nodd\t2\t9\n");
  expect(liwc.lines).toEqual(["a: like", "b: odd"]);
  expect(liwc.notes).toMatch(/neighbouring word.*“like”, “\(to\) kind”.*no listed category.*“odd”/);
  expect((await read("a.csv", "word,weight,source\ngood,1,me\ngood,2,you\n")).notes).toMatch(
    /not used: “source”.*repeated.*“good”/,
  );
});

it.each([
  ["a.csv", "word,weight\ngood,high\n", /“high” of the entry “good”/],
  ["a.csv", "word,category\n", /no entries/],
  ["a.dic", "1\ta\nword\t1\n", /% sign/],
  ["a.yml", "a: [b\n", /not valid YAML.*line/],
  ["a.xlsx", "PK", /Save it/],
])("refuses %s %j", (path, data, message) => expect(read(path, data)).rejects.toThrow(message));

describe("an exported dictionary", () => {
  const content = normalizeDictionary({
    attribute: "lemma",
    matchCase: true,
    categories: [
      {
        path: ["War, etc."],
        entries: [
          { text: "war*", weight: -1.5 },
          { text: "ward", exclude: true },
        ],
      },
      {
        path: ["War, etc.", "no", "a/b"],
        entries: [{ text: '"at" []', cql: true }, { text: "*ship" }, { text: "=1+1" }],
      },
      { path: ["Empty"], entries: [] },
      { path: ["Other"], entries: [{ text: "a|b" }, { text: ":\\*" }] },
    ],
  });

  it("is read back whole from CSV", async () => {
    const { file, notes } = writeDictionaryFile(content, "csv");
    expect(await file.text()).toContain("'=1+1");
    expect([(await read("a.csv", file)).content, notes]).toEqual([content, []]);
  });

  it.each(["dic", "yml"] as const)("names what .%s cannot hold, and keeps the rest", async (format) => {
    const { file, notes } = writeDictionaryFile(content, format);
    expect(notes.join(" ")).toMatch(/exclusions.*ward.*CQL.*"at".*a\|b.*weights.*war\*.*lemma.*letter case/);
    expect((await read(`a.${format}`, file)).lines).toEqual([
      "War, etc.: war*",
      "War, etc./no: ",
      "War, etc./no/a/b: *ship, =1+1",
      "Empty: ",
      "Other: :\\*",
    ]);
  });
});
