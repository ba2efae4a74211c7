import { expect, test } from "vitest";
import { createPdf } from "./testing/files.ts";
import { readFile } from "./testing/recording-sink.ts";

test.each([
  "絵本《ぐるぐる》と絵画《ひまわり》と映画《さくら》を見て、《星月夜》と《睡蓮》も見た。",
  "@Begin\n@home we ate\nand slept.",
  "A preface.\n\nText\n\nThe treaty was signed.\n\nEnd of Document\n",
  "Run ./configure and/or ./make to/build",
  "#+TITLE: Notes\n#+PROPERTY: header-args :eval no\nSome words.",
])("%j is read as it stands", async (text) => {
  const { documents, report } = await readFile("a.txt", text);
  expect([report.format, documents[0].text]).toEqual(["text", text]);
});

test.each([
  ["aozora", "漁師《りょうし》は珈琲《コーヒー》と｜麦の酒《ビール》を飲む。", "漁師は珈琲と麦の酒を飲む。"],
  ["aozora", "海\n太郎\n\n漁師《りょうし》は帰る。\n\n底本：「集」書房\n入力：某\n", "漁師は帰る。"],
  ["kanripo", "#+TITLE: 山居\n#+PROPERTY: BASEEDITION WYG\n老人¶\n問¶\n", "老人問"],
  ["kanripo", "<pb:KR9z0001_WYG_001-1a>¶\n老人¶\n問¶\n", "老人問"],
  ["chat", "@UTF8\n@Begin\n@Comment:\ta\n\tb\n*CHI:\tmore .\n@End\n", "more."],
  ["tagged", "\n\tAnn/np told/vbd the/at clerk/nn ./.\n", "Ann told the clerk."],
  ["rtf", "\ufeff{\\rtf1 one\\par}", "one"],
  ["rtf", "\r\n {\\rtf1 one\\par}", "one"],
  ["pdf", Buffer.concat([Buffer.from("\r\n"), Buffer.from(createPdf([[[50, 700, "(one)"]]]))]), "one"],
  ["json", 'window.YTD.tweets.part0 = [\n{"tweet":{"id":"1","full_text":"rain &amp; more rain"}}]', "rain & more rain"],
])("a file without an extension is known as %s (%#)", async (format, content, text) => {
  const { documents, report } = await readFile("a", content);
  expect([report.format, documents[0].text]).toEqual([format, text]);
});
