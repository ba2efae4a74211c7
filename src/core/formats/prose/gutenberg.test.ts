import { expect, test } from "vitest";
import { readFile, getSpans } from "../testing/recording-sink.ts";

const HEADER = "The Project Gutenberg eBook of Tides\n\nTitle: Tides\nAuthor: A. Pilot\n\n";
const LICENCE = "\nPlease give donations.\n";
const START = "*** START OF THE PROJECT GUTENBERG EBOOK TIDES ***";
const END = "*** END OF THE PROJECT GUTENBERG EBOOK TIDES ***";
const SMALL_PRINT =
  "***START**THE SMALL PRINT!**FOR ETEXTS**START***\nTerms.\n*END*THE SMALL PRINT! FOR ETEXTS*Ver.04.29.93*END*";

const readBookText = async (...file) => (await readFile(...file)).documents[0].text.trim();

test.each([
  [START, END],
  [
    "***START OF THIS PROJECT GUTENBERG EBOOK TIDES, OR A VERY\nLONG TITLE***",
    "***END OF THIS PROJECT GUTENBERG EBOOK TIDES***",
  ],
  [START, `End of the Project Gutenberg EBook of Tides, by\nA. Pilot\n\n${END}`],
  [SMALL_PRINT, "End of Project Gutenberg Etext of Tides"],
  [START, "End of Project Gutenberg's Tides"],
])("BoilerplateFilter strips markers of style %# from short and long books", async (start, end) => {
  for (const text of ["The tide rose.", "The tide rose.\n".repeat(40_000).trim()]) {
    expect(await readBookText("a.txt", `${HEADER}${start}\n\n${text}\n\n${end}${LICENCE}`)).toBe(text);
  }
});

test("BoilerplateFilter keeps the header's fields, and keepBoilerplate disables it", async () => {
  const file = `${HEADER}${START}\nThe tide rose.\n${END}${LICENCE}`;
  expect((await readFile("a.txt", file)).documents[0].metadata).toEqual({ title: "Tides", author: "A. Pilot" });
  expect(await readBookText("a.txt", file, { keepBoilerplate: true })).toBe(file.trim());
});

test("BoilerplateFilter never drops a book's text", async () => {
  const formatBook = (text) => `${HEADER}${START}\n${text}\n${END}${LICENCE}`;
  expect((await readBookText("a.txt", formatBook("First.") + formatBook("Second."))).split(/\s+/)).toEqual([
    "First.",
    "Second.",
  ]);
  expect(await readBookText("a.txt", `The tide rose.\n${SMALL_PRINT}\n`)).toBe("The tide rose.");
  expect(await readBookText("a.txt", `The tide rose.\n${END}${LICENCE}`)).toBe("The tide rose.");
  const longText = "Then it fell.\n".repeat(5000);
  expect(await readBookText("a.txt", formatBook("First.") + longText)).toContain(longText.trim());
  const essay = `On e-texts.\nEnd of Project Gutenberg's reign, said some.\n${longText.slice(0, 1400)}`;
  expect(await readBookText("a.txt", essay)).toBe(essay.trim());
});

test("BoilerplateFilter drops the boilerplate's paragraph spans, and leaves the markers' empty", async () => {
  const page = `<p>Project Gutenberg<p>${START.replace("GUTENBERG", "<b>GUTENBERG</b>\n ")}<p>The tide rose.<p>${END}<p>${LICENCE}`;
  expect(getSpans((await readFile("a.html", page)).documents[0], "p").map(([, text]) => text)).toEqual([
    "",
    "The tide rose.",
    "",
  ]);
});

test("rejoinHyphens joins words hyphenated at line ends in text and HTML", async () => {
  const text = "gov-\n  ernment of Anglo-\nSaxons -\nor not\n".repeat(10_000);
  expect(await readBookText("a.txt", text)).toBe(text.trim());
  expect(await readBookText("a.txt", text, { rejoinHyphens: true })).toBe(text.replaceAll("-\n  ", "").trim());
  expect(await readBookText("a.html", "<p>gov-<br>ernment", { rejoinHyphens: true })).toBe("government");
});
