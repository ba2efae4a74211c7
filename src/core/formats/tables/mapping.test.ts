import { describe, expect, it } from "vitest";
import { readFile } from "../testing/recording-sink.ts";

async function readTable(lines, options = {}) {
  const { documents, report } = await readFile("a.csv", lines.join("\n"), options);
  return { texts: documents.map(({ text }) => text), documents, report };
}

describe("Grid's proposed mapping", () => {
  it.each([
    [["no,kind,role,text", "1,letter,editor,first one", "2,review,author,second one"], "text"],
    [["Respondent,Job,Format,Why?", "R1,Nurse,Video,first one", "R2,Author,Text,second one"], "Why?"],
    [
      [
        "Timestamp,Age?,Please describe your experience of it.",
        "2024/03/01 10:15:22 AM GMT+1,20,first one",
        "2024/03/02 10:15:22 AM GMT+1,21,second one",
      ],
      "Please describe your experience of it.",
    ],
    [
      ["Who are you?,Tell us more about your visit.", "Ann,first one", "Bob,second one"],
      "Tell us more about your visit.",
    ],
    [["Name,Brief,1850,1860", "Ann,first one,3,4", "Bob,second one,5,6"], "Brief"],
    [["name,text", "1,ann,first one", "2,bob,second one"], "text"],
    [["Q1", "first one", "second one"], "Q1"],
    [
      [
        "StartDate,Q1",
        "Start Date,What do you recall?",
        '"{""ImportId"":""startDate""}","{""ImportId"":""QID1""}"',
        "2021-03-04,first one",
        "2021-03-05,second one",
      ],
      "Q1",
    ],
  ])("takes the first row of %j as the header", async (lines, textColumn) => {
    const { texts, report } = await readTable(lines);
    expect([texts, report.headerRow, report.textColumn]).toEqual([["first one", "second one"], 1, textColumn]);
  });

  it("drops no answer above one that resembles a column name", async () => {
    const answers = ["good, but late", "no comment", "comment", "Text", "fine, thanks"];
    expect((await readTable(["Q1", ...answers])).texts).toEqual(answers);
    const { texts } = await readTable(["1,letter,first one", "2,author,text", "3,letter,third one"]);
    expect(texts).toEqual(["first one", "text", "third one"]);
  });

  it("reads SurveyMonkey's two header rows, and prefers sparse free text to multiple choice", async () => {
    const answers = Array.from({ length: 40 }, (_, index) =>
      index % 5 ? "" : `The bus number ${"abcdefgh"[index / 5]} is late again`,
    );
    const { texts, documents, report } = await readTable([
      "Respondent ID,Which do you use?,,,,How satisfied are you?,What could we do better?",
      ",Bus,Tram,Train,Ferry,Response,Open-Ended Response",
      ...answers.map((answer, index) => `${100 + index},Bus,Tram,Train,Ferry,Very satisfied,${answer}`),
    ]);
    expect([texts, report.textColumn]).toEqual([answers, "What could we do better?"]);
    expect(documents[0].metadata).toMatchObject({ "Which do you use?: Bus": "Bus", "Which do you use?: Tram": "Tram" });
  });

  it("keeps a first row whose category recurs below", async () => {
    expect((await readTable(["pos,great film", "neg,bad acting", "pos,fine work"])).texts).toHaveLength(3);
  });

  it("keeps a first row that lacks its numbers", async () => {
    expect((await readTable(["id,year,text", ",,first one", "2,1851,second one"])).texts).toEqual([
      "first one",
      "second one",
    ]);
  });
});

describe("Grid's mapping options", () => {
  const TABLE = ["Letters,,", "id,length,text", ",words,", "a,2,Only wind", "Total,2,"];

  it("keep rows that are detected as units or totals", async () => {
    expect((await readTable(TABLE)).texts).toEqual(["Only wind"]);
    expect((await readTable(TABLE, { keepAllRows: true })).texts).toEqual(["", "Only wind", ""]);
    expect((await readTable(TABLE, { firstDataRow: 3 })).texts).toEqual(["", "Only wind"]);
  });

  it("select the header row, the id column and the delimiter", async () => {
    const lines = ["made,by,hand", "code,title,text", "x,Rain,one two"];
    expect((await readTable(lines, { headerRow: 2 })).documents).toMatchObject([{ part: "Rain", text: "one two" }]);
    expect((await readTable(lines, { headerRow: 2, idColumn: "Code" })).documents).toMatchObject([{ part: "x" }]);
    expect((await readTable(lines, { headerRow: 2, idColumn: "" })).documents).toMatchObject([{ part: "1" }]);
    expect((await readTable(lines, { headerRow: 0, delimiter: "" })).texts).toEqual(lines);
  });

  it("are rejected with the cause if they leave no header or no data", async () => {
    await expect(readTable(TABLE, { headerRow: 9 })).rejects.toThrow("Row 9 is empty");
    await expect(readTable(TABLE, { firstDataRow: 2 })).rejects.toThrow("not below the header in row 2");
  });
});
